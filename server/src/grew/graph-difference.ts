import { featureReader } from './features';
import { DELETED, isSameEdge, type Edge, type Graph } from './graph';

/** Characters below any text, so that joined lists sort as lists do. Those of a label's `sortKey` come next. */
const [BETWEEN_PARTS, BETWEEN_ITEMS, BETWEEN_FIELDS] = ['\x00', '\x01', '\x02'];

/**
 * How a graph differs from the one that rewriting started with. Equal graphs give equal text, and the least text is
 * that of the graph that Grew's `Pick` takes.
 */
export function differenceKey(original: Graph, graph: Graph): string {
  const deleted = [...graph.positions.keys()].filter((node) => graph.positions[node] === DELETED);
  const edges = [...edgesOnlyIn(graph, original, 'added'), ...edgesOnlyIn(original, graph, 'deleted')];
  const features = graph.nodes.flatMap((node, index) => {
    const before = original.nodes.at(index);
    const changes = graph.positions[index] === DELETED ? [] : [...(node.changes ?? [])];
    return changes
      .filter(([name, value]) => value !== (before && featureReader(name)(before)))
      .map(([name, value]) =>
        [sortable(index), name, value === undefined ? '' : `=${value}`].join(BETWEEN_FIELDS),
      );
  });
  return [
    deleted.map(sortable),
    graph.order.map(sortable),
    edges.sort(),
    features.sort(),
    [sortable(graph.nodes.length)],
  ]
    .map((items) => items.join(BETWEEN_ITEMS))
    .join(BETWEEN_PARTS);
}

function edgesOnlyIn(graph: Graph, other: Graph, change: string): string[] {
  const isMissing = (edge: Edge): boolean =>
    !other.incoming.at(edge.target)?.some((each) => isSameEdge(each, edge));
  return graph.incoming
    .flatMap((edges, node) => (edges === other.incoming.at(node) ? [] : edges.filter(isMissing)))
    .map(({ source, label, target }) =>
      [sortable(source), label.sortKey, sortable(target), change].join(BETWEEN_FIELDS),
    );
}

function sortable(node: number): string {
  return String(node).padStart(5, '0');
}
