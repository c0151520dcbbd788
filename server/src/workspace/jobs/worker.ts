/** The entry point of a worker thread, which runs one job and ends. */
import { constants, getPriority, setPriority } from 'node:os';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import type { TrainingProgress } from '../../learning/training';
import { messageOf } from '../user-error';
import type { JobName } from './catalogue';
import type { Job } from './job';
import { receiveOpenTexts, type SourceInput } from './open-texts';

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

async function run({ name, input }: { name: JobName; input: SourceInput }): Promise<void> {
  let reported = -Infinity;
  const onProgress = (progress: TrainingProgress): void => {
    if (!progress.point && Math.abs(progress.fraction - reported) < PROGRESS_STEP) return;
    reported = progress.fraction;
    post({ kind: 'progress', progress });
  };
  // Loaded only now, so that loading too goes at the lower priority.
  const { JOBS } = await import('./catalogue');
  const job = JOBS[name] as Job<SourceInput, unknown>;
  const whole = await receiveOpenTexts(input, parentPort as MessagePort);
  for await (const result of job(whole, { onProgress, log: (message) => post({ kind: 'log', message }) })) {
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
