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

const chances = new Float64Array(MOST_ITEMS);

/** Fills `gradient` for both models' log loss on an attested order, and returns the next-item model's loss. */
export function lossGradient(scores: Scores, order: readonly number[], gradient: Scores): number {
  const count = order.length;
  gradient.fill(0, 0, count * count * CHANNELS);
  let loss = 0;
  let remaining = allItems(count);
  for (let step = 0; step < count - 1; step++) {
    const next = order[step];
    const previous = step === 0 ? NO_ITEM : order[step - 1];
    const side = remaining & 1 ? 0 : 1;
    nextItemChances(scores, count, remaining, previous, chances);
    loss -= Math.log(Math.max(chances[next], Number.MIN_VALUE));
    for (let at = step; at < count; at++) {
      const item = order[at];
      const error = chances[item] - (item === next ? 1 : 0);
      if (previous !== NO_ITEM) gradient[pairOffset(count, previous, item) + ADJOINS + side] += error;
      for (let otherAt = step; otherAt < count; otherAt++)
        if (otherAt !== at) gradient[pairOffset(count, item, order[otherAt]) + GOES_AHEAD + side] += error;
      if (item === next) continue;
      const pairError = logistic(logOddsBefore(scores, count, item, next));
      gradient[pairOffset(count, item, next) + PRECEDES] = pairError;
      gradient[pairOffset(count, next, item) + PRECEDES] = -pairError;
    }
    remaining &= ~(1 << next);
  }
  return loss;
}
