/** Dyer (2019), "Weighted posets: Learning surface order from dependency trees", §3.3. */
import type { NodeId, UnorderedTree } from './hide-order';

/** `from` precedes `to` by `weight` words. */
export interface PosetEdge {
  readonly from: NodeId;
  readonly to: NodeId;
  readonly weight: number;
}

/** One edge for each arc, so that, directions aside, the edges connect all the words. */
export type Poset = readonly PosetEdge[];

/** Keeps a word off its head's own place, where the sort could put it on the wrong side. */
const LEAST_WEIGHT = 1e-6;

/** Edge `node - 1` is `node`'s. A signed distance is negative when the node comes before its head. */
export function posetOf(tree: UnorderedTree, signedDistanceOf: (node: NodeId) => number): Poset {
  return tree.slice(1).map(({ head }, index) => {
    const node = index + 1;
    const distance = signedDistanceOf(node);
    const weight = Math.max(Math.abs(distance), LEAST_WEIGHT);
    return distance < 0 ? { from: node, to: head, weight } : { from: head, to: node, weight };
  });
}

/** Where each node lies on a line, when each is at its edge's weight from its neighbour and node 0 is at 0. */
export function placeNodes(poset: Poset): Float64Array {
  const edgesAt = Array.from({ length: poset.length + 1 }, (): PosetEdge[] => []);
  for (const edge of poset) {
    edgesAt[edge.from].push(edge);
    edgesAt[edge.to].push(edge);
  }
  const place = new Float64Array(edgesAt.length).fill(NaN, 1);
  const reached: NodeId[] = [0];
  for (const node of reached) {
    for (const { from, to, weight } of edgesAt[node]) {
      const other = from === node ? to : from;
      if (!Number.isNaN(place[other])) continue;
      place[other] = place[node] + (other === to ? weight : -weight);
      reached.push(other);
    }
  }
  return place;
}

/**
 * What the paper's Algorithm 1 means: place the words, then read them off. (As printed, it has two tests
 * inverted and does not join separate chains.) Ties go by node, which is to say by content.
 */
export function sortPoset(poset: Poset): NodeId[] {
  const place = placeNodes(poset);
  return Array.from(place.keys()).sort((a, b) => place[a] - place[b] || a - b);
}
