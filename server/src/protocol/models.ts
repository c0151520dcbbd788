/** Which model a document uses, and how its training goes. */
import { notification, request } from './message';
import type { LevelStatus } from './release';
import type { DocumentParams } from './session';

export const ORDER_METHODS = ['precedence', 'gnn', 'avg'] as const;
export type OrderMethod = (typeof ORDER_METHODS)[number];
export const DEFAULT_ORDER_METHOD: OrderMethod = 'precedence';

export const ORDER_METHOD_SUMMARIES: Readonly<Record<OrderMethod, string>> = {
  precedence: 'orders each head and its dependents pair by pair; the most accurate, and trains in seconds',
  gnn: "Dyer's graph network, tuned; trains in minutes",
  avg: "Dyer's baseline: the mean distance of like arcs",
};

/** A method to train on the treebank, or the absolute path of a saved model. */
export type ModelChoice = { readonly method: OrderMethod } | { readonly path: string };

export const SCHEME_NAMES = {
  ud: { short: 'UD', long: 'Universal Dependencies' },
  sud: { short: 'SUD', long: 'Surface-Syntactic UD' },
  other: { short: 'other scheme', long: 'Another scheme, such as Prague’s' },
} as const;

export interface FileStatus extends DocumentParams {
  readonly scheme: keyof typeof SCHEME_NAMES;
  readonly isSchemeDetected: boolean;
  readonly checks: LevelStatus;
  /** A few words on the word-order model. */
  readonly label: string;
  /** What the model learned from, or why there is none. */
  readonly detail: string;
  readonly isReady: boolean;
  readonly isTraining: boolean;
}

export interface CurvePoint {
  readonly step: number;
  readonly loss: number;
  readonly devScore?: number;
}

/** `idle` until the work is asked for. */
export type TaskState = 'idle' | 'running' | 'done' | 'cancelled' | 'failed';

export interface TrainingReport {
  readonly treebank: string;
  readonly method: string;
  readonly state: Exclude<TaskState, 'idle'>;
  /** From 0 to 1. */
  readonly fraction: number;
  /** The learning curve so far. Each fold's starts again from its first step. */
  readonly curve: readonly CurvePoint[];
}

/** Sent whenever a part of it changes, so it also says that predictions are to be asked for again. */
export const FILE_STATUS = notification<FileStatus>('fileStatus');

/** Sent while a method trains, whoever started it. */
export const TRAINING_REPORT = notification<TrainingReport>('trainingReport');

/** The choice that the document uses, if one was picked for its treebank, and the one that its settings make. */
export const MODEL_CHOICES = request<
  DocumentParams,
  { picked?: ModelChoice; ofSettings: ModelChoice } | null
>('modelChoices');

/**
 * Picks the model of the document's treebank, or with no `choice` goes back to the settings. Answers with the
 * treebank's key in `pickedModels`, or with null if there is nothing to remember, as for an untitled buffer.
 */
export const PICK_MODEL = request<DocumentParams & { readonly choice?: ModelChoice }, string | null>(
  'pickModel',
);

/** Trains afresh on the document's treebank, and answers when that has ended. */
export const TRAIN = request<DocumentParams & { readonly method: OrderMethod }, TrainingOutcome>('train');

export interface TrainingOutcome {
  readonly state: TaskState;
  readonly isReady: boolean;
  readonly detail: string;
}

export const CANCEL_TRAINING = notification<null>('cancelTraining');
