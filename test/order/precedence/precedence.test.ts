import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../server/src/learning/random';
import { hideOrder } from '../../../server/src/order/hide-order';
import { linearize } from '../../../server/src/order/linearizer';
import { precedence } from '../../../server/src/order/precedence/precedence';
import { findNonProjectiveArcs } from '../../../server/src/tree/projectivity';
import { reorderHeads, reorderTree, wordIds } from '../../../server/src/tree/tree';
import { tree } from '../../support/documents';
import { predictedText, toyTrees, trainedOn } from '../support';

const learnedFrom = (trees) => precedence.load(trainedOn(precedence, trees));
const copies = (count: number, words: string) => Array(count).fill(tree(words));

const toy = learnedFrom(toyTrees(200));
const surprisalOf = (sentence) =>
  toy.judge(hideOrder(sentence)).reduce((sum, { probability }) => sum - Math.log(probability), 0);

describe('precedence', () => {
  it('learns a toy language', () => {
    for (const sentence of toyTrees(50, 2))
      expect(linearize(toy, sentence).order).toEqual(wordIds(sentence.heads));
  });

  it('makes the same model from the same seed, and another from another', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => trainedOn(precedence, toyTrees(10), seed));
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it('reports progress and a falling loss', () => {
    const reports = [];
    precedence.train(toyTrees(50).map(hideOrder), { seed: 1, onProgress: (report) => reports.push(report) });
    const fractions = reports.map(({ fraction }) => fraction);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
    const losses = reports.flatMap(({ point }) => point?.loss ?? []);
    expect(losses.at(-1)).toBeLessThan(losses[0] / 2);
  });

  it('learns the words that are exceptions to a rule', () => {
    const usual = ['rouge', 'rond', 'vert'].flatMap((form) =>
      copies(15, `chat/NOUN/0/root ${form}/ADJ/1/amod`),
    );
    const french = learnedFrom([...usual, ...copies(15, 'petit/ADJ/2/amod chat/NOUN/0/root')]);
    expect(predictedText(french, tree('chat/NOUN/0/root petit/ADJ/1/amod'))).toBe('petit chat');
    expect(predictedText(french, tree('bleu/ADJ/2/amod chat/NOUN/0/root'))).toBe('chat bleu');
  });

  it('sees a mark that hangs deep in a phrase', () => {
    const inOrder = (first: string, last: string) =>
      tree(
        `goes/VERB/0/root ${first}/NOUN/1/obl small/ADJ/2/amod ,/PUNCT/3/punct ${last}/NOUN/1/obl small/ADJ/5/amod ./PUNCT/6/punct`,
      );
    const model = learnedFrom(Array.from({ length: 40 }, (_, index) => inOrder(`a${index}`, `b${index}`)));
    for (const [first, last] of ['xy', 'yx'])
      expect(predictedText(model, inOrder(first, last))).toBe(`goes ${first} small , ${last} small .`);
  });

  it('puts one of two identical marks on each side', () => {
    const quoted = '"/PUNCT/2/punct no/INTJ/0/root "/PUNCT/2/punct';
    expect(predictedText(learnedFrom(copies(30, quoted)), tree(quoted))).toBe('" no "');
  });

  it('says what it backed off to', () => {
    const { evidence } = linearize(toy, tree('ta/DET/4/det new/DET/4/det new/DET/4/obl new/X/0/root'));
    expect(evidence.map(({ backOff }) => backOff)).toEqual(['form', 'relation', 'upos', 'unseen']);
  });
});

describe('non-projective orders', () => {
  it('are predicted for the words that have them, and for no others', () => {
    const split = (noun: string) => `magnam/ADJ/3/amod habet/VERB/0/root ${noun}/NOUN/2/obj`;
    const whole = (noun: string) => `habet/VERB/0/root bonam/ADJ/3/amod ${noun}/NOUN/1/obj`;
    const latin = learnedFrom(
      ['vim', 'spem'].flatMap((noun) => [...copies(30, split(noun)), ...copies(30, whole(noun))]),
    );
    expect(predictedText(latin, tree(split('domum')))).toBe('magnam habet domum');
    expect(predictedText(latin, tree(whole('domum')))).toBe('habet bonam domum');
    expect(linearize(latin, tree(split('domum'))).evidence[0].probabilityBefore).toBeGreaterThan(0.9);
  });

  it('are never predicted after a projective treebank, even for strange words', () => {
    const strange = tree('a/X/3/p b/Y/4/q c/Z/0/r d/W/3/s e/V/2/t');
    expect(findNonProjectiveArcs(reorderHeads(strange.heads, linearize(toy, strange).order))).toEqual([]);
  });
});

describe('probabilities', () => {
  it.each([0.2, 0.5, 0.8])('follow a free choice that goes one way in %d of cases', (share) => {
    const random = seededRandom(3);
    const early = tree('often/ADV/2/advmod runs/VERB/0/root');
    const parameters = trainedOn(
      precedence,
      Array.from({ length: 1000 }, () => (random() < share ? early : reorderTree(early, [2, 1]))),
    );
    const { probabilityBefore } = linearize(precedence.load(parameters), early).evidence[0];
    // It is calibrated on 100 of these, whose share has a standard error of up to 0.05.
    expect(Math.abs(probabilityBefore - share)).toBeLessThan(0.1);
    expect(precedence.load(parameters).judge(hideOrder(early))).toEqual([
      { kind: 'pair', node: 1, other: 0, probability: probabilityBefore },
    ]);
  });

  it('make an unusual order more surprising', () => {
    const usual = tree('ta/DET/2/det bano/NOUN/5/nsubj liku/NOUN/5/obj olo/ADJ/3/amod tavu/VERB/0/root');
    expect(surprisalOf(reorderTree(usual, [1, 2, 4, 3, 5]))).toBeGreaterThan(surprisalOf(usual) + 3);
  });

  it('make the order less surprising under the right tree than under a wrong one', () => {
    const under = (head: number) =>
      surprisalOf(tree(`bano/NOUN/4/nsubj ta/DET/${head}/det liku/NOUN/4/obj tavu/VERB/0/root`));
    expect(under(1)).toBeGreaterThan(under(3) + 3);
  });
});

describe('extreme input', () => {
  const long = (headOf: (index: number) => number) =>
    tree(Array.from({ length: 2000 }, (_, index) => `w${index}/NOUN/${headOf(index)}/conj`).join(' '));
  const manyFeatures = Array.from({ length: 5000 }, (_, index) => `F${index}=1`).join('|');

  it.each([
    ['a chain of 2,000 words', long((index) => index)],
    ['a head with 2,000 dependents', long((index) => Math.min(index, 1))],
    ['a word with 5,000 features', tree(`a/X/2/dep/${manyFeatures} b/X/0/root/${manyFeatures}`)],
    ['one word', tree('a/X/0/root')],
  ])('is learned from and ordered: %s', (_, sentence) => {
    const model = learnedFrom([sentence, sentence, sentence]);
    expect(linearize(model, sentence).order.toSorted((a, b) => a - b)).toEqual(wordIds(sentence.heads));
  });

  it('gives an order after learning from nothing', () => {
    expect(linearize(learnedFrom([]), toyTrees(1)[0]).order).toHaveLength(toyTrees(1)[0].words.length);
  });
});
