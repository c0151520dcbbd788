import { commonestFirst, numbered, type Counts } from '../../learning/counts';

/** Each known string's number, from 0 in the order of the map. */
export type Vocabulary = ReadonlyMap<string, number>;

/** Bounds a model's size on a large corpus. */
const MOST_ENTRIES = 30_000;

/** What was seen at least `fewest` times, most frequent first. */
export function recurring(counts: Counts, fewest: number): Vocabulary {
  const ranked = commonestFirst(counts).filter(([, count]) => count >= fewest);
  return numbered(ranked.slice(0, MOST_ENTRIES).map(([entry]) => entry));
}
