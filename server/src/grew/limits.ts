/** The stated limits. docs/search.md lists them. */
import { grouped } from '../wording/figures';

/** A step tries one node or one edge. These take a few tenths of a second, and real requests a thousandth of them. */
export const MAX_SEARCH_STEPS = 20_000_000;
/** For all the rules on one sentence. */
export const MAX_REWRITE_STEPS = 100_000_000;
/** Steps are counted, so only a regular expression that backtracks without end takes this long on one sentence. */
export const SENTENCE_TIME_LIMIT_MS = 5000;
/** Rules that run into a limit this often are wrong, and would take hours over a whole treebank. */
export const MAX_SENTENCES_PAST_LIMIT = 10;
/** What it costs to keep one match, which bounds the memory of a sentence's matches. */
export const STEPS_PER_KEPT_MATCH = 100;
/** On one sentence. Grew has the same limit. */
export const MAX_RULE_APPLICATIONS = 10_000;
/** On one sentence. Grew stops at 300. */
export const MAX_ADDED_NODES = 1000;
export const MAX_LABEL_CHARACTERS = 200;
/** These three keep the recursion of the parser, the matcher and the strategies within the stack. */
export const MAX_BRACKET_DEPTH = 50;
export const MAX_CLAUSES = 300;
export const MAX_STRATEGY_DEPTH = 1000;
/** Files that one rule file reads, directly or through others. */
export const MAX_FILES = 1000;

/** The work on one sentence went past a limit. The message names the rule; the caller knows the sentence. */
export class LimitError extends Error {}

/** Counts the work on one sentence. */
export class StepBudget {
  /** The rule that is being tried, also for a caller that has stopped a slow regular expression. */
  rule: string | undefined = undefined;
  private spent = 0;

  constructor(private readonly limit = MAX_SEARCH_STEPS) {}

  spend(steps: number): void {
    this.spent += steps;
    if (this.spent > this.limit)
      throw new LimitError(
        `${this.subject} goes past the limit of ${grouped(this.limit)} steps. Tie its nodes together with edges, or narrow them with features.`,
      );
  }

  /** For a caller that has stopped the work at `SENTENCE_TIME_LIMIT_MS`. */
  get tooSlow(): string {
    return `${this.subject} goes past the limit of ${SENTENCE_TIME_LIMIT_MS / 1000} seconds on one sentence. Look for a regular expression that repeats a repetition, such as (a+)+.`;
  }

  get subject(): string {
    return this.rule === undefined ? 'The request' : `The rule ${this.rule}`;
  }
}
