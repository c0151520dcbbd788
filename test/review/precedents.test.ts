import { describe, expect, it } from 'vitest';
import { findPrecedents } from '../../server/src/review/precedents';
import { excerptOf, questionsAbout } from '../../server/src/views/patterns';
import { tree } from '../support/documents';

describe('precedents', () => {
  const trees = [
    'Up/ADP/3/advmod to/ADP/1/fixed ten/NUM/0/root',
    'up/ADP/3/case to/ADP/3/case you/PRON/0/root',
    'up/ADP/3/advmod to/ADP/1/fixed six/NUM/0/root',
    'to/ADP/2/case you/PRON/0/root',
  ].map(tree);
  const groups = (kind: string) =>
    findPrecedents(
      trees,
      questionsAbout('to', trees[0], 2).find(({ query }) => query.kind === kind)!.query as never,
    ).map(({ analysis, examples }) => [analysis, examples.map((each) => trees.indexOf(each.tree))]);

  it('group the same words by analysis, whatever their letter case', () => {
    expect(groups('phrase')).toEqual([
      ['fixed\t0', [0, 2]],
      ['case\toutside', [1]],
    ]);
    expect(groups('form')).toEqual([
      ['ADP\tfixed', [0, 2]],
      ['ADP\tcase', [1, 3]],
    ]);
    expect(groups('pair')).toEqual([['fixed', [0, 2]]]);
  });

  it('can be asked for by form in an unfinished sentence', () => {
    expect(questionsAbout('to', undefined, 2).map(({ query }) => query)).toEqual([
      { kind: 'form', key: ['to'] },
    ]);
  });

  it('mark the word and its head, also in a script that runs right to left', () => {
    const { text, marks } = excerptOf(tree('ה/DET/2/det כלב/NOUN/3/nsubj רץ/VERB/0/root'), 2);
    expect(marks.map(([start, end]) => text.slice(start, end))).toEqual(['כלב', 'רץ']);
  });
});
