/**
 * Stemma's additions to the language, by which the rows of the report are requests: `gap_size(X)`, and `gap_degree`,
 * `edge_degree` and `ill_nested`, which read as metadata. They have no value unless the basic arcs make a tree.
 */
import { findNonProjectiveArcs, measureProjectivity, type Projectivity } from '../tree/projectivity';
import { NO_HEAD, reachesRoot, type Heads } from '../tree/tree';
import { metadataOf, type Graph } from './graph';

const OF_TREES = new Map<string, (projectivity: Projectivity) => string>([
  ['gap_degree', ({ gapDegree }) => String(gapDegree)],
  ['edge_degree', ({ edgeDegree }) => String(edgeDegree)],
  ['ill_nested', ({ isIllNested }) => (isIllNested ? 'yes' : 'no')],
]);

/** Reads `meta.KEY`. A comment with that key goes before the measure. */
export function metadataReader(key: string): (graph: Graph) => string | undefined {
  const measure = OF_TREES.get(key);
  return (graph) => {
    const written = metadataOf(graph, key);
    if (written !== undefined || !measure) return written;
    const heads = headsOf(graph, wordsOf(graph));
    return heads && measure(measureProjectivity(heads));
  };
}

/** How many words between a word and its head the head does not dominate. It is 0 for a projective arc. */
export function gapSize(graph: Graph, node: number): number | undefined {
  const words = wordsOf(graph);
  const heads = headsOf(graph, words);
  if (!heads || words.indexOf(node) < 1) return undefined;
  return findNonProjectiveArcs(heads).find(({ dependent }) => words[dependent] === node)?.gap.length ?? 0;
}

/** The nodes by word ID, with the anchor at 0. */
function wordsOf({ order, nodes }: Graph): number[] {
  return order.filter((node) => nodes[node].kind !== 'empty-node');
}

function headsOf({ incoming }: Graph, words: readonly number[]): Heads | undefined {
  const heads = words.map((node) => {
    const edges = incoming[node].filter(({ label }) => !label.isEnhanced);
    return edges.length === 1 ? words.indexOf(edges[0].source) : NO_HEAD;
  });
  return reachesRoot(heads) ? heads : undefined;
}
