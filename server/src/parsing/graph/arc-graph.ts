/** The arcs that a search may choose from, numbered so that the scores of their parts fit in flat arrays. */
import { NO_HEAD, ROOT, type WordId } from '../../tree/tree';

/** Arc 0 leads from nowhere to the root, so that every head has an arc above it. */
export const ABOVE_ROOT = 0;
export const NO_ARC = -1;

export interface ArcGraph {
  readonly wordCount: number;
  readonly heads: Int32Array;
  readonly dependents: Int32Array;
  /** The arcs into word `w` are those from `firstArc[w]` up to `firstArc[w + 1]`. */
  readonly firstArc: Int32Array;
  /** For each head and side (see `sideIndex`), its arcs from the nearest dependent outward. */
  readonly outward: readonly (readonly number[])[];
  /** Each arc's place in its list in `outward`. */
  readonly rank: Int32Array;
  /** Where each arc's sibling parts start: one for no sibling, then one for each arc nearer to the head. */
  readonly firstSiblingPart: Int32Array;
  /** Where each arc's grandparent parts start: one for each arc into its head. */
  readonly firstGrandparentPart: Int32Array;
}

/** `candidates[id - 1]` are the heads that word `id` may have. */
export function buildArcGraph(candidates: readonly (readonly WordId[])[]): ArcGraph {
  const wordCount = candidates.length;
  const heads = Int32Array.from([NO_HEAD, ...candidates.flat()]);
  const dependents = new Int32Array(heads.length);
  const firstArc = new Int32Array(wordCount + 2).fill(1, 1);
  for (let word = 1; word <= wordCount; word++) {
    firstArc[word + 1] = firstArc[word] + candidates[word - 1].length;
    dependents.fill(word, firstArc[word], firstArc[word + 1]);
  }
  const outward = Array.from({ length: 2 * (wordCount + 1) }, (): number[] => []);
  for (let arc = 1; arc < heads.length; arc++) outward[sideIndex(heads[arc], dependents[arc])].push(arc);
  for (let head = 1; head <= wordCount; head++) outward[sideIndex(head, ROOT)].reverse();
  const rank = new Int32Array(heads.length);
  for (const arcs of outward) arcs.forEach((arc, place) => (rank[arc] = place));

  const firstSiblingPart = new Int32Array(heads.length + 1);
  const firstGrandparentPart = new Int32Array(heads.length + 1);
  for (let arc = 1; arc < heads.length; arc++) {
    firstSiblingPart[arc + 1] = firstSiblingPart[arc] + rank[arc] + 1;
    firstGrandparentPart[arc + 1] =
      firstGrandparentPart[arc] + firstArc[heads[arc] + 1] - firstArc[heads[arc]];
  }
  return { wordCount, heads, dependents, firstArc, outward, rank, firstSiblingPart, firstGrandparentPart };
}

export function sideIndex(head: WordId, dependent: WordId): number {
  return 2 * head + (dependent > head ? 1 : 0);
}

export function findArc({ heads, firstArc }: ArcGraph, head: WordId, dependent: WordId): number {
  for (let arc = firstArc[dependent]; arc < firstArc[dependent + 1]; arc++)
    if (heads[arc] === head) return arc;
  return NO_ARC;
}

/** `inner` is the arc to the next sibling towards the head, or `NO_ARC`. */
export function siblingPart(graph: ArcGraph, arc: number, inner: number): number {
  return graph.firstSiblingPart[arc] + (inner === NO_ARC ? 0 : graph.rank[inner] + 1);
}

/** `above` is an arc into the head of `arc`. */
export function grandparentPart(graph: ArcGraph, arc: number, above: number): number {
  return graph.firstGrandparentPart[arc] + above - graph.firstArc[graph.heads[arc]];
}

/** A tree, as the arc into each word, by ID. Entry 0 is `ABOVE_ROOT`. */
export type ChosenArcs = Int32Array;

/** A tree's score is the sum of its parts' scores. */
export interface PartScores {
  readonly arcs: Float64Array;
  readonly siblings: Float64Array;
  readonly grandparents: Float64Array;
  /** For each arc, what it adds for each other arc that crosses it. */
  readonly crossings: Float64Array;
}

export function emptyScores({ heads, firstSiblingPart, firstGrandparentPart }: ArcGraph): PartScores {
  return {
    arcs: new Float64Array(heads.length),
    siblings: new Float64Array(firstSiblingPart[heads.length]),
    grandparents: new Float64Array(firstGrandparentPart[heads.length]),
    crossings: new Float64Array(heads.length),
  };
}

/** The chosen arc to the next sibling towards the head, or `NO_ARC`. */
export function innerSibling(graph: ArcGraph, chosen: ChosenArcs, arc: number): number {
  const arcs = graph.outward[sideIndex(graph.heads[arc], graph.dependents[arc])];
  for (let place = graph.rank[arc] - 1; place >= 0; place--) {
    if (chosen[graph.dependents[arcs[place]]] === arcs[place]) return arcs[place];
  }
  return NO_ARC;
}

/** The root counts as standing before the first word, so its arcs can be crossed. */
export function arcsCross({ heads, dependents }: ArcGraph, a: number, b: number): boolean {
  // Negative for a word inside arc a, positive for one outside, and 0 for its ends.
  const headSide = (heads[b] - heads[a]) * (heads[b] - dependents[a]);
  const dependentSide = (dependents[b] - heads[a]) * (dependents[b] - dependents[a]);
  return (headSide < 0 && dependentSide > 0) || (headSide > 0 && dependentSide < 0);
}
