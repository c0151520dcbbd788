/** Chooses a domain's order by minimum Bayes risk: not the likeliest order, but the one nearest to all likely ones. */
import { logistic } from '../../learning/probability';
import { MOST_ITEMS } from './domains';
import { allItems, logOddsBefore, nextItemChances, NO_ITEM, type Scores } from './scores';

const BEAM_WIDTH = 12;
/** A beginning is dropped when it is this much less likely than the best one a step shorter. */
const BEAM_THRESHOLD = 0.002;
/** The pair model's say in a pair's probability. The next-item model's likely orders have the rest. */
const PAIR_MODEL_SHARE = 0.5;
/** What a right pair of neighbours is worth against rank agreement. More raises BLEU and lowers ρ. */
const NEIGHBOUR_WORTH = 0.22;
/** The most items that one step of the search moves together. */
const LONGEST_MOVE = 2;
/** A larger domain is a list, and keeps its likeliest order: each step of the climb takes cubic time. */
const MOST_ITEMS_TO_CLIMB = 16;
const LEAST_GAIN = 1e-9;

interface Candidate {
  readonly order: readonly number[];
  readonly remaining: number;
  readonly probability: number;
}

/** What the two models expect of a domain. An ordered pair of items is at `first * itemCount + second`. */
export interface Expectations {
  readonly likeliest: readonly number[];
  /** The probability that the first comes somewhere before the second. */
  readonly precedes: readonly number[];
  /** The probability that the second comes straight after the first. */
  readonly adjoins: readonly number[];
}

const chances = new Float64Array(MOST_ITEMS);

function likelyOrders(scores: Scores, itemCount: number): Candidate[] {
  let beam: Candidate[] = [{ order: [], remaining: allItems(itemCount), probability: 1 }];
  for (let step = 0; step < itemCount; step++) {
    const longer: Candidate[] = [];
    for (const { order, remaining, probability } of beam) {
      nextItemChances(scores, itemCount, remaining, order.at(-1) ?? NO_ITEM, chances);
      for (let item = 0; item < itemCount; item++) {
        const joint = probability * chances[item];
        if (joint < beam[0].probability * BEAM_THRESHOLD) continue;
        longer.push({ order: [...order, item], remaining: remaining & ~(1 << item), probability: joint });
      }
    }
    beam = longer.sort((a, b) => b.probability - a.probability).slice(0, BEAM_WIDTH);
  }
  return beam;
}

export function expectationsOf(scores: Scores, itemCount: number): Expectations {
  const candidates = likelyOrders(scores, itemCount);
  const total = candidates.reduce((sum, { probability }) => sum + probability, 0);
  const precedes = new Array<number>(itemCount * itemCount).fill(0);
  const adjoins = new Array<number>(itemCount * itemCount).fill(0);
  for (const { order, probability } of candidates) {
    for (let at = 0; at < itemCount - 1; at++) {
      const row = order[at] * itemCount;
      adjoins[row + order[at + 1]] += probability / total;
      for (let later = at + 1; later < itemCount; later++)
        precedes[row + order[later]] += ((1 - PAIR_MODEL_SHARE) * probability) / total;
    }
  }
  for (let first = 0; first < itemCount; first++) {
    for (let second = 0; second < first; second++) {
      const chance = logistic(logOddsBefore(scores, itemCount, first, second));
      precedes[first * itemCount + second] += PAIR_MODEL_SHARE * chance;
      precedes[second * itemCount + first] += PAIR_MODEL_SHARE * (1 - chance);
    }
  }
  return { likeliest: candidates[0].order, precedes, adjoins };
}

/** Climbs from the likeliest order. `sizes` are the items' and `words` is the sentence's, both in words. */
export function chooseOrder(
  expectations: Expectations,
  sizes: readonly number[],
  words: number,
): readonly number[] {
  if (sizes.length > MOST_ITEMS_TO_CLIMB) return expectations.likeliest;
  const worthOf = expectedWorth(expectations, sizes, words);
  let best = expectations.likeliest;
  let bestWorth = worthOf(best);
  const order = [...best];
  for (let base; base !== best;) {
    base = best;
    for (let length = 1; length <= LONGEST_MOVE; length++) {
      for (let from = 0; from + length <= base.length; from++) {
        for (let to = 0; to + length <= base.length; to++) {
          if (to === from) continue;
          moveItems(base, from, length, to, order);
          const worth = worthOf(order);
          if (worth > bestWorth + LEAST_GAIN) [best, bestWorth] = [[...order], worth];
        }
      }
    }
  }
  return best;
}

/** Fills `order` with `base`, in which the `length` items at `from` now start at `to`. */
function moveItems(base: readonly number[], from: number, length: number, to: number, order: number[]): void {
  for (let at = 0, rest = 0; at < base.length; at++) {
    if (at >= to && at < to + length) order[at] = base[from + at - to];
    else order[at] = base[rest < from ? rest++ : length + rest++];
  }
}

/**
 * An order's expected share in the sentence's ρ, up to a constant, plus its expected number of right neighbours,
 * which is what BLEU and a reader notice. ρ is linear in the products of predicted and attested positions, so the
 * items' expected centres are all that it needs.
 */
function expectedWorth(
  { precedes, adjoins }: Expectations,
  sizes: readonly number[],
  words: number,
): (order: readonly number[]) => number {
  const count = sizes.length;
  const centres = sizes.map((size, item) =>
    sizes.reduce((sum, otherSize, other) => sum + otherSize * precedes[other * count + item], size / 2),
  );
  // The root is a compromise between ρ, in which each sentence counts once, and BLEU, in which each word does.
  const agreementWorth = 12 / (words * words - 1) / Math.sqrt(words);
  return (order) => {
    let agreement = 0;
    let neighbours = 0;
    for (let at = 0, start = 0; at < count; at++) {
      const item = order[at];
      agreement += sizes[item] * (start + sizes[item] / 2) * centres[item];
      start += sizes[item];
      if (at > 0) neighbours += adjoins[order[at - 1] * count + item];
    }
    return agreementWorth * agreement + NEIGHBOUR_WORTH * neighbours;
  };
}
