import { nameOf } from '../wording/forms';
import type { DraftRow } from './draft';
import type { TextEdit } from './text-edit';

export interface Change {
  /** There are no edits if the sentence is as asked already. */
  readonly edits: readonly TextEdit[];
  /** The line to go on with, such as a new word's, counted in the block as it is after the edits. */
  readonly focusLine?: number;
  /** What the edit could not keep or work out, each as a sentence for the annotator. */
  readonly notes?: readonly string[];
}

export interface Refusal {
  /** Why the edit is not made, as a sentence for the annotator. */
  readonly refusal: string;
}

export type EditResult = Change | Refusal;

export function isRefusal(result: object): result is Refusal {
  return 'refusal' in result;
}

export function refuseNonWord(row: DraftRow): Refusal | undefined {
  if (row.kind === 'word') return undefined;
  const kind = row.kind === 'empty-node' ? 'an empty node' : 'a multiword token';
  return { refusal: `${nameOf(row)} is ${kind}, and this edit needs a word.` };
}
