import { ROOT, type Heads, type WordId } from './tree';

/** Negative when the word comes before its head. Neighbours are at distance 1. */
export function signedDistance(heads: Heads, word: WordId): number {
  return word - heads[word];
}

export interface Distances {
  /** Every arc but the root's. */
  readonly arcs: number;
  readonly total: number;
}

export function measureDistances(heads: Heads): Distances {
  let arcs = 0;
  let total = 0;
  for (let word = 1; word < heads.length; word++) {
    if (heads[word] === ROOT) continue;
    arcs++;
    total += Math.abs(signedDistance(heads, word));
  }
  return { arcs, total };
}

export function meanDistance({ arcs, total }: Distances): number {
  return arcs === 0 ? 0 : total / arcs;
}
