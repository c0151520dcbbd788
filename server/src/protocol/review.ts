/** The review queue, precedents and the report, between the server and Stemma's client. */
import type { Outcome } from './editing';
import type { FindingText } from './findings';
import type { WordLink } from './links';
import { notification, request } from './message';
import type { DocumentParams, LineParams } from './session';

/** Which words to list. The kinds and their keys are those of `review/patterns.ts`. */
export interface ExampleQuery {
  readonly kind: string;
  readonly key: readonly string[];
  /** Only the cases with this analysis. */
  readonly analysis?: string;
  /** Each copy of a sentence counts, as it does in the report. */
  readonly countsCopies?: boolean;
}

/** A word among its neighbours. `marks` are the ranges in `text` of the word, and of its head if that shows. */
export interface Excerpt {
  readonly text: string;
  readonly marks: readonly (readonly [start: number, end: number])[];
}

export interface FindingParams extends DocumentParams {
  /** The same for as long as the annotation is, from one review to the next. */
  readonly id: string;
}

export interface FindingView extends FindingText, FindingParams, LineParams {}

export interface ReviewQueue {
  readonly treebank: string;
  readonly isRunning: boolean;
  /** Why the queue is empty or incomplete, if it is. */
  readonly note?: string;
  /** The most suspicious first. */
  readonly findings: readonly FindingView[];
}

export interface StartReviewParams extends DocumentParams {
  /** Also starts a review again that was cancelled, or that failed. */
  readonly resumes?: boolean;
}

/** Starts the review of the document's treebank, unless it is running or done. */
export const START_REVIEW = notification<StartReviewParams>('startReview');
/** The queue of the document's treebank as it is now. Null if the file is not open. */
export const REVIEW_QUEUE = request<DocumentParams, ReviewQueue | null>('reviewQueue');
export const REVIEW_CHANGED = notification<null>('reviewChanged');
export const REVIEW_AGAIN = request<DocumentParams, null>('reviewAgain');

/** The finding's file must be open. */
export const ACCEPT_FINDING = request<FindingParams, Outcome>('acceptFinding');
export const DISMISS_FINDING = request<FindingParams, Outcome>('dismissFinding');
/** Takes back the latest dismissal since the server started. */
export const UNDO_DISMISSAL = request<null, Outcome>('undoDismissal');

/** The server's own command, for the finding on a line. */
export const DISMISS_AT_LINE = 'stemma.dismissAtLine';

export interface Question {
  readonly title: string;
  /** What the examples are grouped by. */
  readonly detail: string;
  readonly query: ExampleQuery;
}

export interface ExampleParams extends DocumentParams {
  readonly query: ExampleQuery;
}

export interface Example extends WordLink {
  readonly sentId: string | undefined;
  readonly excerpt: Excerpt;
}

export interface ExampleGroup {
  readonly label: string;
  readonly cases: number;
  /** The first of the cases. */
  readonly examples: readonly Example[];
}

export interface Precedents {
  readonly title: string;
  readonly note?: string;
  /** The commonest first. */
  readonly groups: readonly ExampleGroup[];
}

export const FIND_PRECEDENTS = request<ExampleParams, Precedents | null>('findPrecedents');

/** The client's command that lists examples. It takes `ExampleParams`. */
export const SHOW_EXAMPLES = 'stemma.showExamples';

/** The report on the document's treebank, as HTML whose rows call the commands above. */
export const MAKE_REPORT = request<DocumentParams, { name: string; html: string } | null>('makeReport');

/** A link that runs one of the client's commands. */
export function commandUrl(command: string, argument: unknown): string {
  // The editor decodes the address twice, which would change a file's URI or a form that holds a percent sign.
  const json = JSON.stringify([argument]).replaceAll('%', '\\u0025');
  return `command:${command}?${encodeURIComponent(json)}`;
}
