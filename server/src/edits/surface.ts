/** The written side of a sentence: its tokens, the spaces between them, and `# text`. */
import { findComment, type Sentence } from '../conllu/sentence';
import { hasSpaceAfter, joinList, NO_SPACE_AFTER, placeOfSpacing, splitList } from '../conllu/cell-lists';
import type { DraftRow } from './draft';
import { replaceValue } from './lines';
import type { Refusal } from './result';
import type { TextEdit } from './text-edit';

/** The MISC items that say what follows a token. A token with none is followed by one space. */
export type Spacing = readonly string[];
export const NO_SPACE: Spacing = [NO_SPACE_AFTER];
export const ONE_SPACE: Spacing = [];

const SPACING_ITEM = /^Spaces?After=/;

export function spacingOf(token: DraftRow): Spacing {
  return splitList(token.misc).filter((item) => SPACING_ITEM.test(item));
}

/** The new spacing goes in place of the old, or else where the alphabet puts it. */
export function setSpacing(token: DraftRow, spacing: Spacing): void {
  const items = splitList(token.misc);
  const old = items.findIndex((item) => SPACING_ITEM.test(item));
  const others = items.filter((item) => !SPACING_ITEM.test(item));
  const at = old >= 0 ? old : placeOfSpacing(others);
  token.misc = joinList(others.toSpliced(at, 0, ...spacing));
}

/** Multiword tokens, and the words that are in none. */
export function tokensOf(rows: readonly DraftRow[]): DraftRow[] {
  const covered = new Set(rows.flatMap((row) => row.covers));
  return rows.filter((row) => row.kind !== 'empty-node' && !covered.has(row));
}

export function multiwordTokenOf(rows: readonly DraftRow[], word: DraftRow): DraftRow | undefined {
  return rows.find((row) => row.covers.includes(word));
}

/** The text that the rows' tokens spell. */
export function spell(rows: readonly DraftRow[]): string {
  return spellTokens(tokensOf(rows));
}

export function spellTokens(tokens: readonly Pick<DraftRow, 'form' | 'misc'>[]): string {
  return tokens
    .map(({ form, misc }) => (hasSpaceAfter(misc) ? `${form} ` : form))
    .join('')
    .trimEnd();
}

export function refuseForm(form: string): Refusal | undefined {
  if (form.trim() === '') return { refusal: 'A form cannot be empty.' };
  const isClean = form === form.trim() && !/[\t\r\n]|\s\s/.test(form);
  return isClean
    ? undefined
    : { refusal: 'A form may hold single spaces inside it, and no other white space.' };
}

/**
 * Makes in `# text` the change between two spellings of the sentence, and keeps its own spaces elsewhere. A text
 * that the tokens did not spell is left alone: it may well be the one that is right.
 */
export function updateTextComment(sentence: Sentence, before: string, after: string): TextEdit[] {
  const comment = findComment(sentence, 'text');
  if (!comment || before === after || !spellsTheSame(comment.value, before)) return [];
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let tail = 0;
  while (tail < shorter - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const text = comment.value;
  const head = text.slice(0, offsetInText(text, before.slice(0, start)));
  const rest = text.slice(offsetInText(text, before.slice(0, before.length - tail)));
  return replaceValue(comment, head + after.slice(start, after.length - tail) + rest);
}

export function spellsTheSame(a: string, b: string): boolean {
  return withoutSpaces(a) === withoutSpaces(b);
}

/** Where `text` has spelled `prefix`, however its own spaces differ. */
export function offsetInText(text: string, prefix: string): number {
  let offset = 0;
  for (let left = withoutSpaces(prefix).length; left > 0 && offset < text.length; offset++) {
    if (/\S/.test(text[offset])) left--;
  }
  return /\s$/.test(prefix) ? text.length - text.slice(offset).trimStart().length : offset;
}

function withoutSpaces(text: string): string {
  return text.replace(/\s/g, '');
}
