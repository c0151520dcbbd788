import { describe, expect, it } from 'vitest';
import { logistic, logLogistic } from '../../../server/src/learning/probability';
import { seededRandom } from '../../../server/src/learning/random';
import { fitConfidence } from '../../../server/src/order/precedence/calibration';
import {
  CHANNELS,
  createScores,
  logOddsBefore,
  lossGradient,
  nextItemChances,
  NO_ITEM,
} from '../../../server/src/order/precedence/scores';
import { chooseOrder, expectationsOf } from '../../../server/src/order/precedence/search';

const random = seededRandom(1);
const noise = (length: number) => Float32Array.from({ length }, () => 2 * random() - 1);
const permutations = (items: number[]): number[][] =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
const nextItemLoss = (scores: Float32Array, order: number[]) => lossGradient(scores, order, createScores());

describe('the two models', () => {
  it('share a probability of 1 among all orders', () => {
    const scores = noise(16 * CHANNELS);
    const total = permutations([0, 1, 2, 3]).reduce(
      (sum, order) => sum + Math.exp(-nextItemLoss(scores, order)),
      0,
    );
    expect(total).toBeCloseTo(1, 6);
  });

  it('give an order in training the chances that the search gives it', () => {
    const [scores, chances] = [noise(16 * CHANNELS), new Float64Array(4)];
    for (const order of permutations([0, 1, 2, 3])) {
      const steps = order.map((item, at) => {
        const remaining = order.slice(at).reduce((set, each) => set | (1 << each), 0);
        nextItemChances(scores, 4, remaining, order[at - 1] ?? NO_ITEM, chances);
        return -Math.log(chances[item]);
      });
      expect(nextItemLoss(scores, order)).toBeCloseTo(
        steps.reduce((a, b) => a + b),
        9,
      );
    }
  });

  it('have the gradient of their losses', () => {
    const order = [2, 0, 3, 1];
    const scores = noise(16 * CHANNELS);
    const pairs = order.flatMap((first, at) => order.slice(at + 1).map((second) => [first, second]));
    const lossAt = (cell: number, change: number) => {
      const changed = scores.with(cell, scores[cell] + change);
      return pairs.reduce(
        (sum, [a, b]) => sum - logLogistic(logOddsBefore(changed, 4, a, b)),
        nextItemLoss(changed, order),
      );
    };
    const gradient = createScores();
    lossGradient(scores, order, gradient);
    for (const cell of scores.keys())
      expect(gradient[cell]).toBeCloseTo((lossAt(cell, 0.01) - lossAt(cell, -0.01)) / 0.02, 3);
  });

  it('give a pair and its reverse probabilities that add up to 1', () => {
    const { precedes } = expectationsOf(noise(36 * CHANNELS), 6);
    for (let a = 0; a < 6; a++)
      for (let b = 0; b < a; b++) expect(precedes[a * 6 + b] + precedes[b * 6 + a]).toBeCloseTo(1, 9);
  });
});

describe('the search', () => {
  it('leaves the likeliest order for one nearer to all the likely ones', () => {
    // 0 1 2 has 40%, and 1 2 0 and 2 1 0 have 30% each.
    const precedes = [0, 0.4, 0.4, 0.6, 0, 0.7, 0.6, 0.3, 0];
    const adjoins = [0, 0.4, 0, 0.3, 0, 0.7, 0.3, 0.3, 0];
    expect(chooseOrder({ likeliest: [0, 1, 2], precedes, adjoins }, [5, 1, 1], 7)).toEqual([1, 2, 0]);
  });
});

describe('calibration', () => {
  it.each([0.7, 0.9, 0.98])('scales a network that says 90%% to the %d that held', (share) => {
    const heldOut = Array.from(
      { length: 10_000 },
      (_, index) => (index < 10_000 * share ? 1 : -1) * Math.log(9),
    );
    expect(logistic(fitConfidence(heldOut) * Math.log(9))).toBeCloseTo(share, 2);
    expect(fitConfidence([])).toBeCloseTo(1, 2);
  });
});
