/** The entry point of a worker thread. It carries out one request at a time; `worker-thread.ts` is the other end. */
import { constants, getPriority, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import type { TrainingProgress } from '../../learning/training';
import { messageOf } from '../user-error';
import type { JobName, ServiceName } from './catalogue';
import type { Job, Observer, Service } from './job';
import { withPieces, type TextPiece } from './open-texts';

/** The input of `ask` is a question for the service that was loaded last. */
export type WorkerRequest =
  | { readonly kind: 'run'; readonly name: JobName; readonly input: unknown }
  | { readonly kind: 'load'; readonly name: ServiceName; readonly input: unknown }
  | { readonly kind: 'ask'; readonly input: unknown };

export type WorkerMessage<Result> =
  | { readonly kind: 'progress'; readonly progress: TrainingProgress }
  | { readonly kind: 'log'; readonly message: string }
  | { readonly kind: 'result'; readonly result: Result }
  | { readonly kind: 'done'; readonly failure?: string };

/** Progress finer than this would only keep the request thread busy. */
const PROGRESS_STEP = 0.01;

const pieces: TextPiece[] = [];
let answer: ((question: unknown) => unknown) | undefined;

function post(message: WorkerMessage<unknown>): void {
  parentPort?.postMessage(message);
}

async function carryOut(request: WorkerRequest): Promise<void> {
  let reported = -Infinity;
  const observer: Observer = {
    log: (message) => post({ kind: 'log', message }),
    onProgress: (progress) => {
      if (!progress.point && Math.abs(progress.fraction - reported) < PROGRESS_STEP) return;
      reported = progress.fraction;
      post({ kind: 'progress', progress });
    },
  };
  // Loaded only now, so that loading too goes at the lower priority.
  const { JOBS, SERVICES } = await import('./catalogue');
  if (request.kind === 'run') {
    const job = JOBS[request.name] as Job<unknown, unknown>;
    for await (const result of job(request.input, observer)) post({ kind: 'result', result });
    return;
  }
  if (request.kind === 'load') answer = (SERVICES[request.name] as Service)(request.input, observer);
  post({ kind: 'result', result: request.kind === 'ask' ? answer?.(request.input) : null });
}

// Typing goes before learning. Only Linux gives a thread a priority of its own.
if (process.platform === 'linux')
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

parentPort?.on('message', (message: WorkerRequest | TextPiece) => {
  if (message.kind === 'text') return void pieces.push(message);
  carryOut(withPieces(message, pieces.splice(0))).then(
    () => post({ kind: 'done' }),
    (error: unknown) => post({ kind: 'done', failure: messageOf(error) }),
  );
});
