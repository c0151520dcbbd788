/** An edit of many sentences, in open and closed files, which the user sees before it is made. */
import type { Range } from './editing';
import { notification } from './message';

/** One row of the preview, which is ticked or unticked as a whole. Its range counts from the top of the file. */
export interface PreviewedChange {
  /** Changes with one label make a group in the preview. */
  readonly label: string;
  readonly range: Range;
  readonly newText: string;
}

export interface ChangedSentence {
  readonly firstLine: number;
  /** The sentence as it was read. Its changes hold only for a file that has this text at `firstLine`. */
  readonly text: string;
  readonly changes: readonly PreviewedChange[];
}

export interface PreviewedEdit {
  readonly files: readonly { readonly uri: string; readonly sentences: readonly ChangedSentence[] }[];
}

/** The client opens its preview with every change ticked, and applies those that stay so as one undo step. */
export const PREVIEW_EDIT = notification<PreviewedEdit>('previewEdit');
