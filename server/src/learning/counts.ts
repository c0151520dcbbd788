/** Maps that count things or number them. */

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

/** A key that has no number yet is given the next, from 0. */
export function numberIn<Key>(numbers: Map<Key, number>, key: Key): number {
  return numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
}

/** The map that `numberIn` made, from the list of its keys. */
export function numbered<Key>(keys: Iterable<Key>): ReadonlyMap<Key, number> {
  return new Map(Array.from(keys, (key, number) => [key, number]));
}
