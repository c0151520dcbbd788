/** The review queue and the report, between the server and Stemma's client. */
import type { Outcome } from './editing';
import type { FindingKind, FindingText } from './findings';
import { notification, request } from './message';
import type { DocumentParams, LineParams } from './session';

export interface FindingParams extends DocumentParams {
  /** The same for as long as the annotation is, from one review to the next. */
  readonly id: string;
}

export interface FindingView extends FindingText, FindingParams, LineParams {
  /** How many findings of the queue have this one's `groupKey`, itself included. */
  readonly groupSize: number;
}

export interface QueueParams extends DocumentParams {
  /** By default all kinds are listed. */
  readonly kind?: FindingKind;
  readonly showsDoubtful?: boolean;
}

export interface ReviewQueue {
  readonly treebank: string;
  readonly isRunning: boolean;
  /** Why the queue is empty or incomplete, if it is. */
  readonly note?: string;
  /** The most suspicious first, with like findings together. */
  readonly findings: readonly FindingView[];
  /** How many more findings `showsDoubtful` would list. */
  readonly hiddenDoubtful: number;
  /** How many findings each `kind` would list. */
  readonly countsByKind: Readonly<Partial<Record<FindingKind, number>>>;
}

export interface StartReviewParams extends DocumentParams {
  /** Also starts a review again that was cancelled, or that failed. */
  readonly resumes?: boolean;
}

/** Starts the review of the document's treebank, unless it is running or done. */
export const START_REVIEW = notification<StartReviewParams>('startReview');
/** The queue of the document's treebank as it is now. Null if the file is not open. */
export const REVIEW_QUEUE = request<QueueParams, ReviewQueue | null>('reviewQueue');
export const REVIEW_CHANGED = notification<null>('reviewChanged');
export const REVIEW_AGAIN = request<DocumentParams, null>('reviewAgain');

/** The finding's file must be open. */
export const ACCEPT_FINDING = request<FindingParams, Outcome>('acceptFinding');
export const DISMISS_FINDING = request<FindingParams, Outcome>('dismissFinding');
/** Dismisses all findings with this one's pattern, also those of later reviews. */
export const DISMISS_PATTERN = request<FindingParams, Outcome>('dismissPattern');
/** Previews the suggestions of all the listed findings that are like this one, as one edit. */
export const ACCEPT_GROUP = request<FindingParams & QueueParams, Outcome>('acceptGroup');
/** Takes back the latest dismissal since the server started. */
export const UNDO_DISMISSAL = request<null, Outcome>('undoDismissal');

/** The server's own command, for the finding on a line. */
export const DISMISS_AT_LINE = 'stemma.dismissAtLine';

/** A link that runs one of the client's commands. */
export function commandUrl(command: string, argument: unknown): string {
  // The editor decodes the address twice, which would change a file's URI or a form that holds a percent sign.
  const json = JSON.stringify([argument]).replaceAll('%', '\\u0025');
  return `command:${command}?${encodeURIComponent(json)}`;
}
