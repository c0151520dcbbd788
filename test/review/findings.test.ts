import { describe, expect, it } from 'vitest';
import { defaultContext } from '../../server/src/checks/context';
import { STANDARD_COLUMNS } from '../../server/src/conllu/columns';
import { arcOf } from '../../server/src/tree/arc';
import { onePerMistake } from '../../server/src/review/findings';
import { rankFindings } from '../../server/src/review/rank-findings';
import { findPrecedents } from '../../server/src/review/precedents';
import { editsFor } from '../../server/src/review/suggestion';
import { describeFinding } from '../../server/src/views/finding';
import { excerptOf, questionsAbout } from '../../server/src/views/patterns';
import { sentence, tree } from '../support/documents';

type Suggestion = [word: number, head: number, deprel: string];

/** Ranks suspicious arcs of the first tree, given in place of a model's. */
function findingsIn(
  trees: string[],
  suggestions: Suggestion[],
  allows = (arc: { deprel: string }) => arc.deprel !== '',
) {
  const places = trees.map((words) => ({ read: () => tree(words) }));
  const arcs = [...new Set(suggestions.map(([word]) => word))].map((word, index) => ({
    annotated: {
      ...arcOf(places[0].read(), word),
      headScore: -1,
      relationGivenHead: 4 * index - 8,
      headGivenRelation: 4 * index - 8,
    },
    alternatives: suggestions
      .filter(([own]) => own === word)
      .map(([, head, deprel]) => ({
        word,
        head,
        deprel,
        headScore: -0.1,
        relationGivenHead: -0.1,
        headGivenRelation: -0.1,
      })),
    votes: [arcOf(places[0].read(), word)],
  }));
  return rankFindings(
    places,
    (place) => (place === places[0] ? arcs : []),
    (_, arc) => allows(arc),
  );
}

describe('the queue', () => {
  const WORDS = 'a/DET/3/det b/ADJ/3/amod c/NOUN/4/nsubj d/VERB/0/root e/DET/6/det f/NOUN/4/obj';

  it.each<[string, Suggestion[], number]>([
    [
      'a word and its head',
      [
        [3, 4, 'obl'],
        [2, 3, 'nmod'],
      ],
      1,
    ],
    [
      'siblings that move together',
      [
        [1, 6, 'det'],
        [2, 6, 'amod'],
      ],
      1,
    ],
    [
      'siblings that swap relations',
      [
        [3, 4, 'obj'],
        [6, 4, 'nsubj'],
      ],
      1,
    ],
    [
      'arcs that have nothing to do with each other',
      [
        [1, 3, 'amod'],
        [5, 6, 'amod'],
      ],
      2,
    ],
  ])('takes %s for the right number of mistakes', (_, suggestions, mistakes) => {
    const kept = onePerMistake(findingsIn([WORDS], suggestions));
    expect(kept.map(({ suggestion }) => suggestion.word)).toEqual(
      suggestions.slice(0, mistakes).map(([word]) => word),
    );
  });

  it('falls back on the next suggestion that is allowed', () => {
    const suggestions: Suggestion[] = [
      [2, 3, 'det'],
      [2, 3, 'nmod'],
    ];
    expect(findingsIn([WORDS], suggestions, ({ deprel }) => deprel !== 'det')[0].suggestion.deprel).toBe(
      'nmod',
    );
    expect(findingsIn([WORDS], suggestions, () => false)).toEqual([]);
  });
});

describe('a suggestion', () => {
  const context = defaultContext({ columns: STANDARD_COLUMNS, scheme: 'ud' });
  const words = sentence('big/ADJ/2/amod dogs/NOUN/3/nsubj chase/VERB/0/root cats/NOUN/3/obj');

  it('is refused if it makes a cycle, or an error, even one that the settings silence', () => {
    expect(editsFor(words, { word: 4, head: 3, deprel: 'obl' }, context)).toHaveLength(1);
    expect(editsFor(words, { word: 2, head: 1, deprel: 'nmod' }, context)).toBeUndefined();
    const lenient = { ...context, severities: { 'too-many-subjects': 'off' as const } };
    expect(editsFor(words, { word: 4, head: 3, deprel: 'nsubj' }, lenient)).toBeUndefined();
  });

  it('is not refused for an error that was there before', () => {
    const broken = sentence('big/BIG/2/amod dogs/NOUN/3/nsubj chase/VERB/0/root cats/NOUN/3/obj');
    expect(editsFor(broken, { word: 4, head: 3, deprel: 'obl' }, context)).toHaveLength(1);
  });
});

describe('reasons', () => {
  const usual = Array.from({ length: 30 }, (_, index) => `the/DET/2/det n${index}/NOUN/0/root`);
  const trees = ['the/DET/2/amod n0/NOUN/0/root', ...usual];
  const { reasons, summary } = describeFinding(tree(trees[0]), findingsIn(trees, [[1, 2, 'det']])[0]);

  it('are in plain words, with counts', () => {
    expect(summary).toBe('“the” (1) is amod of “n0” (2). Should it be det?');
    expect(reasons.map(({ text }) => text)).toContain(
      '“the” as DET is amod only here, out of 31 cases. It is det in 30.',
    );
  });

  it('count just what their examples list', () => {
    const counted = reasons.filter(({ examples }) => examples);
    expect(counted).toHaveLength(3);
    for (const { text, examples } of counted) {
      const [first, second] = findPrecedents(trees.map(tree), examples as never).map(({ cases }) => cases);
      expect(text).toContain(`out of ${first + second} cases`);
    }
  });
});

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
