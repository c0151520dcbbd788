import type { ColumnName } from '../conllu/columns';
import { cellSpan, type Row } from '../conllu/row';
import { nameOf } from '../wording/forms';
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

export { didYouMean, nearestNames } from '../wording/suggestions';
