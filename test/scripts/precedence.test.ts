import { describe, expect, it } from 'vitest';
import { calibrationBand, countNonProjectiveArcs } from '../../scripts/bench/precedence/measure';
import { crossFitted } from '../../scripts/bench/precedence/splits';
import { toyTrees } from '../order/support';
import { tree } from '../support/documents';

describe('the precedence benchmark', () => {
  it('counts an arc as found only if that same arc is non-projective in both orders', () => {
    const split = tree('magnam/ADJ/3/amod habet/VERB/0/root vim/NOUN/2/obj suam/DET/3/det');
    const outcomes = [
      [4, 3, 2, 1],
      [4, 2, 3, 1],
      [2, 1, 3, 4],
    ].map((order) => ({ tree: split, order }));
    expect(countNonProjectiveArcs(outcomes)).toEqual({ attested: 3, predicted: 2, both: 1 });
  });

  it('counts a confident miss in the band of its confidence', () => {
    expect(calibrationBand([0.95, 0.95, 0.05, 0.6, 0.99], 0.93, 0.97)).toEqual({
      pairs: 3,
      expected: expect.closeTo(2.85),
      held: 2,
    });
  });

  it('judges each tree once, by a model that did not learn from it', () => {
    const trees = toyTrees(30);
    const splits = crossFitted(trees);
    expect(splits.flatMap(({ judged }) => judged)).toHaveLength(trees.length);
    for (const { learned, judged } of splits)
      expect(trees.filter((each) => !judged.includes(each))).toEqual(learned);
  });
});
