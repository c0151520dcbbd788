/** Pairing the items of two lists. The same steps serve for sentences, words and comments. */
import { diffArrays } from 'diff';

/** An item's index in the old list and in the new. */
export type IndexPair = readonly [old: number, new: number];

/** The indexes from `from` up to, and without, `to`. */
export interface IndexRange {
  readonly from: number;
  readonly to: number;
}

export interface RangePair {
  readonly old: IndexRange;
  readonly new: IndexRange;
}

/** Myers's diff takes time in the square of the number of edits, so it is given up after so many. */
const MAX_EDITS = 1000;
/** Only lists this short are worth a diff at every mismatch. */
const MAX_ITEMS_RETRIED = 100;

/** A longest common subsequence. Lists that differ too much for that get a long one, from their equal keys. */
export function commonSubsequence(olds: readonly string[], news: readonly string[]): IndexPair[] {
  if (olds.length === 0 || news.length === 0) return [];
  const parts = diffArrays([...olds], [...news], { maxEditLength: MAX_EDITS });
  if (!parts) return longestInOrder(pairEqualKeys(olds, news));
  const pairs: IndexPair[] = [];
  let [oldIndex, newIndex] = [0, 0];
  for (const { added, removed, count } of parts) {
    if (added) newIndex += count;
    else if (removed) oldIndex += count;
    else for (let left = count; left > 0; left--) pairs.push([oldIndex++, newIndex++]);
  }
  return pairs;
}

/**
 * Of the longest common subsequences, the one that at a mismatch passes over an old item if that costs nothing. Scores
 * depend on this choice, which the CoNLL 2018 scorer makes and `diffArrays` does not.
 */
export function latestCommonSubsequence(olds: readonly string[], news: readonly string[]): IndexPair[] {
  if (olds.length + news.length > MAX_ITEMS_RETRIED) return commonSubsequence(olds, news);
  const pairs: IndexPair[] = [];
  const lengthFrom = (a: number, b: number): number => commonSubsequence(olds.slice(a), news.slice(b)).length;
  const length = lengthFrom(0, 0);
  for (let [a, b] = [0, 0]; pairs.length < length;) {
    if (olds[a] === news[b]) pairs.push([a++, b++]);
    else if (lengthFrom(a + 1, b) === length - pairs.length) a++;
    else b++;
  }
  return pairs;
}

/** Pairs the first occurrence of a key with the first, the second with the second, and so on, wherever they stand. */
export function pairEqualKeys(olds: readonly string[], news: readonly string[]): IndexPair[] {
  const waiting = new Map<string, number[]>();
  for (let index = news.length - 1; index >= 0; index--) {
    const indexes = waiting.get(news[index]);
    if (indexes) indexes.push(index);
    else waiting.set(news[index], [index]);
  }
  return olds.flatMap((key, index): IndexPair[] => {
    const match = waiting.get(key)?.pop();
    return match === undefined ? [] : [[index, match]];
  });
}

/** Pairs the keys that occur once in each list. An empty key pairs with nothing. */
export function pairUniqueKeys(olds: readonly string[], news: readonly string[]): IndexPair[] {
  const [oldPlaces, newPlaces] = [olds, news].map((keys) => {
    const places = new Map<string, number>();
    keys.forEach((key, index) => places.set(key, key === '' || places.has(key) ? -1 : index));
    return places;
  });
  return [...oldPlaces].flatMap(([key, index]): IndexPair[] => {
    const match = newPlaces.get(key) ?? -1;
    return index < 0 || match < 0 ? [] : [[index, match]];
  });
}

/** Pairs the equal keys at the start of both lists, and those at the end. */
export function pairEqualEnds(olds: readonly string[], news: readonly string[]): IndexPair[] {
  const shorter = Math.min(olds.length, news.length);
  const pairs: IndexPair[] = [];
  while (pairs.length < shorter && olds[pairs.length] === news[pairs.length])
    pairs.push([pairs.length, pairs.length]);
  const atEnd: IndexPair[] = [];
  for (let back = 1; pairs.length + back <= shorter && olds.at(-back) === news.at(-back); back++)
    atEnd.push([olds.length - back, news.length - back]);
  return pairs.concat(atEnd.reverse());
}

/** The most pairs that have the same order in both lists, by patience sorting. */
export function longestInOrder(pairs: readonly IndexPair[]): IndexPair[] {
  const sorted = pairs.toSorted((a, b) => a[0] - b[0]);
  // `tails[n]` is the pair that ends the best run of length n + 1.
  const tails: number[] = [];
  const previous = sorted.map(([, newIndex], index) => {
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (sorted[tails[middle]][1] < newIndex) low = middle + 1;
      else high = middle;
    }
    tails[low] = index;
    return low === 0 ? -1 : tails[low - 1];
  });
  const run: IndexPair[] = [];
  for (let index = tails.at(-1) ?? -1; index >= 0; index = previous[index]) run.push(sorted[index]);
  return run.reverse();
}

/** What lies before, between and after pairs that are in order, where either list has anything there. */
export function gapsBetween(pairs: readonly IndexPair[], oldLength: number, newLength: number): RangePair[] {
  const gaps: RangePair[] = [];
  let [oldFrom, newFrom] = [0, 0];
  for (const [oldTo, newTo] of [...pairs, [oldLength, newLength]]) {
    if (oldFrom < oldTo || newFrom < newTo)
      gaps.push({ old: { from: oldFrom, to: oldTo }, new: { from: newFrom, to: newTo } });
    [oldFrom, newFrom] = [oldTo + 1, newTo + 1];
  }
  return gaps;
}

export type Pairing<Item> = (olds: readonly Item[], news: readonly Item[]) => IndexPair[];

/** Each step pairs, in order, what the steps before it have left between their pairs. */
export function pairInSteps<Item>(
  olds: readonly Item[],
  news: readonly Item[],
  steps: readonly Pairing<Item>[],
): IndexPair[] {
  let pairs: IndexPair[] = [];
  for (const step of steps) {
    const found = gapsBetween(pairs, olds.length, news.length).flatMap((gap) =>
      sizeOf(gap.old) === 0 || sizeOf(gap.new) === 0
        ? []
        : step(itemsIn(olds, gap.old), itemsIn(news, gap.new)).map(([a, b]): IndexPair => [
            gap.old.from + a,
            gap.new.from + b,
          ]),
    );
    pairs = pairs.concat(found).sort((a, b) => a[0] - b[0]);
  }
  return pairs;
}

/** A pairing of items from a pairing of their keys. */
export function byKey<Item>(pairing: Pairing<string>, keyOf: (item: Item) => string): Pairing<Item> {
  return (olds, news) => pairing(olds.map(keyOf), news.map(keyOf));
}

/**
 * Cuts two lists of pieces wherever both have spelled the same text: `ab c d` and `a bc d` give `ab c` with `a bc`,
 * and `d` with `d`. It starts at the given indexes, and stops where the texts part.
 */
export function* runsOfSameText(
  olds: readonly string[],
  news: readonly string[],
  [oldFrom, newFrom]: IndexPair = [0, 0],
): Generator<RangePair> {
  while (oldFrom < olds.length && newFrom < news.length) {
    let [oldTo, newTo] = [oldFrom + 1, newFrom + 1];
    let [oldRest, newRest] = [olds[oldFrom], news[newFrom]];
    while (oldRest !== newRest) {
      if (oldTo < olds.length && newRest.startsWith(oldRest))
        [oldRest, newRest] = [olds[oldTo++], newRest.slice(oldRest.length)];
      else if (newTo < news.length && oldRest.startsWith(newRest))
        [oldRest, newRest] = [oldRest.slice(newRest.length), news[newTo++]];
      else return;
    }
    yield { old: { from: oldFrom, to: oldTo }, new: { from: newFrom, to: newTo } };
    [oldFrom, newFrom] = [oldTo, newTo];
  }
}

export function itemsIn<Item>(items: readonly Item[], { from, to }: IndexRange): Item[] {
  return items.slice(from, to);
}

export function sizeOf({ from, to }: IndexRange): number {
  return to - from;
}
