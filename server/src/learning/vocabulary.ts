import type { Counts } from './counts';

/** Numbers words, labels or feature hashes from 0, in the order in which they are first added. */
export class Vocabulary<Key = string> {
  readonly #numbers = new Map<Key, number>();

  /** `new Vocabulary(vocabulary.keys)` has the same numbers, so a model saves only the keys. */
  constructor(keys: Iterable<Key> = []) {
    for (const key of keys) this.add(key);
  }

  get size(): number {
    return this.#numbers.size;
  }

  get keys(): Key[] {
    return [...this.#numbers.keys()];
  }

  /** Returns the key's number, whether it is new or not. */
  add(key: Key): number {
    return this.#numbers.get(key) ?? this.#numbers.set(key, this.size).size - 1;
  }

  numberOf(key: Key): number | undefined {
    return this.#numbers.get(key);
  }

  has(key: Key): boolean {
    return this.#numbers.has(key);
  }
}

/** The commonest keys that were seen `leastCount` times or more. Without `breakTie`, ties keep the order of `counts`. */
export function commonestKeys<Key>(
  counts: Counts<Key>,
  { leastCount, mostKeys }: { readonly leastCount: number; readonly mostKeys: number },
  breakTie: (a: Key, b: Key) => number = () => 0,
): Vocabulary<Key> {
  const common: { key: Key; count: number }[] = [];
  counts.forEach((count, key) => count >= leastCount && common.push({ key, count }));
  common.sort((a, b) => b.count - a.count || breakTie(a.key, b.key));
  return new Vocabulary(common.slice(0, mostKeys).map(({ key }) => key));
}
