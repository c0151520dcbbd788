/**
 * Dyer's error analysis (2019, §4.1): which weights are to blame for a wrong order, and what would mend it.
 * Changing a weight slides one subtree along the line, so each pair of a word in it and a word outside it
 * changes places at one known value. The best value is found by sweeping over those.
 */
import type { WeightView } from '../protocol/sentence-view';
import type { WordId } from '../tree/tree';
import { placeWords, posetOfWeights, ranksOf, sortWeights } from './weights';

export interface Mend {
  readonly weight: WeightView;
  /** The new signed weight. */
  readonly distance: number;
  /** The order that it gives. */
  readonly order: readonly WordId[];
  /** The transposed pairs that it puts right, each in attested order. */
  readonly pairs: readonly Pair[];
}

type Pair = readonly [earlier: WordId, later: WordId];

/** More would be a list that nobody reads. Others come forward as these are tried. */
const MOST_MENDS = 5;
/** Places that differ by less are the same place, but for rounding. */
const TOLERANCE = 1e-9;

/** `weights` is as `weightsOf` gives it, and `order` is what it sorts to. */
export function findMends(weights: readonly WeightView[], order: readonly WordId[]): Mend[] {
  const place = placeWords(posetOfWeights(weights));
  const rank = ranksOf(order);
  // A model that counts whole words is answered in half words, and any other in hundredths as in the paper.
  const step = weights.every(({ distance }) => Number.isInteger(distance * 2)) ? 0.5 : 0.01;
  const candidates = weights.flatMap((weight, index) => {
    const best = bestDistance(weight, subtreeAt(weights, index), order, rank, place, step);
    return best ? [{ weight, ...best, change: Math.abs(best.distance - weight.distance) }] : [];
  });
  candidates.sort(
    (a, b) =>
      b.gain - a.gain ||
      Math.round((a.change - b.change) / TOLERANCE) ||
      Math.abs(b.distance) - Math.abs(a.distance),
  );

  // Either word of a transposed pair could be blamed for it. One is enough.
  const mends: Mend[] = [];
  const explained = new Set<string>();
  for (const { weight, distance } of candidates) {
    if (mends.length === MOST_MENDS) break;
    const changed = weights.map((other) => (other === weight ? { ...weight, distance } : other));
    const mended = sortWeights(changed, order);
    const pairs = pairsPutRight(rank, ranksOf(mended));
    if (pairs.filter((pair) => explained.has(pair.join())).length * 2 >= pairs.length) continue;
    for (const pair of pairs) explained.add(pair.join());
    mends.push({ weight, distance, order: mended, pairs });
  }
  return mends;
}

function subtreeAt(weights: readonly WeightView[], index: number): Set<WordId> {
  const subtree = new Set([weights[index].word]);
  for (let next = index + 1; next < weights.length && subtree.has(weights[next].head); next++) {
    subtree.add(weights[next].word);
  }
  return subtree;
}

/** The nearest value that leaves the fewest pairs transposed, if that is fewer than now. */
function bestDistance(
  { distance }: WeightView,
  subtree: ReadonlySet<WordId>,
  order: readonly WordId[],
  rank: Int32Array,
  place: (word: WordId) => number,
  step: number,
): { distance: number; gain: number } | undefined {
  // The values above which a pair comes right, and those above which one goes wrong.
  const comesRight: number[] = [];
  const goesWrong: number[] = [];
  let transposedNow = 0;
  const outside = order.filter((word) => !subtree.has(word));
  for (const word of subtree) {
    for (const other of outside) {
      (word > other ? comesRight : goesWrong).push(distance + place(other) - place(word));
      if (word > other !== rank[word] > rank[other]) transposedNow++;
    }
  }
  if (transposedNow === 0) return undefined;

  let best = { distance, gain: 0 };
  sweep(comesRight, goesWrong, (low, high, transposed) => {
    const gain = transposedNow - transposed;
    if (gain <= 0 || gain < best.gain) return;
    const value = nearestBetween(distance, low, high, step);
    const isNearer = Math.abs(value - distance) < Math.abs(best.distance - distance);
    if (gain > best.gain || isNearer) best = { distance: value, gain };
  });
  return best.gain > 0 ? best : undefined;
}

/** Visits each stretch of values between two turning points, with the number of pairs transposed there. */
function sweep(
  comesRight: readonly number[],
  goesWrong: readonly number[],
  visit: (low: number, high: number, transposed: number) => void,
): void {
  const [rights, wrongs] = [comesRight, goesWrong].map((values) =>
    new Float64Array([...values, Infinity]).sort(),
  );
  let [right, wrong] = [0, 0];
  for (let low = -Infinity; low < Infinity;) {
    const high = Math.min(rights[right], wrongs[wrong]);
    if (high - low > TOLERANCE) visit(low, high, comesRight.length - right + wrong);
    if (rights[right] === high) right++;
    else wrong++;
    low = high;
  }
}

/** A multiple of `step`, if one lies strictly between. */
function nearestBetween(target: number, low: number, high: number, step: number): number {
  const least = Math.floor(low / step + TOLERANCE) + 1;
  const most = Math.ceil(high / step - TOLERANCE) - 1;
  if (least > most) return (low + high) / 2;
  return Math.min(Math.max(Math.round(target / step), least), most) / (1 / step);
}

/** Neighbours in the attested order come first. */
function pairsPutRight(before: Int32Array, after: Int32Array): Pair[] {
  const pairs: Pair[] = [];
  for (let apart = 1; apart < before.length; apart++) {
    for (let earlier = 1, later = 1 + apart; later < before.length; earlier++, later++) {
      if (before[earlier] > before[later] && after[earlier] < after[later]) pairs.push([earlier, later]);
    }
  }
  return pairs;
}
