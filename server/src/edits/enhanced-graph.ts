/** UD wants every node of an enhanced graph within reach of the root. Edits must not cut one off. */
import type { Scheme } from '../conllu/scheme';
import { isLabelled, unknownRelation } from './arcs';
import { nodesOf, ROOT_ID, wordsOf, type DraftRow, type Reference } from './draft';

export function hasEnhancedArcs(rows: readonly DraftRow[]): boolean {
  return rows.some((row) => row.deps.length > 0);
}

/** The nodes that no path of enhanced dependencies leads to from the root. */
export function unreachableNodes(rows: readonly DraftRow[]): DraftRow[] {
  const reached = reachableNodes(rows);
  return nodesOf(rows).filter((node) => !reached.has(node));
}

/** The root, and the nodes that a path leads to from it. */
function reachableNodes(rows: readonly DraftRow[]): Set<Reference> {
  const dependents = new Map<Reference, DraftRow[]>();
  for (const node of nodesOf(rows)) {
    for (const { head } of node.deps) if (!dependents.get(head)?.push(node)) dependents.set(head, [node]);
  }
  // A set's iterator also visits what is added on the way.
  const reached = new Set<Reference>([ROOT_ID]);
  for (const head of reached) for (const dependent of dependents.get(head) ?? []) reached.add(dependent);
  return reached;
}

/**
 * Keeps the enhanced graph connected through an edit: call this before the edit, and its result after it. Each node
 * that the edit cut off, and each word that it newly attached, gets its basic arc as an enhanced one. What was wrong
 * before is left for the annotator.
 */
export function watchEnhancedGraph(
  before: readonly DraftRow[],
  scheme: Scheme,
): (after: readonly DraftRow[]) => void {
  if (!hasEnhancedArcs(before)) return () => undefined;
  const wasUnreachable = new Set(unreachableNodes(before));
  const wasLabelled = new Set(before.filter(isLabelled));
  return (after) => {
    for (const word of after) {
      if (word.deps.length === 0 && isLabelled(word) && !wasLabelled.has(word)) mirrorBasicArc(word);
    }
    while (reconnectOne(after, wasUnreachable, scheme));
  };
}

/** Copies the basic tree to DEPS, unless the sentence has an enhanced graph already. */
export function startEnhancedGraph(rows: readonly DraftRow[]): void {
  if (!hasEnhancedArcs(rows)) wordsOf(rows).filter(isLabelled).forEach(mirrorBasicArc);
}

export function mirrorBasicArc(word: DraftRow): void {
  word.deps = [...word.deps, { head: word.head, relation: word.deprel }];
}

/**
 * Reconnects one node, and says whether it did. Nodes are taken from the top, since one arc may bring a whole subtree
 * within reach.
 */
function reconnectOne(rows: readonly DraftRow[], ignored: ReadonlySet<DraftRow>, scheme: Scheme): boolean {
  // Only an arc from within reach brings a node nearer. A faulty HEAD may name a row that is no node here.
  const reached = reachableNodes(rows);
  const nodes = nodesOf(rows).filter((node) => !reached.has(node) && !ignored.has(node));
  const word = nodes.find((node) => isLabelled(node) && reached.has(node.head));
  if (word) {
    mirrorBasicArc(word);
    return true;
  }
  const emptyNode = nodes.find((node) => node.kind === 'empty-node');
  const root = rows.find((row) => row.head === ROOT_ID && reached.has(row));
  if (!emptyNode || !root) return false;
  emptyNode.deps = [...emptyNode.deps, { head: root, relation: unknownRelation(scheme) }];
  return true;
}
