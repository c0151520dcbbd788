/** Links to words, for lists and reports that stay on screen while the file is edited. */
import type { WordName } from '../conllu/identity';
import { request } from './message';
import type { LineParams } from './session';

/** `line` is where the word stood when the link was made. With no `name`, the link leads to that line. */
export interface WordLink extends LineParams {
  readonly name?: WordName;
}

/** The line on which the word now stands in its open file. Null if its sentence is gone. */
export const FOLLOW_LINK = request<WordLink, number | null>('followLink');

/** The client's command that shows a `WordLink`. */
export const OPEN_LINE = 'stemma.openLine';
