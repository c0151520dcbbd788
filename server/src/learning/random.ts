/** Uniform in [0, 1). */
export type Random = () => number;

export const DEFAULT_SEED = 1;

/** A Weyl sequence through MurmurHash3's finalizer: small, fast, and the same on every platform. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Weights for a network to start from, uniform between `-bound` and `bound`. */
export function randomWeights(length: number, bound: number, random: Random): Float32Array {
  return new Float32Array(length).map(() => (2 * random() - 1) * bound);
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
