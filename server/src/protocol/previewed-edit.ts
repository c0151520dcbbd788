/** An edit of many sentences, in open and closed files, which the user sees before it is made. */
import type { Columns } from '../conllu/columns';
import type { LabelledEdits } from '../edits/text-edit';
import { notification } from './message';

/** What is ticked or unticked as a whole. Changes with one label make a group. Positions count from the sentence. */
export interface PreviewedChange extends LabelledEdits {
  /** The messages of the validation errors that it brings in, and of those that it mends. */
  readonly addedErrors: readonly string[];
  readonly removedErrors: readonly string[];
}

export interface ChangedSentence {
  readonly firstLine: number;
  /** The sentence as it was read. Its changes hold for no other text. */
  readonly text: string;
  readonly changes: readonly PreviewedChange[];
}

export interface ChangedFile {
  readonly uri: string;
  readonly columns: Columns;
  readonly sentences: readonly ChangedSentence[];
}

/** What the user should know before applying the edit, such as a sentence that had to be left out. */
export interface PreviewNote {
  readonly text: string;
  readonly action?: { readonly title: string; readonly command: string; readonly argument: unknown };
}

export interface PreviewedEdit {
  readonly title: string;
  readonly files: readonly ChangedFile[];
  readonly notes: readonly PreviewNote[];
}

/** The client opens its preview with every change ticked, and applies those that stay so as one undo step. */
export const PREVIEW_EDIT = notification<PreviewedEdit>('previewEdit');
