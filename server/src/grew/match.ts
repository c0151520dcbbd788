import type { Edge, Graph } from './graph';
import type { Entries } from './lexicon';
import type { StepBudget } from './limits';

/** What a request's names stand for in one place of one sentence. The lists are by slot. */
export interface Match {
  readonly graph: Graph;
  /** Indexes into the graph's nodes. */
  readonly nodes: readonly number[];
  readonly edges: readonly Edge[];
  /** The entries of each lexicon that agree with the match. */
  readonly lexicons: readonly Entries[];
}

/** A match in the making. */
export interface Search extends Match {
  readonly nodes: number[];
  readonly edges: Edge[];
  readonly lexicons: Entries[];
  readonly budget: StepBudget;
  /** Called for each match. Returning true ends the search. */
  readonly visit: Step;
}

/** The rest of a search, which returns whether the search has ended. */
export type Step = (search: Search) => boolean;

/** One part of a search. It calls `next` for each way in which it can go on. */
export type Stage = (next: Step) => Step;

/** The slots that must be filled before something can be worked out. */
export interface Needs {
  readonly nodes: readonly number[];
  readonly edges: readonly number[];
}

export interface Condition extends Needs {
  readonly stage: Stage;
}

export const NO_NEEDS: Needs = { nodes: [], edges: [] };

export function needsOf(...parts: readonly Needs[]): Needs {
  return { nodes: parts.flatMap(({ nodes }) => nodes), edges: parts.flatMap(({ edges }) => edges) };
}

export function conditionOf({ nodes = [], edges = [] }: Partial<Needs>, holds: Step): Condition {
  return { nodes, edges, stage: (next) => (search) => holds(search) && next(search) };
}
