/** One explanation of a key, in the worker that keeps the treebank's graphs. */
import { Explainer } from '../../explain/explainer';
import type { Graph } from '../../grew/graph';
import { StepBudget } from '../../grew/limits';
import type { ExplainedKey, ExplanationOutcome } from '../../protocol/explain';
import { viewCondition } from '../../views/search/conditions';
import { requestOfText } from '../../views/search/plain-words';
import type { GraphStore, PlacedBlock } from './graph-store';
import { SteppedWork, type Steps } from './stepped-work';

export class ExplainRun {
  readonly #explainer: Explainer;
  readonly #work = new SteppedWork(this.#steps());

  /** Throws a `GrewError` at a mistake in the request or the key. */
  constructor(
    private readonly store: GraphStore,
    { request, key }: ExplainedKey,
  ) {
    this.#explainer = new Explainer(requestOfText(request), key);
  }

  advance(durationMs: number): ExplanationOutcome {
    const names = this.#explainer.request.scope.nodeNames;
    try {
      if (!this.#work.advance(durationMs))
        return {
          progress: this.#work.blocksReached / (2 * this.store.blockCount + 1),
          names,
          conditions: [],
        };
    } catch (error) {
      return this.#work.failureOf(error);
    }
    return {
      progress: 1,
      names,
      conditions: this.#explainer.conditions.map((each) => viewCondition(each, names)),
    };
  }

  *#steps(): Steps {
    yield* this.#eachGraph((graph) => this.#explainer.observe(graph, new StepBudget()));
    yield* this.#explainer.findConditions();
    yield* this.#eachGraph((graph) => this.#explainer.count(graph, new StepBudget()));
  }

  *#eachGraph(visit: (graph: Graph) => void): Generator<PlacedBlock, void> {
    for (const block of this.store.blocks()) {
      yield block;
      if (block.graph) visit(block.graph);
    }
  }
}
