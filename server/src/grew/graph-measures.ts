/** What requests and keys ask of a graph's shape. It may have cycles, several heads and unordered nodes. */
import { setOf } from '../conllu/universal';
import { DELETED, type Edge, type Graph } from './graph';
import type { StepBudget } from './limits';
import { WORD_MEASURES } from './tree-measures';

/** The left and right end, as positions. */
export type Extent = readonly [left: number, right: number];

const PUNCTUATION = setOf('punct');
const OUTSIDE_CONSTITUENT = setOf('punct discourse vocative parataxis conj appos orphan list reparandum');

type Measure = (graph: Graph, first: number, second: number) => number | undefined;

/** The functions of the language, such as `length(X,Y)`. */
export const MEASURES: ReadonlyMap<string, { readonly arity: number; readonly measure: Measure }> = new Map([
  ['delta', { arity: 2, measure: delta }],
  ['length', { arity: 2, measure: length }],
  ['proj_size', { arity: 1, measure: (graph, node) => countedIn(projection(graph, node, PUNCTUATION)) }],
  [
    'constituent_size',
    { arity: 1, measure: (graph, node) => countedIn(projection(graph, node, OUTSIDE_CONSTITUENT)) },
  ],
  ['cont_proj_size', { arity: 1, measure: continuousProjectionSize }],
  ['height', { arity: 1, measure: height }],
  ...Array.from(WORD_MEASURES, ([name, measure]) => [name, { arity: 1, measure }] as const),
]);

/** The conditions of `global`. They look at the basic edges only. */
export const SHAPES: ReadonlyMap<string, (graph: Graph) => boolean> = new Map(
  Object.entries({ projective: isProjective, tree: isTree, forest: isForest, cyclic: isCyclic }).flatMap(
    ([name, test]) => [
      [`is_${name}`, test] as const,
      [`is_not_${name}`, (graph: Graph) => !test(graph)] as const,
    ],
  ),
);

export function delta({ positions }: Graph, from: number, to: number): number | undefined {
  return positions[from] < 0 || positions[to] < 0 ? undefined : positions[to] - positions[from];
}

export function length(graph: Graph, from: number, to: number): number | undefined {
  const signed = delta(graph, from, to);
  return signed === undefined ? undefined : Math.abs(signed);
}

export function extentOf({ positions }: Graph, { source, target }: Edge): Extent | undefined {
  const left = Math.min(positions[source], positions[target]);
  return left < 0 ? undefined : [left, Math.max(positions[source], positions[target])];
}

/** Where the first lies, seen from the second. Of two equal extents, each is around the other. */
export function placing(
  [left, right]: Extent,
  [otherLeft, otherRight]: Extent,
): 'apart' | 'around' | 'inside' | 'crossing' {
  if (right <= otherLeft || otherRight <= left) return 'apart';
  if (left <= otherLeft && otherRight <= right) return 'around';
  return otherLeft <= left && right <= otherRight ? 'inside' : 'crossing';
}

/** By any edges, the enhanced ones too. A node dominates itself. */
export function reachesByEdges(
  { incoming }: Graph,
  ancestor: number,
  node: number,
  budget: StepBudget,
): boolean {
  const reached = new Set([node]);
  for (const below of reached) {
    if (below === ancestor) return true;
    budget.spend(1 + incoming[below].length);
    for (const { source } of incoming[below]) reached.add(source);
  }
  return false;
}

function basic(edges: readonly Edge[]): Edge[] {
  return edges.filter(({ label }) => !label.isEnhanced);
}

function isLeftOut({ label }: Edge, relations: ReadonlySet<string>): boolean {
  const relation = label.features.get('1');
  return relation === undefined || relations.has(relation);
}

/** A node and those below it, each with whether it counts. Punctuation further down fills gaps, and does not count. */
function projection(graph: Graph, top: number, leftOutAtTop: ReadonlySet<string>): Map<number, boolean> {
  const members = new Map([[top, true]]);
  for (const [node, counts] of members) {
    for (const edge of basic(graph.outgoing[node])) {
      if (members.has(edge.target) || (node === top && isLeftOut(edge, leftOutAtTop))) continue;
      members.set(edge.target, counts && !isLeftOut(edge, PUNCTUATION));
    }
  }
  return members;
}

function countedIn(members: ReadonlyMap<number, boolean>): number {
  return [...members.values()].filter(Boolean).length;
}

function continuousProjectionSize(graph: Graph, node: number): number | undefined {
  const { order, positions } = graph;
  if (positions[node] < 0) return undefined;
  const members = projection(graph, node, PUNCTUATION);
  let [left, right] = [positions[node], positions[node]];
  while (members.has(order[left - 1])) left--;
  while (members.has(order[right + 1])) right++;
  return order.slice(left, right + 1).filter((member) => members.get(member)).length;
}

function height(graph: Graph, top: number): number {
  const depths = new Map([[top, 1]]);
  for (const [node, depth] of depths) {
    for (const edge of basic(graph.outgoing[node]))
      if (!depths.has(edge.target) && !isLeftOut(edge, PUNCTUATION)) depths.set(edge.target, depth + 1);
  }
  return Math.max(...depths.values());
}

function isProjective(graph: Graph): boolean {
  const extents = basic(graph.outgoing.flat()).flatMap((edge) => {
    const extent = extentOf(graph, edge);
    return extent ? [extent] : [];
  });
  // The right ends of the edges that pass over the current position, the innermost last.
  const open: number[] = [];
  for (const [left, right] of extents.sort((a, b) => a[0] - b[0] || b[1] - a[1])) {
    while (open.length > 0 && open[open.length - 1] <= left) open.pop();
    if (open.length > 0 && open[open.length - 1] < right) return false;
    open.push(right);
  }
  return true;
}

function headCounts({ incoming }: Graph): number[] {
  return incoming.map((edges) => basic(edges).length);
}

/** Takes away nodes that have no head left. A cycle is what cannot be taken away. */
export function isCyclic(graph: Graph): boolean {
  const heads = headCounts(graph);
  const free = [...heads.keys()].filter((node) => heads[node] === 0);
  for (const node of free)
    for (const { target } of basic(graph.outgoing[node])) if (--heads[target] === 0) free.push(target);
  return free.length < heads.length;
}

function isForest(graph: Graph): boolean {
  return headCounts(graph).every((count) => count <= 1) && !isCyclic(graph);
}

/** An empty node has no basic head, so a sentence with one is no tree. */
function isTree(graph: Graph): boolean {
  const roots = headCounts(graph).filter((count, node) => count === 0 && graph.positions[node] !== DELETED);
  return roots.length === 1 && isForest(graph);
}
