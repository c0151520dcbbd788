import { UNSPECIFIED, type Row } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import type { Sentence } from '../conllu/sentence';
import { isRootRelation, ROOT_RELATION } from '../conllu/universal';
import { needsSingleRoot } from '../tree/tree';
import { nameOf } from '../wording/forms';
import { attach, refuseRelation, unknownRelation } from './arcs';
import { dominates, ROOT_ID, wordsOf, type DraftRow, type Reference } from './draft';
import { watchEnhancedGraph } from './enhanced-graph';
import { isRefusal, type EditResult, type Refusal } from './result';
import { editSentence } from './write';

/** A head or a relation that is left out stays as it is. */
export interface NewAttachment {
  /** An ID as the sentence writes it; `0` for the root, `_` for no head. */
  readonly head?: string;
  readonly deprel?: string;
}

/**
 * Gives a word another head, another relation, or both. Head `0` or the relation `root` makes it the root; where
 * the scheme allows only one, the former root comes to depend on it.
 */
export function reattach(sentence: Sentence, row: Row, to: NewAttachment, scheme: Scheme): EditResult {
  return reattachAll(sentence, [[row, to]], scheme);
}

/** Several `reattach` in turn, as one edit. If one is refused, all are. */
export function reattachAll(
  sentence: Sentence,
  arcs: readonly (readonly [Row, NewAttachment])[],
  scheme: Scheme,
): EditResult {
  return editSentence(sentence, (draft) => {
    const reconnect = watchEnhancedGraph(draft.rows, scheme);
    for (const [row, to] of arcs) {
      const refusal = refuseHeadless(row) ?? setArc(draft.rows, draft.rowFor(row), to, scheme);
      if (refusal) return refusal;
    }
    reconnect(draft.rows);
    return undefined;
  });
}

function setArc(
  rows: readonly DraftRow[],
  word: DraftRow,
  to: NewAttachment,
  scheme: Scheme,
): Refusal | undefined {
  const malformed = to.deprel === undefined ? undefined : refuseRelation(to.deprel);
  if (malformed) return malformed;
  const hasOneRoot = needsSingleRoot(scheme);
  const asksForRoot = hasOneRoot && to.deprel !== undefined && isRootRelation(to.deprel);
  const id = to.head ?? (asksForRoot ? ROOT_ID : undefined);
  const head = id === undefined ? word.head : findHead(wordsOf(rows), id);
  if (typeof head !== 'string' && isRefusal(head)) return head;
  if (hasOneRoot && to.deprel !== undefined && asksForRoot !== (head === ROOT_ID)) {
    return { refusal: 'The root has the relation “root”, and no other word does.' };
  }
  if (id !== undefined && typeof head !== 'string' && dominates(rows, word, head))
    return refuseCycle(word, head);
  if (head === ROOT_ID && id !== undefined) makeRoot(rows, word, to.deprel, scheme);
  else {
    const wasRoot = id !== undefined && isRootRelation(word.deprel);
    const fallback = head === UNSPECIFIED ? UNSPECIFIED : unknownRelation(scheme);
    attach(word, head, to.deprel ?? (wasRoot ? fallback : word.deprel));
  }
  return undefined;
}

/** The word takes its head's place and relation, and the head takes the word's. Their dependents stay theirs. */
export function swapWithHead(sentence: Sentence, row: Row, scheme: Scheme): EditResult {
  return editSentence(sentence, ({ rows, rowFor }) => {
    const word = rowFor(row);
    const { head, deprel } = word;
    if (word.kind !== 'word' || typeof head === 'string')
      return { refusal: `${nameOf(word)} has no head word to swap with.` };
    if (dominates(rows, word, head))
      return { refusal: `${nameOf(word)} is in a cycle. Give it another head first.` };
    const reconnect = watchEnhancedGraph(rows, scheme);
    attach(word, head.head, head.deprel);
    attach(head, word, deprel);
    reconnect(rows);
    return undefined;
  });
}

/** The one row with this ID, or `0` or `_` as they are. Unlike `Draft.resolve`, it guesses nothing of an ID that is typed now. */
export function findHead(candidates: readonly DraftRow[], id: string): Reference | Refusal {
  if (id === ROOT_ID || id === UNSPECIFIED) return id;
  const matches = candidates.filter((candidate) => candidate.id === id);
  if (matches.length > 1) return { refusal: `Several words have the ID ${id}. Renumber the sentence first.` };
  return matches.at(0) ?? { refusal: `This sentence has no word ${id}.` };
}

function refuseHeadless(row: Row): Refusal | undefined {
  if (row.columns.index.HEAD < 0) return { refusal: 'This file has no HEAD column.' };
  const isWord = row.kind === 'word' || row.kind === 'unknown';
  return isWord ? undefined : { refusal: `${nameOf(row)} is no word, and only words have a head.` };
}

function makeRoot(
  rows: readonly DraftRow[],
  word: DraftRow,
  deprel: string | undefined,
  scheme: Scheme,
): void {
  if (!needsSingleRoot(scheme)) {
    attach(word, ROOT_ID, deprel ?? word.deprel);
    return;
  }
  for (const other of wordsOf(rows)) {
    if (other === word || other.head !== ROOT_ID) continue;
    attach(other, word, isRootRelation(other.deprel) ? unknownRelation(scheme) : other.deprel);
  }
  attach(word, ROOT_ID, deprel ?? (isRootRelation(word.deprel) ? word.deprel : ROOT_RELATION));
}

function refuseCycle(word: DraftRow, head: DraftRow): Refusal {
  if (word === head) return { refusal: `${nameOf(word)} cannot be its own head.` };
  return { refusal: `That would make a cycle: ${nameOf(head)} depends on ${nameOf(word)}.` };
}
