/** Each known string's number, from 0 in the order of the map. */
export type Vocabulary = ReadonlyMap<string, number>;

/** Bounds a model's size on a large corpus. */
const MOST_ENTRIES = 30_000;

export function vocabularyOf(entries: readonly string[]): Vocabulary {
  return new Map(entries.map((entry, index) => [entry, index]));
}

export function countAll(entries: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const entry of entries) counts.set(entry, (counts.get(entry) ?? 0) + 1);
  return counts;
}

/** What was seen at least `fewest` times, most frequent first. */
export function recurring(counts: ReadonlyMap<string, number>, fewest: number): Vocabulary {
  const ranked = [...counts].filter(([, count]) => count >= fewest).sort(([, a], [, b]) => b - a);
  return vocabularyOf(ranked.slice(0, MOST_ENTRIES).map(([entry]) => entry));
}
