/** The parsers of an open file's treebank. Each is trained when it is first requested: a quick one, and then a better. */
import { setTimeout as pause } from 'node:timers/promises';
import type { Refusal } from '../../edits/result';
import { counted } from '../../wording/figures';
import { changesToRetrain, stagesOf } from '../jobs/cross-fitting';
import { lastResult } from '../jobs/job';
import type { Answer, Question, QuestionKind } from '../jobs/parser-job';
import { COMPARISON_PLAN, COMPLETION_PLAN } from '../jobs/parser-model';
import type { SelfTrained, SelfTrainingPlan } from '../jobs/self-training';
import type { Block } from './document';
import type { OpenTreebank } from './open-treebank';
import type { Task } from './task';
import type { OpenFile } from './workspace';

export interface TreebankParser {
  /** Such as "the quick parser, trained on 120 trees". */
  readonly description: string;
  readonly canTag: boolean;
  readonly ask: <Kind extends QuestionKind>(
    file: OpenFile,
    block: Block,
    question: Pick<Question<Kind>, 'kind' | 'word'>,
  ) => Promise<Answer<Kind>>;
}

interface ParserResult {
  readonly parser: TreebankParser | Refusal;
  readonly treebankTrees: number;
}

const PURPOSES = {
  completion: { plan: COMPLETION_PLAN, title: 'Training the parser' },
  comparison: { plan: COMPARISON_PLAN, title: 'Training parsers to compare with' },
};
type Purpose = keyof typeof PURPOSES;

/** In a small treebank the better parser follows so soon that it is worth waiting for. */
const BETTER_PARSER_WAIT_MS = 2000;
/** A young treebank is learned again whenever it has grown by this share, since each tree still teaches much. */
const YOUNG_GROWTH = 0.2;

/**
 * Waits for the first parser, or with `mustTag` for the first that can tag. Asking starts a training again that was
 * cancelled, or that failed, before it gave one.
 */
export async function requestParser(
  file: OpenFile,
  purpose: Purpose,
  mustTag = false,
): Promise<TreebankParser | Refusal> {
  const task = parserTask(file, purpose);
  const isEnough = (result: ParserResult | undefined): boolean =>
    mustTag ? readyIn(result)?.canTag === true : readyIn(result) !== undefined;
  if (!isEnough(task.result)) {
    if (task.state !== 'running') task.start('requested');
    await Promise.race([task.wait(), pause(BETTER_PARSER_WAIT_MS)]);
    await task.wait(isEnough);
  }
  if (task.result && (isEnough(task.result) || task.state === 'done')) return task.result.parser;
  return {
    refusal:
      task.state === 'failed'
        ? `The parser could not be trained. ${task.failure ?? ''}`
        : 'The parser’s training was cancelled.',
  };
}

/** The parser that completes trees, if one has been trained. */
export function currentParser(file: OpenFile): TreebankParser | undefined {
  return readyIn(parserTask(file, 'completion').result);
}

export function parserTask({ treebank }: OpenFile, purpose: Purpose): Task<ParserResult> {
  const { plan, title } = PURPOSES[purpose];
  return treebank.task(`parser for ${purpose}`, {
    title,
    async *run(run, previous) {
      const hasEnsemble = previous !== undefined && readyIn(previous)?.canTag === true;
      // The cache would call a young treebank's few new trees no reason to train again.
      const isYoung = hasEnsemble && changesToRerun(previous.treebankTrees) < changesToRetrain(0);
      const mayReuse = run.mayReuse && !isYoung;
      // The user waits for the quick parser, so it is a job of its own that waits for no long training.
      for (const stage of stagesOf(hasEnsemble)) {
        const options = { ...run, mayReuse, lane: stage === 'preview' ? 'quick' : run.lane } as const;
        const outcome = await lastResult(treebank.inWorker('selfTrain', { plan, stages: [stage] }, options));
        yield { parser: parserOf(outcome, plan, treebank), treebankTrees: outcome.treebankTrees };
        if (outcome.kind === 'too-few' || outcome.method === plan.method) return;
      }
    },
    changesToRerun: ({ treebankTrees }) => changesToRerun(treebankTrees),
  });
}

function readyIn(result: ParserResult | undefined): TreebankParser | undefined {
  return result && 'ask' in result.parser ? result.parser : undefined;
}

function changesToRerun(trees: number): number {
  return Math.min(changesToRetrain(trees), 1 + Math.floor(trees * YOUNG_GROWTH));
}

function parserOf(
  outcome: SelfTrained,
  plan: SelfTrainingPlan,
  { name, host }: OpenTreebank,
): TreebankParser | Refusal {
  if (outcome.kind === 'too-few') {
    const needed = counted(plan.minTrees - outcome.treebankTrees, 'more tree');
    return { refusal: `Finish ${needed}, and a parser can learn from ${name}.` };
  }
  const service = { name: 'parser', input: () => outcome } as const;
  const isEnsemble = outcome.method === plan.method;
  const kind = isEnsemble ? 'ensemble of parsers' : 'quick parser';
  return {
    description: `the ${kind}, trained on ${counted(outcome.learnedTrees, 'tree')} of ${name}`,
    canTag: isEnsemble,
    ask: ({ document: { dialect } }, { text, formerKeys }, question) =>
      host.workers.ask(service, { ...question, text, dialect, formerKeys }) as Promise<
        Answer<typeof question.kind>
      >,
  };
}
