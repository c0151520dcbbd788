import { UNSPECIFIED, type Row } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import type { Sentence } from '../conllu/sentence';
import { nameOf } from '../wording/forms';
import { attach, bequeath, isLabelled, strongestOf, unknownRelation } from './arcs';
import { hasSpaceAfter } from '../conllu/cell-lists';
import { newRow, ROOT_ID, wordsOf, type DraftRow } from './draft';
import { indexAfter, refuseNonWord, removeRow, restructure } from './restructure';
import type { EditResult } from './result';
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

const PUNCTUATION = /^\p{P}+$/u;
const OPENING_MARK = /^[\p{Ps}\p{Pi}¿¡]$/u;
const CLOSING_MARK = /^[\p{Pe}\p{Pf}\p{Terminal_Punctuation}…]+$/u;
const STRAIGHT_QUOTE = /^["']$/;

/** Between two words of a multiword token, the new word joins the token, whose spelling stays. */
export function insertWord(
  sentence: Sentence,
  row: Row,
  { form, side }: NewWord,
  scheme: Scheme,
): EditResult {
  return restructure(sentence, row, scheme, (rows, target) => {
    const neighbour = target.covers.at(side === 'before' ? 0 : -1) ?? target;
    const refusal = refuseForm(form) ?? refuseNonWord(neighbour);
    if (refusal) return refusal;
    const word = wordBeside(neighbour, form, scheme);
    const token = multiwordTokenOf(rows, neighbour);
    const place = token ? token.covers.indexOf(neighbour) + (side === 'after' ? 1 : 0) : 0;
    const joinsToken = token && place > 0 && place < token.covers.length;
    if (joinsToken) token.covers = token.covers.toSpliced(place, 0, word);
    const next = joinsToken ? neighbour : (token ?? neighbour);
    rows.splice(side === 'after' ? indexAfter(rows, neighbour) : rows.indexOf(next), 0, word);
    if (!joinsToken) spaceNewToken(tokensOf(rows), word, side);
    return word;
  });
}

/** Its dependents go to its head. The root's place goes to one of its dependents. */
export function deleteWord(sentence: Sentence, row: Row, scheme: Scheme): EditResult {
  return restructure(sentence, row, scheme, (rows, word) => {
    const refusal = refuseNonWord(word);
    if (refusal) return refusal;
    const words = wordsOf(rows);
    if (words.length === 1)
      return { refusal: `${nameOf(word)} is the only word. Delete the sentence's lines.` };
    const dependents = words.filter((other) => other.head === word);
    const successor = word.head === ROOT_ID ? strongestOf(dependents, rows) : undefined;
    if (successor) attach(successor, ROOT_ID, word.deprel);
    bequeath(rows, word, successor ?? (word.head === word ? UNSPECIFIED : word.head));
    const token = multiwordTokenOf(rows, word);
    if (token) leaveToken(rows, token, word);
    else closeGap(tokensOf(rows), word);
    removeRow(rows, word);
    const index = words.indexOf(word);
    return words.at(index + 1) ?? words[index - 1];
  });
}

/** Annotated as far as its neighbour is, with placeholders, so that a tree stays a tree. */
export function wordBeside(neighbour: DraftRow, form: string, scheme: Scheme): DraftRow {
  const word = newRow('word', { form });
  const isPunctuation = scheme !== 'other' && PUNCTUATION.test(form);
  if (neighbour.upos !== UNSPECIFIED) word.upos = isPunctuation ? 'PUNCT' : 'X';
  if (isLabelled(neighbour)) attach(word, neighbour, isPunctuation ? 'punct' : unknownRelation(scheme));
  return word;
}

/** A token left with one word gives way to that word. */
export function leaveToken(rows: DraftRow[], token: DraftRow, word: DraftRow): void {
  token.covers = token.covers.filter((other) => other !== word);
  if (token.covers.length > 1) return;
  setSpacing(token.covers[0], spacingOf(token));
  removeRow(rows, token);
}

/** The new token takes over what followed the one before it: `dog.` becomes `dog barks.` */
function spaceNewToken(tokens: readonly DraftRow[], token: DraftRow, side: NewWord['side']): void {
  const index = tokens.indexOf(token);
  const isQuote = STRAIGHT_QUOTE.test(token.form);
  if (OPENING_MARK.test(token.form) || (isQuote && side === 'before')) setSpacing(token, NO_SPACE);
  else if (index > 0 && !clingsToNext(tokens, index - 1)) {
    const previous = tokens[index - 1];
    const closes = (isQuote || CLOSING_MARK.test(token.form)) && !opens(tokens, index - 1);
    setSpacing(token, spacingOf(previous));
    setSpacing(previous, closes ? NO_SPACE : ONE_SPACE);
  }
}

function closeGap(tokens: readonly DraftRow[], token: DraftRow): void {
  const index = tokens.indexOf(token);
  if (index > 0 && !clingsToNext(tokens, index - 1) && !clingsToNext(tokens, index)) {
    setSpacing(tokens[index - 1], spacingOf(token));
  }
}

/** An opening bracket or quotation mark stays against whatever comes after it. */
function clingsToNext(tokens: readonly DraftRow[], index: number): boolean {
  return !hasSpaceAfter(tokens[index].misc) && opens(tokens, index);
}

function opens(tokens: readonly DraftRow[], index: number): boolean {
  const { form } = tokens[index];
  const followsSpace = index === 0 || hasSpaceAfter(tokens[index - 1].misc);
  return OPENING_MARK.test(form) || (followsSpace && STRAIGHT_QUOTE.test(form));
}
