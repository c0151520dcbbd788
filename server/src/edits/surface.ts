/** The written side of a sentence: its tokens, the spaces between them, and `# text`. */
import type { Sentence } from '../conllu/sentence';
import type { Line } from '../conllu/span';
import { compareText, hasSpaceAfter, joinList, splitList } from './cell-lists';
import type { DraftRow } from './draft';
import type { Refusal } from './result';
import { replaceSpan, type TextEdit } from './text-edit';

/** The MISC items that say what follows a token. None means one space. */
export type Spacing = readonly string[];
export const NO_SPACE: Spacing = ['SpaceAfter=No'];
export const ONE_SPACE: Spacing = [];

const SPACING_ITEM = /^Spaces?After=/;

export function spacingOf(token: DraftRow): Spacing {
  return splitList(token.misc).filter((item) => SPACING_ITEM.test(item));
}

/** In place of the old spacing, or else where the alphabet puts it. */
export function setSpacing(token: DraftRow, spacing: Spacing): void {
  const items = splitList(token.misc);
  const old = items.findIndex((item) => SPACING_ITEM.test(item));
  const others = items.filter((item) => !SPACING_ITEM.test(item));
  const at = old >= 0 ? old : others.findLastIndex((item) => compareText(item, NO_SPACE[0]) < 0) + 1;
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

/** The text that the tokens spell. */
export function spell(rows: readonly DraftRow[]): string {
  return tokensOf(rows)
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

/** A `# key = value` comment. */
export interface Comment extends Line {
  readonly key: string;
  readonly value: string;
}

export function keyedComments(sentence: Sentence): Comment[] {
  return sentence.comments.flatMap((comment) => {
    const parts = /^#([^=]+)=(.*)$/s.exec(comment.text);
    return parts ? [{ ...comment, key: parts[1].trim(), value: parts[2].trim() }] : [];
  });
}

export function findComment(sentence: Sentence, key: string): Comment | undefined {
  return keyedComments(sentence).find((comment) => comment.key === key);
}

export function replaceValue({ line, text, value }: Comment, newValue: string): TextEdit[] {
  const end = text.trimEnd().length;
  return value === newValue ? [] : [replaceSpan({ line, start: end - value.length, end }, newValue)];
}

/**
 * Makes in `# text` the change between two spellings of the sentence, and keeps its own spaces elsewhere. A text
 * that the tokens did not spell is left alone: it may well be the one that is right.
 */
export function respell(sentence: Sentence, before: string, after: string): TextEdit[] {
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
