import { distance } from 'fastest-levenshtein';
import type { ColumnName } from '../conllu/columns';
import { cellSpan, type Row } from '../conllu/row';
import { nameOf } from '../wording/forms';
import { listOf } from '../wording/lists';
import type { RelatedPlace } from './problem';

/** Of one kind, for one problem. */
export const MAX_RELATED_PLACES = 20;
/** Each costs a copy of the cell, and a cell with more is wrong as a whole. */
export const MAX_PROBLEMS_IN_CELL = 10;

/** The same remark on each of these words: `“horse” (3) is a root too.` */
export function placesOf(words: readonly Row[], column: ColumnName, remark: string): RelatedPlace[] {
  return words
    .slice(0, MAX_RELATED_PLACES)
    .map((word) => ({ span: cellSpan(word, column), message: `${nameOf(word)} ${remark}` }));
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
