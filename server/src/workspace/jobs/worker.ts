/** The entry point of a worker thread, which runs one job and ends. */
import { constants, getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import type { TrainingProgress } from '../../learning/training';
import { messageOf } from '../user-error';
import { checkClosed } from './check-closed';
import type { Job } from './job';
import { lexicon } from './lexicon';
import { findOccurrences } from './occurrences';
import { answerWithParser } from './parser-job';
import { precedents } from './precedents';
import { report } from './report';
import { review } from './review';
import { selfTrain } from './self-training';
import { indexSentences } from './sentence-index';
import { survey } from './survey';

const JOBS = {
  answerWithParser,
  checkClosed,
  findOccurrences,
  indexSentences,
  lexicon,
  precedents,
  report,
  review,
  selfTrain,
  survey,
};

export type JobName = keyof typeof JOBS;
export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type ResultOf<Name extends JobName> =
  (typeof JOBS)[Name] extends Job<never, infer Result> ? Result : never;

export type WorkerMessage<Result> =
  | { readonly kind: 'progress'; readonly progress: TrainingProgress }
  | { readonly kind: 'log'; readonly message: string }
  | { readonly kind: 'result'; readonly result: Result }
  | { readonly kind: 'failed'; readonly message: string }
  | { readonly kind: 'done' };

/** Progress finer than this would only keep the request thread busy. */
const PROGRESS_STEP = 0.01;

function post(message: WorkerMessage<unknown>): void {
  parentPort?.postMessage(message);
}

async function run({ name, input }: { name: JobName; input: never }): Promise<void> {
  let reported = -Infinity;
  const onProgress = (progress: TrainingProgress): void => {
    if (!progress.point && Math.abs(progress.fraction - reported) < PROGRESS_STEP) return;
    reported = progress.fraction;
    post({ kind: 'progress', progress });
  };
  const job: Job<never, unknown> = JOBS[name];
  for await (const result of job(input, { onProgress, log: (message) => post({ kind: 'log', message }) })) {
    post({ kind: 'result', result });
  }
}

// Typing goes before learning. Only Linux gives a thread a priority of its own.
if (process.platform === 'linux')
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

run(workerData as Parameters<typeof run>[0]).then(
  () => post({ kind: 'done' }),
  (error: unknown) => post({ kind: 'failed', message: messageOf(error) }),
);
