/**
 * Stemma's additions to the language, by which the rows and charts of the report are requests: `gap_size(X)` and
 * `head_distance(X)`, and `gap_degree`, `edge_degree`, `ill_nested` and `sentence_length`, which read as metadata. With
 * `_no_punct` after its name, each measures the tree without its punctuation. They have no value unless the basic arcs
 * make a tree.
 */
import { signedDistance } from '../tree/distance';
import { findNonProjectiveArcs, measureProjectivity } from '../tree/projectivity';
import { headsAmong, isPunctuationMark } from '../tree/punctuation';
import { NO_HEAD, reachesRoot, ROOT, wordIds, type Heads, type WordId } from '../tree/tree';
import { ANCHOR, metadataOf, type Graph } from './graph';

export const NO_PUNCT_SUFFIX = '_no_punct';

interface BasicTree {
  /** By word ID, with the anchor at 0. */
  readonly nodes: readonly number[];
  readonly heads: Heads;
}

type TreeReader = (graph: Graph) => BasicTree | undefined;

const OF_TREES: Readonly<Record<string, (heads: Heads) => string | number>> = {
  gap_degree: (heads) => measureProjectivity(heads).gapDegree,
  edge_degree: (heads) => measureProjectivity(heads).edgeDegree,
  ill_nested: (heads) => (measureProjectivity(heads).isIllNested ? 'yes' : 'no'),
  sentence_length: (heads) => heads.length - 1,
};

const OF_WORDS: Readonly<Record<string, (heads: Heads, word: WordId) => number | undefined>> = {
  /** How many words between a word and its head the head does not dominate. It is 0 for a projective arc. */
  gap_size: (heads, word) =>
    findNonProjectiveArcs(heads).find(({ dependent }) => dependent === word)?.gap.length ?? 0,
  head_distance: (heads, word) => (heads[word] === ROOT ? undefined : signedDistance(heads, word)),
};

const TREE_MEASURES = inBothForms(OF_TREES, (measure, treeOf) => (graph: Graph) => {
  const tree = treeOf(graph);
  return tree && String(measure(tree.heads));
});

export const WORD_MEASURES = inBothForms(OF_WORDS, (measure, treeOf) => (graph: Graph, node: number) => {
  const tree = treeOf(graph);
  const word = tree?.nodes.indexOf(node) ?? ROOT;
  return tree && word > ROOT ? measure(tree.heads, word) : undefined;
});

/** Reads `meta.KEY`. A comment with that key goes before the measure. */
export function metadataReader(key: string): (graph: Graph) => string | undefined {
  const measure = TREE_MEASURES.get(key);
  return (graph) => metadataOf(graph, key) ?? measure?.(graph);
}

function inBothForms<Measure, Reader>(
  measures: Readonly<Record<string, Measure>>,
  readerOf: (measure: Measure, treeOf: TreeReader) => Reader,
): ReadonlyMap<string, Reader> {
  return new Map(
    Object.entries(measures).flatMap(([name, measure]) => [
      [name, readerOf(measure, basicTree)],
      [name + NO_PUNCT_SUFFIX, readerOf(measure, basicTreeWithoutPunctuation)],
    ]),
  );
}

function basicTree(graph: Graph): BasicTree | undefined {
  const nodes = graph.order.filter((node) => graph.nodes[node].kind !== 'empty-node');
  const heads = nodes.map((node) => {
    const edges = graph.incoming[node].filter(({ label }) => !label.isEnhanced);
    return edges.length === 1 ? nodes.indexOf(edges[0].source) : NO_HEAD;
  });
  return reachesRoot(heads) ? { nodes, heads } : undefined;
}

function basicTreeWithoutPunctuation(graph: Graph): BasicTree | undefined {
  const tree = basicTree(graph);
  if (!tree) return undefined;
  const kept = wordIds(tree.heads).filter((word) => {
    const { form, upos } = graph.nodes[tree.nodes[word]];
    const arc = graph.incoming[tree.nodes[word]].find(({ label }) => !label.isEnhanced);
    return !isPunctuationMark({ form, upos, deprel: arc?.label.text ?? '' });
  });
  if (kept.length === 0) return undefined;
  return { nodes: [ANCHOR, ...kept.map((word) => tree.nodes[word])], heads: headsAmong(tree.heads, kept) };
}
