import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { baselineDistances } from '../../server/src/tree/baselines';
import { measureDistances } from '../../server/src/tree/distance';
import { findNonProjectiveArcs } from '../../server/src/tree/projectivity';
import { withoutPunctuation } from '../../server/src/tree/punctuation';
import { reorderHeads, ROOT, wordIds } from '../../server/src/tree/tree';
import { anyHeads } from '../support/arbitraries';
import { tree } from '../support/documents';

const permutations = (items: number[]): number[][] =>
  items.length < 2
    ? [items]
    : items.flatMap((item) =>
        permutations(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
      );
const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;

describe('the baselines', () => {
  it('equal brute force over every order, with one root or several', () => {
    fc.assert(
      fc.property(anyHeads(7), fc.subarray([1, 2, 3, 4, 5, 6, 7], { maxLength: 2 }), (oneRoot, roots) => {
        const heads = oneRoot.map((head, word) => (roots.includes(word) ? ROOT : head));
        const orders = permutations(wordIds(heads)).map((order) => reorderHeads(heads, order));
        const totalsOf = (some) => some.map((order) => measureDistances(order).total);
        const projective = totalsOf(orders.filter((order) => findNonProjectiveArcs(order).length === 0));
        expect(baselineDistances(heads)).toEqual({
          random: expect.closeTo(mean(totalsOf(orders)), 9),
          randomProjective: expect.closeTo(mean(projective), 9),
          leastProjective: Math.min(...projective),
        });
      }),
    );
  });
});

describe('a tree without its punctuation', () => {
  it.each([
    ['closes up', 'a/NOUN/3/nsubj ,/PUNCT/1/punct b/VERB/0/root', 'a b', [2, 0]],
    ['keeps what hung from a mark', 'a/VERB/0/root ,/Z/1/Coord b/VERB/2/Pred', 'a b', [0, 1]],
    ['may have two roots', 'a/VERB/2/conj ;/PUNCT/0/root b/VERB/2/conj', 'a b', [0, 0]],
    ['keeps a sign that is a word', '5/NUM/2/nummod %/NOUN/0/root ,/X/2/punct', '5 %', [2, 0]],
  ])('%s', (_, words, forms, heads) => {
    const rest = withoutPunctuation(tree(words));
    expect([rest.words.map(({ form }) => form).join(' '), rest.heads.slice(1)]).toEqual([forms, heads]);
  });
});
