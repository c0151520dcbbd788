import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { PARSER_METHODS } from '../../server/src/parsing/methods';
import { rankHeads } from '../../server/src/parsing/rank-heads';
import { scoreAttachments } from '../../server/src/parsing/score';
import { anyHeads } from '../support/arbitraries';
import { tree } from '../support/documents';
import { headsOf, isTree, toyTrees } from './support';

const TRAIN = toyTrees(60);
const TEST = toyTrees(30, 2);
const WORDS = TEST.flatMap(({ words }) => words);

const train = (name, trees, options = {}) => PARSER_METHODS[name].train(trees, { seed: 1, ...options });
const trained = (name, trees, options = {}) => PARSER_METHODS[name].load(train(name, trees, options));
const lasOf = (parser, trees, hide = (word) => word) =>
  scoreAttachments(trees.map((gold) => ({ gold, system: parser.parse(gold.words.map(hide)) }))).las;
const bare = ({ form }) => ({ form, lemma: '_', upos: '_', xpos: '_', feats: '_' });

describe.each(Object.keys(PARSER_METHODS))('%s', (name) => {
  let parser;
  const fractions: number[] = [];
  beforeAll(() => {
    parser = trained(name, TRAIN, { onProgress: ({ fraction }) => fractions.push(fraction) });
  });

  test('learns a toy language, and reports steady progress', () => {
    expect(lasOf(parser, TEST)).toBeGreaterThan(98);
    expect(fractions.filter((fraction, index) => fraction < fractions[index - 1] - 1e-9)).toEqual([]);
    expect(fractions.at(-1)).toBeCloseTo(1);
  });

  test('gives the same model for the same data and seed', () => {
    const [first, second] = [1, 2].map(() => train(name, TRAIN.slice(0, 3), { isQuick: true }));
    expect(first).toEqual(second);
  });

  test('keeps any heads and relations that are known, and makes a tree around them', () => {
    fc.assert(
      fc.property(anyHeads(14), fc.infiniteStream(fc.nat()), (heads, picks) => {
        const pick = (count: number) => picks.next().value % count;
        const words = heads.slice(1).map((head) => ({
          ...WORDS[pick(WORDS.length)],
          knownHead: pick(2) === 0 ? head : undefined,
          knownDeprel: head === 0 ? undefined : ['obj', 'unheard-of', undefined, undefined][pick(4)],
        }));
        const attachments = parser.parse(words);
        expect(isTree(headsOf(attachments))).toBe(true);
        attachments.forEach(({ head, deprel }, index) => {
          expect(head).toBe(words[index].knownHead ?? head);
          expect(deprel).toBe(words[index].knownDeprel ?? deprel);
          expect(deprel === 'root').toBe(head === 0);
        });
      }),
      { numRuns: 60 },
    );
  });

  test('lets a known arc guide the others', () => {
    const { words } = tree('ta/DET/2/det bano/NOUN/4/nsubj liku/NOUN/4/obj tavu/VERB/0/root');
    expect(parser.parse(words)[3].head).toBe(0);
    const rerooted = parser.parse(words.with(2, { ...words[2], knownDeprel: 'root' }));
    expect(rerooted.map(({ head }) => head === 0)).toEqual([false, false, true, false]);
    expect(rerooted[0]).toMatchObject({ head: 2, deprel: 'det' });
  });

  test('ranks the right head first, and rules out a word as its own head', () => {
    const { words, heads } = TEST[0];
    const scoreHeads = parser.headScorer(words);
    words.forEach((_, index) => {
      const ranked = rankHeads(parser, words, index + 1);
      expect(ranked[0]).toBe(heads[index + 1]);
      expect(ranked.toSorted((a, b) => a - b)).toEqual([...heads.keys()].toSpliced(index + 1, 1));
      const scores = scoreHeads(index + 1);
      expect([...scores.keys()].filter((head) => Math.exp(scores[head]) === 0)).toEqual([index + 1]);
    });
  });

  test('parses a sentence of 2,000 words, also with half of a chain or of a fan given', () => {
    const words = Array.from({ length: 2000 }, (_, index) => WORDS[index % WORDS.length]);
    const knownHeads = words.map((_, index) => (index % 2 === 0 ? undefined : index < 1000 ? index : 1));
    const heads = headsOf(
      parser.parse(words.map((word, index) => ({ ...word, knownHead: knownHeads[index] }))),
    );
    expect(isTree(heads)).toBe(true);
    expect(heads.slice(1).map((head, index) => knownHeads[index] && head)).toEqual(knownHeads);
  });

  test('learns Prague labels, with the final stop on the root beside the verb', () => {
    const labels = {
      root: 'Pred',
      nsubj: 'Sb',
      obj: 'Obj',
      det: 'Atr',
      amod: 'Atr',
      advmod: 'Adv',
      punct: 'AuxK',
    };
    const inPrague = ({ words, heads }) => ({
      words: words.map((word) => ({ ...word, deprel: labels[word.deprel] })),
      heads: heads.with(-1, 0),
    });
    expect(lasOf(trained(name, TRAIN.map(inPrague), { isQuick: true }), TEST.map(inPrague))).toBeGreaterThan(
      95,
    );
  });

  test('learns a crossing arc', () => {
    const crossing = tree('magna/ADJ/3/amod venit/VERB/0/root navis/NOUN/2/nsubj ./PUNCT/2/punct');
    expect(lasOf(trained(name, new Array(12).fill(crossing)), [crossing])).toBe(100);
  });

  test('still gives a tree after learning from one word, or from a sentence too long to learn from', () => {
    const chain = {
      words: new Array(2000).fill(WORDS[0]),
      heads: Array.from({ length: 2001 }, (_, word) => word - 1),
    };
    for (const only of [tree('ave/INTJ/0/root'), chain]) {
      expect(isTree(headsOf(trained(name, [only], { isQuick: true }).parse(TEST[0].words)))).toBe(true);
    }
  });
});

test.each([
  ['shift-reduce', 'svm', 'backward'],
  ['shift-reduce', 'maxent', 'forward'],
  ['shift-reduce', 'mlp', 'backward'],
  ['revision', 'svm', 'backward'],
  ['joint', undefined, 'backward'],
])('%s learns with the learner %s, going %s', (name, learner, direction) => {
  expect(
    lasOf(trained(name, TRAIN, { learner, direction, isQuick: name === 'joint' }), TEST),
  ).toBeGreaterThan(95);
});

test.each(['joint', 'ensemble'])('%s tags bare words as it parses, and no others', (name) => {
  const parser = trained(name, TRAIN, { isQuick: true });
  expect(lasOf(parser, TEST, bare)).toBeGreaterThan(95);
  const { words } = TEST[0];
  const tags = parser
    .parse(words.map((word, index) => (index === 1 ? word : bare(word))))
    .map(({ tags }) => tags);
  expect(tags).toEqual(
    words.map(({ lemma, upos, feats }, index) => (index === 1 ? undefined : { lemma, upos, feats })),
  );
});

test('the ensemble gives the votes of its members, who disagree only on strange sentences', () => {
  const parser = trained('ensemble', TRAIN, { isQuick: true });
  const isDisputed = ({ head, deprel, votes }) =>
    votes.some((vote) => vote.head !== head || vote.deprel !== deprel);
  expect(TEST.flatMap(({ words }) => parser.parse(words.toReversed())).some(isDisputed)).toBe(true);
  expect(parser.parse(TEST[0].words).map(({ votes }) => votes.length)).toEqual(TEST[0].words.map(() => 3));
  expect(parser.parse(TEST[0].words).some(isDisputed)).toBe(false);
});
