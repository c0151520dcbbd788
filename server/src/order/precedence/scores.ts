/**
 * What the network says of a domain, and the two models that read it. The pair model gives the chance that one item
 * precedes another. The next-item model builds an order from its start, by a softmax over the items that remain.
 */
import { logistic, softmax } from '../../learning/probability';
import { MOST_ITEMS } from './domains';

/** `CHANNELS` numbers for each ordered pair of items, from `pairOffset` on. */
export type Scores = Float32Array;

/** The pair model's: the first comes somewhere before the second. */
const PRECEDES = 0;
/** The first goes next while the second waits. This and `ADJOINS` are each two: before the host and after it. */
const GOES_AHEAD = 1;
/** The second comes straight after the first. */
const ADJOINS = 3;
export const CHANNELS = 5;
/** Room for the largest domain. */
export const SCORE_COUNT = MOST_ITEMS ** 2 * CHANNELS;

export function createScores(): Scores {
  return new Float32Array(SCORE_COUNT);
}

export function pairOffset(itemCount: number, first: number, second: number): number {
  return (first * itemCount + second) * CHANNELS;
}

export function logOddsBefore(scores: Scores, itemCount: number, first: number, second: number): number {
  return (
    scores[pairOffset(itemCount, first, second) + PRECEDES] -
    scores[pairOffset(itemCount, second, first) + PRECEDES]
  );
}

/** The item before the first. */
export const NO_ITEM = -1;

/** A set of items has one bit for each. */
export function allItems(itemCount: number): number {
  return (1 << itemCount) - 1;
}

/** Fills `chances` with each item's probability of coming next. */
export function nextItemChances(
  scores: Scores,
  itemCount: number,
  remaining: number,
  previous: number,
  chances: Float64Array,
): void {
  const side = remaining & 1 ? 0 : 1;
  for (let item = 0; item < itemCount; item++) {
    chances[item] = -Infinity;
    if (!(remaining & (1 << item))) continue;
    let score = previous === NO_ITEM ? 0 : scores[pairOffset(itemCount, previous, item) + ADJOINS + side];
    for (let other = 0; other < itemCount; other++)
      if (other !== item && remaining & (1 << other))
        score += scores[pairOffset(itemCount, item, other) + GOES_AHEAD + side];
    chances[item] = score;
  }
  softmax(chances, itemCount);
}

/** By an item's place in the attested order: its `GOES_AHEAD` scores against those that remain, and its chance of being next. */
const ahead = new Float64Array(MOST_ITEMS);
const chances = new Float64Array(MOST_ITEMS);
/** By place and side: the sum of its errors so far, which is the gradient of its `GOES_AHEAD` against all that remain. */
const errors = new Float64Array(2 * MOST_ITEMS);

/**
 * Fills `gradient` for both models' log loss on an attested order, and returns the next-item model's loss. It has the
 * chances of `nextItemChances`, but carries its sums from step to step, and so takes quadratic time and not cubic.
 */
export function lossGradient(scores: Scores, order: readonly number[], gradient: Scores): number {
  const count = order.length;
  gradient.fill(0, 0, count * count * CHANNELS);
  errors.fill(0, 0, 2 * count);
  let likelihood = 1;
  for (let step = 0, side = 0; step < count - 1; step++) {
    const next = order[step];
    const previous = step === 0 ? NO_ITEM : order[step - 1];
    if (previous === 0) side = 1;
    for (let at = step; at < count; at++) {
      const item = order[at];
      if (previous > 0) ahead[at] -= scores[pairOffset(count, item, previous) + GOES_AHEAD + side];
      else {
        ahead[at] = 0;
        for (let other = step; other < count; other++)
          if (other !== at) ahead[at] += scores[pairOffset(count, item, order[other]) + GOES_AHEAD + side];
      }
      chances[at - step] =
        ahead[at] + (step === 0 ? 0 : scores[pairOffset(count, previous, item) + ADJOINS + side]);
    }
    softmax(chances, count - step);
    likelihood *= chances[0];
    for (let at = step; at < count; at++) {
      const item = order[at];
      const error = chances[at - step] - (at === step ? 1 : 0);
      errors[2 * at + side] += error;
      if (step > 0) gradient[pairOffset(count, previous, item) + ADJOINS + side] = error;
      if (at === step) continue;
      const attested = pairOffset(count, next, item);
      const turned = pairOffset(count, item, next);
      for (let each = 0; each <= side; each++) {
        gradient[attested + GOES_AHEAD + each] = errors[2 * step + each];
        gradient[turned + GOES_AHEAD + each] = errors[2 * at + each];
      }
      const pairError = logistic(logOddsBefore(scores, count, item, next));
      gradient[turned + PRECEDES] = pairError;
      gradient[attested + PRECEDES] = -pairError;
    }
  }
  return -Math.log(Math.max(likelihood, Number.MIN_VALUE));
}
