import type { TextEdit } from './text-edit';

export interface Change {
  /** Empty if the sentence is as asked already. */
  readonly edits: readonly TextEdit[];
  /** The line to go on with, such as a new word's, counted in the block as it is after the edits. */
  readonly focusLine?: number;
}

export interface Refusal {
  /** Why not, as a sentence for the annotator. */
  readonly refusal: string;
}

export type EditResult = Change | Refusal;

export function isRefusal(result: object): result is Refusal {
  return 'refusal' in result;
}
