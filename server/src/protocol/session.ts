/** What Stemma's own client and the server tell each other, beyond LSP. Other clients need none of it. */
import type { Refusal } from '../edits/result';
import { notification, request } from './message';
import type { ModelChoice } from './models';

export interface InitializationOptions {
  /** The client has the panel and the `stemma.*` commands, and reports its visible lines. */
  readonly isStemmaClient?: boolean;
  readonly cacheFolder?: string;
  /** The `stemma` section, for use until the client has answered for each file. */
  readonly settings?: unknown;
  /** The word-order models that the user has picked, by the treebank's key. */
  readonly pickedModels?: Readonly<Record<string, ModelChoice>>;
  /** The folder is in Restricted Mode. */
  readonly isUntrusted?: boolean;
}

export interface DocumentParams {
  readonly uri: string;
}

/** The argument of a command that acts on a sentence or a word. */
export interface LineParams extends DocumentParams {
  readonly line: number;
}

/** Both lines are included. */
export interface LineRange {
  readonly first: number;
  readonly last: number;
}

export const VISIBLE_LINES = notification<DocumentParams & { readonly ranges: readonly LineRange[] }>(
  'visibleLines',
);

/** Commands that the server's code actions and lenses call. For other clients the server answers them itself. */
export const COMPARE_ORDERS = 'stemma.compareOrders';
export const COMPARE_LINEARIZERS = 'stemma.compareLinearizers';

/** The server rewrites the file on disk as UTF-8 with LF, so the client saves it first. */
export const FIX_STORAGE = 'stemma.storePlainly';

export interface FixStorageParams extends DocumentParams {
  /** The editor is about to save the file, and the rewriting must wait for that. */
  readonly isSaving?: boolean;
}

/** Applies every certain fix to the document's text, and says how many sentences changed and if `FIX_STORAGE` is due. */
export const FIX_ALL = request<
  DocumentParams,
  { readonly sentences: number; readonly hasStorageFaults: boolean } | Refusal
>('fixAll');

/** Checks every file of the document's treebank, and publishes their diagnostics. Null if it did not finish. */
export const CHECK_TREEBANK = request<
  DocumentParams,
  { readonly files: number; readonly errors: number; readonly warnings: number } | null
>('checkTreebank');
