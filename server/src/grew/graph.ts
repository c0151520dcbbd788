/**
 * A sentence as Grew sees it: an anchor before the first word, words and empty nodes in one order, and HEAD and DEPS
 * as one set of labelled edges. While rules work on it, it may be any graph.
 */
import { UNSPECIFIED, type Row } from '../conllu/row';
import { metadata, type Sentence } from '../conllu/sentence';
import { ROOT_RELATION } from '../conllu/universal';
import { SentenceGraph } from '../tree/graph';
import { NO_HEAD, ROOT } from '../tree/tree';
import { EMPTY_LABEL, parseEnhancedLabel, parseLabel, type Label } from './labels';

/** The cells as they were read. `featureReader` gives the features that they stand for. */
export interface Node extends Pick<Row, 'id' | 'form' | 'lemma' | 'upos' | 'xpos' | 'feats' | 'misc'> {
  readonly kind: 'anchor' | 'word' | 'empty-node' | 'added';
  /** In the sentence's block, from 0. The anchor and an added node have −1. */
  readonly line: number;
  /** Of a word in a multiword token: the token's form for its first word, and `_` for the others. */
  readonly tokenForm: string | undefined;
  /** The features that rules have set, or deleted, which leaves no value. */
  readonly changes: ReadonlyMap<string, string | undefined> | undefined;
}

/** The ends are indexes into `nodes`. */
export interface Edge {
  readonly source: number;
  readonly label: Label;
  readonly target: number;
}

/** It keeps no rows, so that a whole treebank's graphs can stay in memory. */
export interface Graph {
  readonly comments: Sentence['comments'];
  /** The anchor, the rows in their order, and the added nodes. A node keeps its index, even when it is deleted. */
  readonly nodes: readonly Node[];
  /** By node, sorted by target and label. */
  readonly outgoing: readonly (readonly Edge[])[];
  /** By node, sorted by source and label. */
  readonly incoming: readonly (readonly Edge[])[];
  /** The ordered nodes, from first to last. */
  readonly order: readonly number[];
  /** By node, its place in `order`, or `UNORDERED` or `DELETED`. */
  readonly positions: readonly number[];
}

export const ANCHOR = 0;
export const UNORDERED = -1;
export const DELETED = -2;
export const NO_EDGES: readonly Edge[] = [];

const _: string = UNSPECIFIED;
const BLANK_CELLS = { id: _, form: _, lemma: _, upos: _, xpos: _, feats: _, misc: _, line: -1 };
export const ADDED_NODE = nodeOf('added', BLANK_CELLS, undefined);
const ANCHOR_NODE = nodeOf('anchor', { ...BLANK_CELLS, id: '0', form: '__0__' }, undefined);

/** Nothing for a block with no words. An arc that cannot be made out is missing. */
export function graphOf(sentence: Sentence): Graph | undefined {
  if (sentence.words.length === 0) return undefined;
  const read = new SentenceGraph(sentence);
  const hasEmptyNodes = read.nodes.length > read.words.length;
  const inLineOrder = hasEmptyNodes ? read.nodes.toSorted((a, b) => a.row.line - b.row.line) : read.nodes;
  const tokenForms = tokenFormsOf(read);
  const isComposed = sentence.text.normalize('NFC') === sentence.text;

  const nodes = [ANCHOR_NODE];
  const order = [ANCHOR];
  const indexes = new Array<number>(inLineOrder.length + 1).fill(ANCHOR);
  for (const { row, position } of inLineOrder) {
    indexes[position] = nodes.length;
    order.push(nodes.length);
    const kind = row.kind === 'empty-node' ? row.kind : 'word';
    nodes.push(nodeOf(kind, isComposed ? row : composed(row), tokenForms.get(position)));
  }

  const outgoing = new Array<readonly Edge[]>(nodes.length).fill(NO_EDGES);
  const incoming = outgoing.slice();
  const add = (head: number, label: Label, target: number): void => {
    if (head === NO_HEAD) return;
    const edge = { source: indexes[head], label, target };
    outgoing[edge.source] = withEdge(outgoing[edge.source], edge);
    incoming[target] = withEdge(incoming[target], edge);
  };
  for (const node of inLineOrder) {
    const { row, position } = node;
    const target = indexes[position];
    if (position < read.heads.length)
      add(read.heads[position], basicLabel(row, read.heads[position]), target);
    if (row.deps === UNSPECIFIED) continue;
    for (const { head, relation } of node.deps) add(head, parseEnhancedLabel(relation), target);
  }
  return { comments: sentence.comments, nodes, outgoing, incoming, order, positions: order };
}

export function metadataOf(graph: Graph, key: string): string | undefined {
  return metadata(graph, key)?.normalize('NFC');
}

/** A sorted list of one node's edges with one more, or the same list if it has that edge. */
export function withEdge(edges: readonly Edge[], edge: Edge): readonly Edge[] {
  // The shortest lists are the most, and a literal is much quicker than `toSpliced`.
  if (edges.length === 0) return [edge];
  if (edges.length === 1 && !isSameEdge(edges[0], edge))
    return compareEdges(edges[0], edge) > 0 ? [edge, edges[0]] : [edges[0], edge];
  let at = edges.length;
  while (at > 0 && compareEdges(edges[at - 1], edge) > 0) at--;
  return at > 0 && isSameEdge(edges[at - 1], edge) ? edges : edges.toSpliced(at, 0, edge);
}

export function isSameEdge(a: Edge, b: Edge): boolean {
  return a.source === b.source && a.target === b.target && a.label === b.label;
}

function compareEdges(a: Edge, b: Edge): number {
  return a.source - b.source || a.target - b.target || Number(a.label.sortKey > b.label.sortKey);
}

function basicLabel({ deprel }: Row, head: number): Label {
  if (deprel !== UNSPECIFIED) return parseLabel(deprel);
  return head === ROOT ? parseLabel(ROOT_RELATION) : EMPTY_LABEL;
}

type Cells = typeof BLANK_CELLS;

function nodeOf(kind: Node['kind'], cells: Cells, tokenForm: string | undefined): Node {
  const { id, line, form, lemma, upos, xpos, feats, misc } = cells;
  return { kind, id, line, form, lemma, upos, xpos, feats, misc, tokenForm, changes: undefined };
}

/** An accent matches whether it was typed as part of its letter or after it. */
function composed(row: Row): Cells {
  const [form, lemma, xpos, feats, misc] = [row.form, row.lemma, row.xpos, row.feats, row.misc].map((cell) =>
    cell.normalize('NFC'),
  );
  return { ...row, form, lemma, xpos, feats, misc };
}

function tokenFormsOf({ multiwordTokens }: SentenceGraph): Map<number, string> {
  const forms = new Map<number, string>();
  for (const { row, words } of multiwordTokens) {
    const form = escapeUnderscore(row.form.normalize('NFC'));
    words.forEach(({ position }, index) => forms.set(position, index === 0 ? form : UNSPECIFIED));
  }
  return forms;
}

/** In `textform` a plain `_` means that the word goes on with the token before it. */
export const ESCAPED_UNDERSCORE = 'UNDERSCORE';

export function escapeUnderscore(form: string): string {
  return form === UNSPECIFIED ? ESCAPED_UNDERSCORE : form;
}
