/**
 * Rewriting one sentence, to text edits or a refusal.
 *
 *     rule object { pattern { V -[obj]-> O; O [Case=Nom] } commands { O.Case = Acc } }
 *     strat main { Onf(object) }
 */
import type { Sentence } from '../conllu/sentence';
import type { Refusal } from '../edits/result';
import { grouped } from '../wording/figures';
import { RewriteError } from './errors';
import { graphOf } from './graph';
import { LimitError, MAX_REWRITE_STEPS, StepBudget } from './limits';
import type { Match } from './match';
import { Rewriter } from './rewriter';
import type { Rule } from './rule-file';
import type { Strategy } from './strategy';
import { WorkingGraph } from './working-graph';
import { writeBack, type Rewritten, type WriteOptions } from './write-back';

export interface RewriteRefusal extends Refusal {
  /** The work went on until a limit stopped it, so the next sentences may take as long. */
  readonly isPastLimit: boolean;
}

export type RewriteResult = Rewritten | RewriteRefusal;

const UNCHANGED: Rewritten = { edits: [], isDepsBehind: false, isTextBehind: false };

/** A strategy that gives no result leaves the sentence as it is, and one that gives several is refused. */
export function rewriteSentence(
  sentence: Sentence,
  strategy: Strategy,
  options: WriteOptions,
  budget = new StepBudget(MAX_REWRITE_STEPS),
): RewriteResult {
  return orRefusal(() => {
    if (sentence.excess) throw new RewriteError('The sentence is too large to be read.');
    const graph = graphOf(sentence);
    if (!graph) return UNCHANGED;
    const results = new Rewriter(graph, budget).results(strategy, graph);
    if (results.length > 1)
      throw new RewriteError(
        `The strategy gives ${grouped(results.length)} different results. Put it in Onf( ) or Pick( ).`,
      );
    const result = results.at(0);
    return result instanceof WorkingGraph && result.revision > 0
      ? writeBack(sentence, graph, result, options)
      : UNCHANGED;
  });
}

/** Runs one rule's commands once. `match` is a match of the rule's request in the graph of this sentence. */
export function applyRule(
  sentence: Sentence,
  rule: Rule,
  match: Match,
  options: WriteOptions,
): RewriteResult {
  return orRefusal(() => {
    const result = new WorkingGraph(match.graph);
    new Rewriter(match.graph, new StepBudget()).apply(rule, match, result);
    return writeBack(sentence, match.graph, result, options);
  });
}

function orRefusal(rewrite: () => Rewritten): RewriteResult {
  try {
    return rewrite();
  } catch (error) {
    if (!(error instanceof RewriteError || error instanceof LimitError)) throw error;
    return { refusal: error.message, isPastLimit: error instanceof LimitError };
  }
}
