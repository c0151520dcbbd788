import { on } from 'node:events';
import { join } from 'node:path';
import { Worker, type MessagePort } from 'node:worker_threads';
import { UserError } from '../user-error';
import type { InputOf, JobName, ResultOf } from './catalogue';
import type { Observer } from './job';
import { sendOpenTexts, withoutOpenTexts, type SourceInput } from './open-texts';
import type { WorkerMessage } from './worker';

/**
 * Several times what a job's bounded sample needs, and low enough that the worker fails before the server does. From
 * 2048 on, V8 lets garbage grow to four times the live data before it collects; here it is under twice.
 */
const WORKER_HEAP_MB = 1536;

export interface WorkerOptions extends Pick<Observer, 'log'>, Partial<Pick<Observer, 'onProgress'>> {
  readonly signal?: AbortSignal;
  /** Those in the input, which the worker takes over. */
  readonly ports?: MessagePort[];
}

/** Runs a job in a thread of its own. Aborting ends the thread wherever it is, and gives back all its memory. */
export async function* inWorker<Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  { log, onProgress, signal = new AbortController().signal, ports }: WorkerOptions,
): AsyncGenerator<ResultOf<Name>> {
  const worker = new Worker(join(__dirname, 'worker.js'), {
    workerData: { name, input: withoutOpenTexts(input as SourceInput) },
    transferList: ports,
    resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB },
    // The server's own stdout may be its connection to the editor.
    stdout: true,
  });
  worker.stdout.on('data', (chunk) => log(String(chunk).trimEnd()));
  void sendOpenTexts(input as SourceInput, worker);
  const exited = new AbortController();
  worker.once('exit', () => setImmediate(() => exited.abort()));
  try {
    for await (const event of on(worker, 'message', { signal: AbortSignal.any([signal, exited.signal]) })) {
      signal.throwIfAborted();
      const [message] = event as [WorkerMessage<ResultOf<Name>>];
      if (message.kind === 'progress') onProgress?.(message.progress);
      else if (message.kind === 'log') log(message.message);
      else if (message.kind === 'result') yield message.result;
      else if (message.kind === 'failed') throw new UserError(message.message);
      else return;
    }
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? error.code : undefined;
    if (code === 'ERR_WORKER_OUT_OF_MEMORY') throw new UserError('The worker ran out of memory.');
    if (code === 'ABORT_ERR' && !signal.aborted) throw new UserError('The worker was stopped.');
    throw error;
  } finally {
    void worker.terminate();
  }
}
