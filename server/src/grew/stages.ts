/** The loops of a search. Like Grew, they try the later node first. `others` are the slots that a node must differ from. */
import type { LabelTest } from './feature-tests';
import { DELETED } from './graph';
import type { Search, Stage } from './match';

/** An edge of a pattern, or one direction of `X < Y`. The ends are slots. */
export interface Link {
  readonly source: number;
  readonly target: number;
  /** Orders the links between the same two nodes. */
  readonly rank: string;
  /** The slot of a named edge. */
  readonly edge?: number;
  /** An edge has `fits`. Otherwise the target's position is that of the source plus `offset`. */
  readonly fits?: LabelTest;
  readonly offset?: number;
}

export function tryEveryNode(slot: number, others: readonly number[]): Stage {
  return (next) => (search) => {
    const { positions } = search.graph;
    search.budget.spend(positions.length);
    for (let node = positions.length - 1; node >= 0; node--)
      if (positions[node] !== DELETED && bind(search, slot, node, others) && next(search)) return true;
    return false;
  };
}

/** Binds the source of an edge whose target is bound, to each node once. The edge itself is checked later. */
export function tryHeads({ source, target, fits }: Link, others: readonly number[]): Stage {
  return (next) => (search) => {
    const edges = search.graph.incoming[search.nodes[target]];
    search.budget.spend(edges.length);
    for (let at = edges.length - 1, tried = -1; at >= 0; at--) {
      if (edges[at].source === tried || !fits?.(edges[at].label)) continue;
      tried = edges[at].source;
      if (bind(search, source, tried, others) && next(search)) return true;
    }
    return false;
  };
}

/** Binds the target of a link whose source is bound. */
export function followLink(
  { source, target, edge, fits, offset = 0 }: Link,
  others: readonly number[],
): Stage {
  if (!fits) {
    return (next) => (search) => {
      const node = neighbour(search, source, offset);
      return node !== undefined && bind(search, target, node, others) && next(search);
    };
  }
  return (next) => (search) => {
    const edges = search.graph.outgoing[search.nodes[source]];
    search.budget.spend(edges.length);
    for (let at = edges.length - 1; at >= 0; at--) {
      if (!fits(edges[at].label) || !bind(search, target, edges[at].target, others)) continue;
      if (edge !== undefined) search.edges[edge] = edges[at];
      if (next(search)) return true;
    }
    return false;
  };
}

/** For a link whose ends are both bound. */
export function checkLink({ source, target, edge, fits, offset = 0 }: Link): Stage {
  if (!fits)
    return (next) => (search) => neighbour(search, source, offset) === search.nodes[target] && next(search);
  return (next) => (search) => {
    const edges = search.graph.incoming[search.nodes[target]];
    search.budget.spend(edges.length);
    for (const candidate of edges) {
      if (candidate.source !== search.nodes[source] || !fits(candidate.label)) continue;
      if (edge === undefined) return next(search);
      search.edges[edge] = candidate;
      if (next(search)) return true;
    }
    return false;
  };
}

function neighbour(
  { graph: { order, positions }, nodes }: Search,
  slot: number,
  offset: number,
): number | undefined {
  const position = positions[nodes[slot]];
  return position < 0 || position + offset < 0 ? undefined : order.at(position + offset);
}

function bind({ nodes }: Search, slot: number, node: number, others: readonly number[]): boolean {
  for (const other of others) if (nodes[other] === node) return false;
  nodes[slot] = node;
  return true;
}
