/** Changing arcs in a draft, with the enhanced graph kept in step. */
import { baseRelation, UNSPECIFIED } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import { isAttached, nodesOf, ROOT_ID, wordsOf, type DraftRow, type Reference } from './draft';

export const ROOT_RELATION = 'root';

/** Relations that the enhanced graph extends with a case marker (`obl:at`). The marker holds within a group. */
const MARKED_RELATIONS = [
  ['obl', 'nmod'],
  ['acl', 'advcl'],
];

/** What a scheme calls an arc whose kind is not known. */
export function unknownRelation(scheme: Scheme): string {
  return scheme === 'sud' ? 'unk' : 'dep';
}

export function hasEnhancedGraph(rows: readonly DraftRow[]): boolean {
  return rows.some((row) => row.deps.length > 0);
}

/** Sets the basic arc, and moves the enhanced one that mirrored it. Other enhanced arcs stay. */
export function attach(word: DraftRow, head: Reference, deprel: string): void {
  const old = word.deprel;
  const mirror = word.deps.find(
    (dependency) =>
      dependency.head === word.head && `${dependency.relation}:`.startsWith(`${baseRelation(old)}:`),
  );
  word.head = head;
  word.deprel = deprel;
  if (!mirror) return;
  const others = word.deps.filter((dependency) => dependency !== mirror);
  const relation = enhancedRelation(mirror.relation, old, deprel);
  word.deps = isLabelled(word) ? [...others, { head, relation }] : others;
}

/** In a sentence with an enhanced graph, gives each node that the root does not reach an arc that it does. */
export function connectEnhancedGraph(rows: readonly DraftRow[], scheme: Scheme): void {
  const nodes = nodesOf(rows);
  const dependents = enhancedDependentsOf(nodes);
  const reached = new Set<Reference>();
  const reach = (start: Reference): void => {
    const pending = [start];
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      if (reached.has(node)) continue;
      reached.add(node);
      for (const dependent of dependents.get(node) ?? []) pending.push(dependent);
    }
  };
  const connect = (node: DraftRow, head: Reference, relation: string): void => {
    node.deps = [...node.deps, { head, relation }];
    reach(node);
  };
  reach(ROOT_ID);
  const words = wordsOf(rows).filter(isLabelled);
  // From the top down, since one new arc may bring a whole subtree within reach.
  const cutOff = (word: DraftRow): boolean => !reached.has(word) && reached.has(word.head);
  for (let word = words.find(cutOff); word; word = words.find(cutOff)) connect(word, word.head, word.deprel);
  // Below a head that is not attached yet, a word can only mirror its basic arc.
  for (const word of words)
    if (word.deps.length === 0) word.deps = [{ head: word.head, relation: word.deprel }];
  const root = words.find((word) => word.head === ROOT_ID);
  if (!root || words.length < wordsOf(rows).length) return;
  for (const node of nodes) {
    if (node.kind === 'empty-node' && !reached.has(node)) connect(node, root, unknownRelation(scheme));
  }
}

function enhancedDependentsOf(nodes: readonly DraftRow[]): Map<Reference, DraftRow[]> {
  const dependents = new Map<Reference, DraftRow[]>();
  for (const node of nodes) {
    for (const { head } of node.deps) {
      if (!dependents.get(head)?.push(node)) dependents.set(head, [node]);
    }
  }
  return dependents;
}

function isLabelled(word: DraftRow): boolean {
  return isAttached(word) && word.deprel !== UNSPECIFIED && word.deprel !== '';
}

function enhancedRelation(enhanced: string, oldDeprel: string, newDeprel: string): string {
  if (oldDeprel === newDeprel) return enhanced;
  const keepsMarker = MARKED_RELATIONS.some(
    (group) => group.includes(oldDeprel) && group.includes(newDeprel),
  );
  return keepsMarker ? newDeprel + enhanced.slice(oldDeprel.length) : newDeprel;
}
