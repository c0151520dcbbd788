/** A poset as the panel shows it: one signed weight for each word but the top one. */
import { placeNodes, sortPoset, type Poset, type PosetEdge } from '../order/poset';
import type { WeightView } from '../protocol/sentence-view';
import { dependentsOf, preorder, ROOT, rootsOf, type Heads, type WordId } from '../tree/tree';

/** Each head's weight comes before those of its dependents, and a subtree's weights are one run. */
export function weightsOf(heads: Heads, place: (word: WordId) => number): WeightView[] {
  const [top] = rootsOf(heads);
  return preorder(dependentsOf(heads))
    .filter((word) => word !== ROOT && word !== top)
    .map((word) => {
      // Further words on the artificial root hang on the first, so that the poset connects them all.
      const head = heads[word] === ROOT ? top : heads[word];
      return { word, head, distance: place(word) - place(head) };
    });
}

/** Where a poset over word IDs puts each word on a line. */
export function placeWords(poset: Poset): (word: WordId) => number {
  const place = placeNodes(poset.map(({ from, to, weight }) => ({ from: from - 1, to: to - 1, weight })));
  return (word) => place[word - 1];
}

export function posetOfWeights(weights: readonly WeightView[]): Poset {
  return weights.map(({ word, head, distance }) => posetEdge(word, head, distance));
}

/** Ties go as in `previous`. If they went by ID, they would give the attested order away. */
export function sortWeights(weights: readonly WeightView[], previous: readonly WordId[]): WordId[] {
  const rank = ranksOf(previous);
  const poset = weights.map(({ word, head, distance }) => posetEdge(rank[word], rank[head], distance));
  return sortPoset(poset).map((node) => previous[node]);
}

/** Each word's index in an order. */
export function ranksOf(order: readonly WordId[]): Int32Array {
  const rank = new Int32Array(order.length + 1);
  order.forEach((word, index) => (rank[word] = index));
  return rank;
}

function posetEdge(word: number, head: number, distance: number): PosetEdge {
  return distance < 0
    ? { from: word, to: head, weight: -distance }
    : { from: head, to: word, weight: distance };
}
