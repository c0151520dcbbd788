import { distance } from 'fastest-levenshtein';
import type { ColumnName } from '../conllu/columns';
import { cellSpan, type Row } from '../conllu/row';
import type { RelatedPlace } from './problem';

/** Longer text is cut, so that a pasted page does not become a message. */
const MAX_QUOTED_CHARACTERS = 40;
const MAX_LISTED_ITEMS = 8;
/** Of one kind, for one problem. */
export const MAX_RELATED_PLACES = 20;
/** Each costs a copy of the cell, and a cell with more is wrong as a whole. */
export const MAX_PROBLEMS_IN_CELL = 10;

export function quote(text: string): string {
  const shown = text.length > MAX_QUOTED_CHARACTERS ? `${text.slice(0, MAX_QUOTED_CHARACTERS)}…` : text;
  return `“${shown.replace(/\p{Cc}|\p{Cs}/gu, '\uFFFD')}”`;
}

/** `“horse” (3)` */
export function nameOf(word: Row): string {
  return `${quote(word.form)} (${word.id})`;
}

/** The same remark on each of these words: `“horse” (3) is a root too.` */
export function placesOf(words: readonly Row[], column: ColumnName, remark: string): RelatedPlace[] {
  return words
    .slice(0, MAX_RELATED_PLACES)
    .map((word) => ({ span: cellSpan(word, column), message: `${nameOf(word)} ${remark}` }));
}

/** `a, b and c`. A long list ends in a count. */
export function listOf<Item>(
  items: readonly Item[],
  conjunction: 'and' | 'or',
  name: (item: Item) => string = String,
  limit = MAX_LISTED_ITEMS,
): string {
  const names = items.slice(0, limit).map((item) => name(item));
  if (items.length > names.length) names.push(`${items.length - names.length} more`);
  const last = names.pop() ?? '';
  return names.length === 0 ? last : `${names.join(', ')} ${conjunction} ${last}`;
}

export function countOf(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`;
}

/** The known names that are nearest to a slip of the keyboard, or none if it is more than a slip. */
export function nearestNames(written: string, known: Iterable<string>): string[] {
  let best = written.length > 4 ? 2 : 1;
  let nearest: string[] = [];
  for (const name of known) {
    if (name === written || Math.abs(name.length - written.length) > best) continue;
    const edits = distance(written.toLowerCase(), name.toLowerCase());
    if (edits < best) [best, nearest] = [edits, []];
    if (edits === best) nearest.push(name);
  }
  return nearest.slice(0, 3);
}

/** A sentence to append to a message, if there is anything to suggest. */
export function didYouMean(names: readonly string[]): string {
  return names.length === 0 ? '' : ` Did you mean ${listOf(names, 'or')}?`;
}
