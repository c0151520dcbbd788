/** Changing arcs in a draft, with the enhanced graph kept in step. */
import { baseRelation, UNSPECIFIED } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import { isFunctionRelation } from '../conllu/universal';
import { isAttached, type DraftRow, type Reference } from './draft';
import type { Refusal } from './result';

/** Relations that the enhanced graph extends with a case marker (`obl:at`). The marker holds within a group. */
const MARKED_RELATIONS = [
  ['obl', 'nmod'],
  ['acl', 'advcl'],
];

/** What a scheme calls an arc whose kind is not known. */
export function unknownRelation(scheme: Scheme): string {
  return scheme === 'sud' ? 'unk' : 'dep';
}

/** The relation of a word whose part in the sentence is not known. */
export function placeholderRelation({ upos }: DraftRow, scheme: Scheme): string {
  return upos === 'PUNCT' && scheme !== 'other' ? 'punct' : unknownRelation(scheme);
}

/** The word, or the nearest above it that may take any dependent: in UD no function word, and in SUD no punctuation. */
export function contentWordAt(word: DraftRow, scheme: Scheme): DraftRow {
  const isLeaf = ({ deprel }: DraftRow): boolean =>
    scheme === 'ud' ? isFunctionRelation(deprel) : deprel === 'punct';
  const path = new Set([word]);
  for (const above of path) {
    if (!isLeaf(above) || typeof above.head === 'string') return above;
    path.add(above.head);
  }
  return word;
}

export function refuseRelation(relation: string): Refusal | undefined {
  return /^[^\s|]+$/.test(relation)
    ? undefined
    : { refusal: 'A relation cannot be empty, or hold a space or a “|”.' };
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

/** Whatever depended on a row that is going away comes to depend on `newHead`. */
export function moveDependents(rows: readonly DraftRow[], oldHead: DraftRow, newHead: Reference): void {
  for (const row of rows) {
    if (row.head === oldHead) row.head = newHead === row ? UNSPECIFIED : newHead;
    row.deps = row.deps.flatMap((dependency) => {
      if (dependency.head !== oldHead) return [dependency];
      return typeof newHead === 'string' || newHead === row ? [] : [{ ...dependency, head: newHead }];
    });
  }
}

/** The candidate that is best fit to head the others: no punctuation, and then the one with the most dependents. */
export function bestHeadAmong(
  candidates: readonly DraftRow[],
  rows: readonly DraftRow[],
): DraftRow | undefined {
  const dependents = new Map<Reference, number>();
  for (const { head } of rows) dependents.set(head, (dependents.get(head) ?? 0) + 1);
  const strength = (word: DraftRow): number => (word.deprel === 'punct' ? -1 : (dependents.get(word) ?? 0));
  return candidates.toSorted((a, b) => strength(b) - strength(a)).at(0);
}

export function isLabelled(word: DraftRow): boolean {
  return isAttached(word) && word.deprel !== UNSPECIFIED && word.deprel !== '';
}

function enhancedRelation(enhanced: string, oldDeprel: string, newDeprel: string): string {
  if (oldDeprel === newDeprel) return enhanced;
  const keepsMarker = MARKED_RELATIONS.some(
    (group) => group.includes(oldDeprel) && group.includes(newDeprel),
  );
  return keepsMarker ? newDeprel + enhanced.slice(oldDeprel.length) : newDeprel;
}
