/** What the parser's commands ask of the server. An answer may wait for the first training. */
import type { EditPlan, Refusal } from './editing';
import { request } from './message';
import type { TreeComparison } from './panel';
import type { DocumentParams, LineParams, LineRange } from './session';

export const COMPLETE_TREE = 'stemma.completeTree';
export const COMPARE_WITH_PARSER = 'stemma.compareWithParser';

export interface CompletionPlan extends EditPlan {
  /** What was done, and by which parser. */
  readonly summary: string;
  /** Why some of the sentences are left as they are. */
  readonly warning?: string;
}

/** For the unfinished sentences that touch these lines. */
export const PLAN_COMPLETION = request<
  DocumentParams & { readonly lines: LineRange },
  CompletionPlan | Refusal
>('planCompletion');

export const PARSE_FOR_COMPARISON = request<LineParams, TreeComparison | Refusal>('parseForComparison');
