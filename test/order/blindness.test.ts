import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom, shuffled } from '../../server/src/learning/random';
import { average } from '../../server/src/order/average';
import { hideOrder, restoreIds } from '../../server/src/order/hide-order';
import { linearize } from '../../server/src/order/linearizer';
import { precedence } from '../../server/src/order/precedence/precedence';
import { reorderHeads, reorderTree, wordIds, type Tree } from '../../server/src/tree/tree';
import { tree } from '../support/documents';
import { anyTree, predictedText, toyTrees, trainedOn } from './support';

function scrambled(sentence: Tree, seed: number): Tree {
  const { words, heads } = reorderTree(sentence, shuffled(wordIds(sentence.heads), seededRandom(seed)));
  return { heads, words: words.map((word) => ({ ...word, form: word.form.toLowerCase() })) };
}

describe('hideOrder', () => {
  it('gives the same tree for a shuffled, lower-cased sentence', () => {
    fc.assert(
      fc.property(anyTree(), fc.integer(), (sentence, seed) => {
        expect(hideOrder(scrambled(sentence, seed)).tree).toEqual(hideOrder(sentence).tree);
      }),
    );
  });

  it('joins several roots into one tree', () => {
    const { tree: nodes, attested } = hideOrder(tree('./PUNCT/0/AuxK canis/NOUN/3/Sb currit/VERB/0/Pred'));
    expect(attested[0]).toBe(3);
    expect(nodes.map(({ head }) => head)).toEqual([-1, 0, 0]);
  });

  it('gives twins their IDs in attested order, whichever was put first', () => {
    const hidden = hideOrder(tree(',/PUNCT/2/punct so/ADV/0/root ,/PUNCT/2/punct'));
    for (const order of [
      [1, 0, 2],
      [2, 0, 1],
    ]) {
      const ids = restoreIds(hidden, order);
      expect(order.map((node) => ids[node])).toEqual([1, 2, 3]);
    }
  });
});

describe.each(Object.entries({ average, precedence }))('%s', (_, method) => {
  it('predicts the same words and arcs for a shuffled, lower-cased sentence', async () => {
    // Trees of any shape teach it crossing orders too.
    const linearizer = await method.load(trainedOn(method, [...toyTrees(40), ...fc.sample(anyTree(), 80)]));
    const arcs = (sentence: Tree) => reorderHeads(sentence.heads, linearize(linearizer, sentence).order);
    fc.assert(
      fc.property(anyTree(), fc.integer(), (sentence, seed) => {
        const other = scrambled(sentence, seed);
        expect(predictedText(linearizer, other)).toBe(predictedText(linearizer, sentence).toLowerCase());
        expect(arcs(other)).toEqual(arcs(sentence));
        expect(linearize(linearizer, sentence).order.toSorted((a, b) => a - b)).toEqual(
          wordIds(sentence.heads),
        );
      }),
    );
  });
});
