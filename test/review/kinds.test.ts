import { describe, expect, it } from 'vitest';
import { STANDARD_COLUMNS } from '../../server/src/conllu/columns';
import { readSentence } from '../../server/src/conllu/sentence';
import { loadErrorDetector, trainErrorDetector } from '../../server/src/review/error-detector';
import { DepsCounts } from '../../server/src/review/kinds/deps';
import { LemmaCounts } from '../../server/src/review/kinds/lemmas';
import type { Suspicion } from '../../server/src/review/suspicion';
import { SentenceGraph } from '../../server/src/tree/graph';
import { block, tree } from '../support/documents';

const times = <Item>(count: number, item: Item) => Array.from({ length: count }, () => item);
const repairs = (suspicions: readonly Suspicion[]) =>
  suspicions.flatMap(({ suggestions: [{ changes }] }) =>
    changes.map(({ old, value }) => `${old} → ${value}`),
  );

describe('lemmas', () => {
  /** Each word is form, lemma and tag. */
  function repairsAmong(...words: string[]) {
    const trees = words.map((word) => {
      const [form, lemma, upos] = word.split('/');
      return { heads: [-1, 0], words: [{ form, lemma, upos, xpos: '_', feats: '_', deprel: 'root' }] };
    });
    const counts = new LemmaCounts();
    for (const each of trees) counts.add(each);
    return repairs(trees.flatMap((each) => counts.suspect(each)));
  }

  it('finds the odd one among words with the same form', () =>
    expect(repairsAmong('ran/ran/VERB', ...times(3, 'ran/run/VERB'))).toEqual(['ran → run']));

  it('lets other forms decide between two that contradict each other', () =>
    expect(repairsAmong('ran/ran/VERB', 'ran/run/VERB', 'runs/run/VERB')).toEqual(['ran → run']));

  it('capitalises a name, and not an adjective that is elsewhere part of one', () => {
    const adjectives = ['red/red/ADJ', ...times(3, 'Red/Red/ADJ'), ...times(5, 'big/big/ADJ')];
    expect(repairsAmong('oslo/oslo/PROPN', ...times(3, 'Oslo/Oslo/PROPN'), ...adjectives)).toEqual([
      'oslo → Oslo',
    ]);
  });
});

describe('DEPS', () => {
  function repairsOf(words: string, deps: string) {
    const text = block(words).replace(/_\t_\n\n$/, `${deps}\t_\n\n`);
    const graph = new SentenceGraph(readSentence(text, STANDARD_COLUMNS));
    const counts = new DepsCounts();
    counts.add(graph);
    return repairs(counts.suspect(graph));
  }

  it('should repeat the basic arc', () =>
    expect(repairsOf('saw/VERB/0/root it/PRON/1/obj', '1:nsubj')).toEqual(['1:nsubj → 1:obj']));

  it('may keep a stranded preposition with its noun', () =>
    expect(repairsOf('what/PRON/0/root referred/VERB/1/acl to/ADP/2/obl', '1:case')).toEqual([]));
});

describe('the models', () => {
  const clause = (verb: string, feats: string, relation = 'det') =>
    tree(`the/DET/2/${relation} dog/NOUN/3/nsubj ${verb}/VERB/0/root/${feats}`);
  const detect = loadErrorDetector(
    trainErrorDetector(
      [...times(200, clause('barks', 'Mood=Ind|Person=3')), ...times(10, clause('barking', 'VerbForm=Part'))],
      { seed: 1 },
    ),
  );

  it('learn a rare value, and suggest only features that go together', () => {
    expect(detect(clause('barking', 'VerbForm=Part'))).toEqual([]);
    expect(repairs(detect(clause('barks', 'VerbForm=Part')))).toEqual(['VerbForm=Part → Mood=Ind|Person=3']);
  });

  it('take a reparandum for deliberate', () => {
    expect(repairs(detect(clause('barks', 'Mood=Ind|Person=3', 'amod')))).toEqual(['amod → det']);
    expect(detect(clause('barks', 'Mood=Ind|Person=3', 'reparandum'))).toEqual([]);
  });
});
