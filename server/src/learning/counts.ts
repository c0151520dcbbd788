/** Maps that count things. */

export type Counts<Key = string> = ReadonlyMap<Key, number>;

/** Returns the new count. */
export function addCount<Key>(counts: Map<Key, number>, key: Key, amount = 1): number {
  const count = (counts.get(key) ?? 0) + amount;
  counts.set(key, count);
  return count;
}

export function countAll<Key>(keys: Iterable<Key>): Counts<Key> {
  const counts = new Map<Key, number>();
  for (const key of keys) addCount(counts, key);
  return counts;
}

export function totalOf(counts: Counts<unknown>): number {
  let total = 0;
  for (const count of counts.values()) total += count;
  return total;
}

/** Of equally common keys, the one that was counted first comes first. */
export function commonestFirst<Key>(counts: Counts<Key>): [key: Key, count: number][] {
  return [...counts].sort((a, b) => b[1] - a[1]);
}
