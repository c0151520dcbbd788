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
import { graphOf, type Graph } from './graph';
import { LimitError, MAX_REWRITE_STEPS, StepBudget } from './limits';
import type { Match } from './match';
import { Rewriter } from './rewriter';
import type { RewriteRule } from './rule-file';
import { asksDepsToFollow } from './rule-comments';
import type { Strategy } from './strategy';
import { WorkingGraph } from './working-graph';
import { writeBack, type Rewritten, type WriteOptions } from './write-back';

export interface RewriteRefusal extends Refusal {
  /** The work went on until a limit stopped it, so the next sentences may take as long. */
  readonly isPastLimit: boolean;
}

export interface RewrittenByRules extends Rewritten {
  /** Those that matched, in the order in which they first did. */
  readonly rules: readonly RewriteRule[];
}

export type RewriteResult = RewrittenByRules | RewriteRefusal;

const UNCHANGED: RewrittenByRules = { edits: [], isDepsBehind: false, isTextBehind: false, rules: [] };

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
    const rewriter = new Rewriter(graph, budget);
    const results = rewriter.results(strategy, graph);
    if (results.length > 1)
      throw new RewriteError(
        `The strategy gives ${grouped(results.length)} different results. Put it in Onf( ) or Pick( ).`,
      );
    const result = results.at(0);
    return result instanceof WorkingGraph && result.revision > 0
      ? writtenBy([...rewriter.applied], sentence, graph, result, options)
      : UNCHANGED;
  });
}

/** Runs one rule's commands once. `match` is a match of the rule's request in the graph of this sentence. */
export function applyRule(
  sentence: Sentence,
  rule: RewriteRule,
  match: Match,
  options: WriteOptions,
): RewriteResult {
  return orRefusal(() => {
    const result = new WorkingGraph(match.graph);
    new Rewriter(match.graph, new StepBudget()).apply(rule, match, result);
    return writtenBy([rule], sentence, match.graph, result, options);
  });
}

function writtenBy(
  rules: readonly RewriteRule[],
  sentence: Sentence,
  before: Graph,
  after: Graph,
  options: WriteOptions,
): RewrittenByRules {
  const updatesDeps = options.updatesDeps === true || rules.some(asksDepsToFollow);
  return { ...writeBack(sentence, before, after, { ...options, updatesDeps }), rules };
}

function orRefusal(rewrite: () => RewrittenByRules): RewriteResult {
  try {
    return rewrite();
  } catch (error) {
    if (!(error instanceof RewriteError || error instanceof LimitError)) throw error;
    return { refusal: error.message, isPastLimit: error instanceof LimitError };
  }
}
