/** The parsers of an open file's treebank. Each is trained when it is first needed: a quick one, and then a better. */
import { setTimeout as pause } from 'node:timers/promises';
import type { Refusal } from '../../edits/result';
import { counted } from '../../wording/figures';
import type { Answer, Question, QuestionKind } from '../jobs/parser-job';
import { COMPARISON_PLAN, COMPLETION_PLAN } from '../jobs/parser-model';
import { changesToRetrain, type SelfTrained, type SelfTrainingPlan } from '../jobs/self-training';
import type { Block } from './document';
import type { OpenTreebank } from './open-treebank';
import { ParserThread } from './parser-thread';
import type { Study, StudyPlan } from './study';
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
const BETTER_PARSER_PATIENCE_MS = 2000;
const POLL_MS = 50;
/** A young treebank is learned again whenever it has grown by this share, since each tree still teaches much. */
const YOUNG_GROWTH = 0.2;

const inUse = new WeakMap<OpenTreebank, Study<ParserResult>>();

/**
 * Waits for the first parser, or with `mustTag` for the first that can tag. Asking starts a training again that was
 * cancelled, or that failed, before it gave one.
 */
export async function parserFor(
  file: OpenFile,
  purpose: Purpose,
  mustTag = false,
): Promise<TreebankParser | Refusal> {
  const study = parserStudy(file, purpose);
  const isServed = (): boolean => (mustTag ? readyIn(study)?.canTag === true : readyIn(study) !== undefined);
  if (!isServed()) {
    if (study.state !== 'running') study.start();
    await Promise.race([study.ended, pause(BETTER_PARSER_PATIENCE_MS)]);
    while (study.state === 'running' && !isServed()) await pause(POLL_MS);
  }
  if (study.result && (isServed() || study.state === 'done')) return study.result.parser;
  return {
    refusal:
      study.state === 'failed'
        ? `The parser could not be trained. ${study.failure ?? ''}`
        : 'The parser’s training was cancelled.',
  };
}

/** For those who can do without. */
export function parserIfReady({ treebank }: OpenFile): TreebankParser | undefined {
  const study = inUse.get(treebank);
  return study && readyIn(study);
}

/** Asking for it is what starts the training. */
export function parserStudy({ treebank }: OpenFile, purpose: Purpose): Study<ParserResult> {
  const study = treebank.study(`parser for ${purpose}`, studyPlan(treebank, purpose));
  if (purpose === 'completion') inUse.set(treebank, study);
  return study;
}

function readyIn({ result }: Study<ParserResult>): TreebankParser | undefined {
  return result && 'ask' in result.parser ? result.parser : undefined;
}

function studyPlan(treebank: OpenTreebank, purpose: Purpose): StudyPlan<ParserResult> {
  const { plan, title } = PURPOSES[purpose];
  let treesOfBetter: number | undefined;
  return {
    title,
    async *run(run) {
      // The cache would call a young treebank's few new trees no reason to train again.
      const isYoung = treesOfBetter !== undefined && changesToRedo(treesOfBetter) < changesToRetrain(0);
      const cache = treebank.cache({ ...run, mayReuse: run.mayReuse && !isYoung });
      for await (const outcome of treebank.inWorker(
        'selfTrain',
        { source: treebank.source(), plan, cache },
        run,
      )) {
        const isQuick = outcome.kind === 'trained' && outcome.method !== plan.method;
        // The better parser of a moment ago stays until its successor is ready.
        if (isQuick && treesOfBetter !== undefined) continue;
        treesOfBetter = outcome.kind === 'trained' && !isQuick ? outcome.treebankTrees : undefined;
        yield { parser: parserOf(outcome, plan, treebank), treebankTrees: outcome.treebankTrees };
      }
    },
    changesToRedo: ({ treebankTrees }) => changesToRedo(treebankTrees),
  };
}

function changesToRedo(trees: number): number {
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
  const thread = new ParserThread(outcome, host.log);
  const isEnsemble = outcome.method === plan.method;
  const kind = isEnsemble ? 'ensemble of parsers' : 'quick parser';
  return {
    description: `the ${kind}, trained on ${counted(outcome.keys.length, 'tree')} of ${name}`,
    canTag: isEnsemble,
    ask: ({ document: { dialect } }, { text, formerKeys }, question) =>
      thread.ask({ ...question, text, dialect, formerKeys }),
  };
}
