import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { wordIds } from '../../server/src/tree/tree';
import { findMends } from '../../server/src/views/blame-weights';
import { sortWeights, weightsOf } from '../../server/src/views/weights';
import { anyHeads } from '../support/arbitraries';
import { block } from '../support/documents';
import { viewOf } from '../support/views';

const transposed = (order: readonly number[]) =>
  order.reduce((sum, word, index) => sum + order.slice(index).filter((later) => later < word).length, 0);

describe('the view of a sentence', () => {
  it('gives a non-projective arc its gap', () => {
    const { arcs } = viewOf(block('a/NOUN/2/nsubj b/VERB/0/root c/ADV/2/advmod d/ADJ/1/amod'));
    expect(arcs.map(({ gap }) => gap)).toEqual([undefined, undefined, undefined, [2, 3]]);
  });

  it('keeps the arcs of a broken sentence that can be made out, and names the line at fault', () => {
    const { arcs, problems, wordOrder } = viewOf(block('a/NOUN/9/nsubj b/VERB/0/root c/ADV/2/advmod'));
    expect(arcs.map(({ dependent }) => dependent)).toEqual([2, 3]);
    expect(problems).toEqual([{ line: 2, message: expect.stringContaining('9') }]);
    expect(wordOrder).toBeUndefined();
  });

  it('marks the arcs of a cycle, and says that there is one', () => {
    const { arcs, problems } = viewOf(block('a/NOUN/2/nsubj b/VERB/1/acl c/ADV/2/advmod'));
    expect(arcs.map(({ isInCycle }) => isInCycle)).toEqual([true, true, undefined]);
    expect(problems[0].message).toMatch(/circle/);
  });

  it.each([
    ['שלום/X/0/root לכם/X/1/dep Bob/X/1/dep', true],
    ['hello/X/0/root to/X/1/dep דוד/X/1/dep', false],
  ])('runs %s from right to left: %s', (words, isRightToLeft) => {
    expect(viewOf(block(words)).isRightToLeft).toBe(isRightToLeft);
  });
});

describe('the weights to blame', () => {
  it('are none for the attested weights', () => {
    fc.assert(
      fc.property(anyHeads(), (heads) => {
        expect(
          findMends(
            weightsOf(heads, (word) => word),
            wordIds(heads),
          ),
        ).toEqual([]);
      }),
    );
  });

  it('start with a change that no other change of one weight beats', () => {
    const places = fc.uniqueArray(fc.integer({ min: 0, max: 11 }), { minLength: 7, maxLength: 7 });
    fc.assert(
      fc.property(anyHeads(7), places, (heads, place) => {
        const weights = weightsOf(heads, (word) => place[word - 1]);
        const order = sortWeights(weights, wordIds(heads));
        const tried = weights.flatMap((weight) =>
          Array.from({ length: 50 }, (_, step) =>
            sortWeights(
              weights.map((other) => (other === weight ? { ...weight, distance: step - 24.5 } : other)),
              order,
            ),
          ),
        );
        const best = findMends(weights, order).at(0)?.order ?? order;
        expect(transposed(best)).toBe(Math.min(...[order, ...tried].map(transposed)));
      }),
    );
  });
});
