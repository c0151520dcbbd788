/** What is shown of the changes between two versions of a treebank, as plain data. */
import type { ShownColumn, TreeView } from './sentence-view';

/** Both sides of a changed sentence. It also serves as the options of `drawArcs`, so that every change is in sight. */
export interface ChangeView {
  /** One tree as a rule, none where the sentence is missing, and several for a split or a join. */
  readonly old: readonly TreeView[];
  readonly new: readonly TreeView[];
  readonly columns: readonly ShownColumn[];
  readonly showsEnhanced: boolean;
}

/** The changes of one kind, such as those of relations. */
export interface TopicSummary {
  readonly topic: string;
  readonly count: number;
  /** The commonest first. */
  readonly patterns: readonly { readonly pattern: string; readonly count: number }[];
  /** How many changes have none of those patterns. */
  readonly others: number;
}

export interface ChangedSentenceView {
  readonly heading: string;
  readonly text: string;
  readonly differences: readonly { readonly description: string; readonly pattern: string }[];
  readonly trees: ChangeView | undefined;
}

export interface ChangesView {
  readonly names: { readonly old: string; readonly new: string };
  readonly total: string;
  readonly topics: readonly TopicSummary[];
  readonly sentences: readonly ChangedSentenceView[];
}
