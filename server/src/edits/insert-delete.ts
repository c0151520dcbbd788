import { UNSPECIFIED } from '../conllu/row';
import { nameOf } from '../wording/forms';
import { attach, bestHeadAmong, moveDependents } from './arcs';
import { hasSpaceAfter, joinFeatures, splitList } from '../conllu/cell-lists';
import { indexAfter, newRow, removeRow, ROOT_ID, wordsOf, type Draft, type DraftRow } from './draft';
import { moveMiscToWords, noteValues } from './misc';
import { annotateNewWord, type NewWordContext } from './new-words';
import { refuseNonWord, type Refusal } from './result';
import {
  multiwordTokenOf,
  NO_SPACE,
  ONE_SPACE,
  refuseForm,
  setSpacing,
  spacingOf,
  tokensOf,
} from './surface';

export interface NewWord {
  readonly form: string;
  readonly side: 'before' | 'after';
}

/** The relations that join the later words of a name, an expression or a coordination to its first. */
const LATER_PART = /^(conj|fixed|flat|goeswith)\b/;
const OPENING_MARK = /^[\p{Ps}\p{Pi}¿¡]$/u;
const CLOSING_MARK = /^[\p{Pe}\p{Pf}\p{Terminal_Punctuation}…]+$/u;
const STRAIGHT_QUOTE = /^["']$/;

/** Between two words of a multiword token, the new word joins the token, whose spelling stays. */
export function insertWord(
  { rows }: Draft,
  target: DraftRow,
  { form, side }: NewWord,
  context: NewWordContext,
): DraftRow | Refusal {
  const neighbour = target.covers.at(side === 'before' ? 0 : -1) ?? target;
  const refusal = refuseForm(form) ?? refuseNonWord(neighbour);
  if (refusal) return refusal;
  const word = newRow('word', { form });
  const token = multiwordTokenOf(rows, neighbour);
  const place = token ? token.covers.indexOf(neighbour) + (side === 'after' ? 1 : 0) : 0;
  const joinsToken = token && place > 0 && place < token.covers.length;
  if (joinsToken) token.covers = token.covers.toSpliced(place, 0, word);
  const next = joinsToken ? neighbour : (token ?? neighbour);
  rows.splice(side === 'after' ? indexAfter(rows, neighbour) : rows.indexOf(next), 0, word);
  annotateNewWord(rows, word, neighbour, context);
  if (!joinsToken) spaceAfterInsertion(tokensOf(rows), word, side);
  return word;
}

/**
 * A deleted word's dependents go to its head. But the first word of a name or a coordination leaves its place to the
 * next, and the root to one of its dependents.
 */
export function deleteWord(draft: Draft, word: DraftRow): DraftRow | Refusal {
  const { rows } = draft;
  const refusal = refuseNonWord(word);
  if (refusal) return refusal;
  const words = wordsOf(rows);
  if (words.length === 1)
    return { refusal: `${nameOf(word)} is the only word. Delete the sentence's lines.` };
  const dependents = words.filter((other) => other.head === word);
  const nextPart = dependents.find(
    (other) => other !== word && LATER_PART.test(other.deprel) && other !== word.head,
  );
  const successor = nextPart ?? (word.head === ROOT_ID ? bestHeadAmong(dependents, rows) : undefined);
  if (successor) attach(successor, word.head === word ? UNSPECIFIED : word.head, word.deprel);
  moveDependents(rows, word, successor ?? (word.head === word ? UNSPECIFIED : word.head));
  const token = multiwordTokenOf(rows, word);
  if (token) removeFromToken(draft, token, word);
  else spaceAfterDeletion(tokensOf(rows), word);
  removeRow(rows, word);
  const index = words.indexOf(word);
  return words.at(index + 1) ?? words[index - 1];
}

/** A token left with one word gives way to that word. */
export function removeFromToken(draft: Draft, token: DraftRow, word: DraftRow): void {
  token.covers = token.covers.filter((other) => other !== word);
  if (token.covers.length === 1) removeToken(draft, token);
}

/** Removes the line of a multiword token. Its words take over its MISC, and its one possible feature, `Typo=Yes`. */
export function removeToken(draft: Draft, token: DraftRow): void {
  const [word] = token.covers;
  const features = splitList(token.feats).filter((feature) => !splitList(word.feats).includes(feature));
  if (features.length > 0) word.feats = joinFeatures([...splitList(word.feats), ...features]);
  noteValues(draft, word, moveMiscToWords(token));
  removeRow(draft.rows, token);
}

/** The new token takes over what followed the one before it: `dog.` becomes `dog barks.` */
function spaceAfterInsertion(tokens: readonly DraftRow[], token: DraftRow, side: NewWord['side']): void {
  const index = tokens.indexOf(token);
  const isQuote = STRAIGHT_QUOTE.test(token.form);
  if (OPENING_MARK.test(token.form) || (isQuote && side === 'before')) setSpacing(token, NO_SPACE);
  else if (index > 0 && !isAttachedOpeningMark(tokens, index - 1)) {
    const previous = tokens[index - 1];
    const closes = (isQuote || CLOSING_MARK.test(token.form)) && !isOpeningMark(tokens, index - 1);
    setSpacing(token, spacingOf(previous));
    setSpacing(previous, closes ? NO_SPACE : ONE_SPACE);
  }
}

/** The token before a deleted one takes over its spacing: `dog barks.` becomes `dog.` */
function spaceAfterDeletion(tokens: readonly DraftRow[], token: DraftRow): void {
  const index = tokens.indexOf(token);
  if (index > 0 && !isAttachedOpeningMark(tokens, index - 1) && !isAttachedOpeningMark(tokens, index)) {
    setSpacing(tokens[index - 1], spacingOf(token));
  }
}

/** An opening bracket or quotation mark stays against whatever comes after it. */
function isAttachedOpeningMark(tokens: readonly DraftRow[], index: number): boolean {
  return !hasSpaceAfter(tokens[index].misc) && isOpeningMark(tokens, index);
}

function isOpeningMark(tokens: readonly DraftRow[], index: number): boolean {
  const { form } = tokens[index];
  const followsSpace = index === 0 || hasSpaceAfter(tokens[index - 1].misc);
  return OPENING_MARK.test(form) || (followsSpace && STRAIGHT_QUOTE.test(form));
}
