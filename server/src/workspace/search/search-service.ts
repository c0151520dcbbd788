/** The service that keeps a treebank's graphs in a worker, and searches them. `TreebankSearch` is the other end. */
import type { ExplainedKey, ExplanationOutcome } from '../../protocol/explain';
import type { GrewFileReport } from '../../protocol/grew-files';
import type { SearchOutcome } from '../../protocol/search';
import type { TreebankSource } from '../jobs/corpus';
import type { Service } from '../jobs/job';
import { ExplainRun } from './explain-run';
import { GraphStore, type BlockSplice } from './graph-store';
import { GrewFileRun, type GrewFileTask } from './grew-file-run';
import { mistakeOf, SearchRun, type SearchTask } from './search-run';

export type TaskOnGraphs = SearchTask | GrewFileTask | ExplainedKey;
export type OutcomeOf<Task extends TaskOnGraphs> = Task extends GrewFileTask
  ? GrewFileReport
  : Task extends ExplainedKey
    ? ExplanationOutcome
    : SearchOutcome;

type Run = SearchRun | GrewFileRun | ExplainRun;

/** Starts a search if it has a `task`, and otherwise goes on with the last one. */
export interface SearchQuestion {
  readonly task?: TaskOnGraphs;
  /** The whole text, in place of what the worker has. */
  readonly source?: TreebankSource;
  readonly splices?: readonly BlockSplice[];
  readonly durationMs: number;
}

/** The answer is null from a worker that has not been given the text. */
export const loadSearchService: Service<object, SearchQuestion, OutcomeOf<TaskOnGraphs> | null> = () => {
  let store: GraphStore | undefined;
  let run: Run | undefined;
  return ({ task, source, splices = [], durationMs }) => {
    if (source) (store ??= new GraphStore()).replace(source);
    if (!store) return null;
    for (const splice of splices) store.splice(splice);
    try {
      if (task) run = startRun(store, task);
    } catch (error) {
      return { mistake: mistakeOf(error) };
    }
    return run?.advance(durationMs) ?? null;
  };
};

function startRun(store: GraphStore, task: TaskOnGraphs): Run {
  if ('file' in task) return new GrewFileRun(store, task);
  return 'key' in task ? new ExplainRun(store, task) : new SearchRun(store, task);
}
