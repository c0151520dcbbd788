/**
 * What may decide a key: the facts about a match's words that conditions are made of. For `N -[amod]-> A` on "the very
 * first day", they include `A [NumType=Ord]`, `proj_size(A) >= 2` and `N -[det]-> Dep`.
 */
import { parseAttributes } from '../conllu/cell-lists';
import { isFilled } from '../conllu/row';
import { nameInRequests } from '../grew/features';
import { ANCHOR, type Edge, type Graph, type Node } from '../grew/graph';
import { MEASURES } from '../grew/graph-measures';
import type { Match } from '../grew/match';
import { isFeatureName } from '../grew/syntax/literals';

/** A fact about one of the request's nodes. */
export interface Factor {
  /**
   * - `feature`: the node has a `value` for `name`, which may be `upos`, `lemma` or one of FEATS.
   * - `atMost`, `atLeast`: its subtree has `value` words, punctuation aside.
   * - `relation`: it is attached as `relation`.
   * - `head`: its head, which is not one of the request's nodes, has a `value` for `name`.
   * - `dependent`: another word is its `relation`, and has a `value` for `name` if they are given.
   * - `before`: it comes before the node in the slot `value`.
   */
  readonly kind: 'feature' | 'atMost' | 'atLeast' | 'relation' | 'head' | 'dependent' | 'before';
  readonly slot: number;
  readonly relation?: string;
  readonly name?: string;
  readonly value?: string;
}

/** The nodes that a request names after these are not looked at. */
const MAX_EXPLAINED_NODES = 6;
/** Subtrees are told apart as having at most so many words, or more. */
const SIZES = [1, 2, 3, 4, 5, 6, 7, 9, 14];

export function factorsOf({ graph, nodes: matched }: Pick<Match, 'graph' | 'nodes'>): Factor[] {
  const described = matched.slice(0, MAX_EXPLAINED_NODES);
  const factors: Factor[] = [];
  for (const [slot, node] of described.entries()) {
    if (node === ANCHOR) continue;
    addFeatures(factors, slot, graph.nodes[node]);
    addSizes(factors, slot, MEASURES.get('proj_size')?.measure(graph, node, node) ?? 0);
    for (const edge of graph.incoming[node]) addHead(factors, slot, graph, edge, matched);
    for (const edge of graph.outgoing[node])
      if (!matched.includes(edge.target)) addDependent(factors, slot, graph, edge);
    for (const [other, later] of described.entries())
      if (node < later) factors.push({ kind: 'before', slot, value: String(other) });
  }
  return factors;
}

/** Open classes, of which a condition may list several values. */
export function isLexical({ kind, name }: Factor): boolean {
  return kind === 'feature' && (name === 'lemma' || name === 'form');
}

function addFeatures(factors: Factor[], slot: number, node: Node): void {
  const features = [
    { name: 'upos', value: node.upos },
    ...parseAttributes(node.feats).map(({ name, value }) => ({ name: nameInRequests(name), value })),
    { name: 'xpos', value: node.xpos },
    lexemeOf(node),
  ];
  for (const { name, value } of features)
    if (isFilled(value) && isFeatureName(name)) factors.push({ kind: 'feature', slot, name, value });
}

function addSizes(factors: Factor[], slot: number, size: number): void {
  for (const bound of SIZES) {
    factors.push(
      size <= bound
        ? { kind: 'atMost', slot, value: String(bound) }
        : { kind: 'atLeast', slot, value: String(bound + 1) },
    );
  }
}

function addHead(
  factors: Factor[],
  slot: number,
  graph: Graph,
  edge: Edge,
  matched: readonly number[],
): void {
  const { relation, isEnhanced } = edge.label;
  if (isEnhanced || relation === undefined) return;
  factors.push({ kind: 'relation', slot, relation });
  const { upos } = graph.nodes[edge.source];
  if (isFilled(upos) && !matched.includes(edge.source))
    factors.push({ kind: 'head', slot, name: 'upos', value: upos });
}

/** Function words, punctuation and question words show a clause's type. None of them has dependents of its own, as a rule. */
function addDependent(factors: Factor[], slot: number, graph: Graph, { label, target }: Edge): void {
  const { relation, isEnhanced } = label;
  if (isEnhanced || relation === undefined) return;
  const node = graph.nodes[target];
  const dependent = { kind: 'dependent', slot, relation } as const;
  factors.push(dependent);
  if (graph.outgoing[target].length === 0) factors.push({ ...dependent, ...lexemeOf(node) });
  if (!node.feats.includes('PronType=')) return;
  for (const { name, value } of parseAttributes(node.feats))
    if (name === 'PronType') factors.push({ ...dependent, name, value });
}

/** The form stands in where there is no lemma. */
function lexemeOf({ form, lemma }: Node): { name: string; value: string } {
  return isFilled(lemma) ? { name: 'lemma', value: lemma } : { name: 'form', value: form };
}
