/** Merging the conflicts that git has left in an open file. Only the client can ask git for the file's versions. */
import type { EditPlan, Refusal } from './editing';
import { request } from './message';
import type { DocumentParams } from './session';

export const MERGE_CONFLICTS = 'stemma.mergeConflicts';

export interface ConflictMergeParams extends DocumentParams {
  /** Each version's bytes in base64. The base is empty if both sides added the file. */
  readonly versions: Readonly<Record<'base' | 'ours' | 'theirs', string>>;
}

/** `focusLine` is that of the first conflict that is left. */
export const PLAN_CONFLICT_MERGE = request<
  ConflictMergeParams,
  (EditPlan & { readonly summary: string }) | Refusal
>('planConflictMerge');
