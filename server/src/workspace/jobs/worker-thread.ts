/** One thread of the pool, as the server sees it. `worker.ts` is the other end. */
import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { UserError } from '../user-error';
import type { Observer } from './job';
import { postInPieces } from './open-texts';
import type { WorkerMessage, WorkerRequest } from './worker';

/**
 * Several times what a job's bounded sample needs, and low enough that the worker fails before the server does. From
 * 2048 on, V8 lets garbage grow to four times the live data before it collects; here it is under twice.
 */
const WORKER_HEAP_MB = 1536;
/** An idle worker ends after this, which gives its memory back. Starting another takes a fraction of a second. */
const IDLE_LIFE_MS = 5000;
const IDLE_SERVICE_LIFE_MS = 120_000;

export class WorkerThread {
  /** The service that it has loaded. */
  service: object | undefined;
  readonly #worker: Worker;
  readonly #ended = new AbortController();
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(
    script: string,
    private readonly log: Observer['log'],
  ) {
    // The server's own stdout may be its connection to the editor.
    const options = { stdout: true, resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB } };
    this.#worker = new Worker(script, options);
    this.#worker.stdout.on('data', (chunk) => log(String(chunk).trimEnd()));
    this.#worker.on('error', (error) => log(`A worker has failed. ${error.message}`));
    this.#worker.once('exit', () => this.end());
  }

  get hasEnded(): boolean {
    return this.#ended.signal.aborted;
  }

  /** Gives the worker's results and progress. If the request is left before it is done, the worker is ended. */
  async *send<Result>(
    request: WorkerRequest,
    signal = new AbortController().signal,
    timeLimitMs?: number,
  ): AsyncGenerator<Extract<WorkerMessage<Result>, { kind: 'result' | 'progress' }>> {
    signal.throwIfAborted();
    const stop = (): void => this.end(signal.reason);
    const timeOut = (): void => this.end(new DOMException('The time limit was passed.', 'TimeoutError'));
    const timer = timeLimitMs === undefined ? undefined : setTimeout(timeOut, timeLimitMs);
    signal.addEventListener('abort', stop);
    let isDone = false;
    try {
      void postInPieces(request, this.#worker);
      for await (const event of on(this.#worker, 'message', { signal: this.#ended.signal })) {
        this.#ended.signal.throwIfAborted();
        const [message] = event as [WorkerMessage<Result>];
        if (message.kind === 'log') this.log(message.message);
        else if (message.kind !== 'done') yield message;
        else {
          isDone = true;
          if (message.failure === undefined) return;
          throw new UserError(message.failure);
        }
      }
    } catch (error) {
      const code = error instanceof Error && 'code' in error ? error.code : undefined;
      if (code === 'ERR_WORKER_OUT_OF_MEMORY') throw new UserError('The worker ran out of memory.');
      throw code === 'ABORT_ERR' ? this.#ended.signal.reason : error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
      if (!isDone) this.end();
    }
  }

  reserve(): this {
    clearTimeout(this.#idleTimer);
    return this;
  }

  release(): this {
    const life = this.service ? IDLE_SERVICE_LIFE_MS : IDLE_LIFE_MS;
    if (!this.hasEnded) this.#idleTimer = setTimeout(() => this.end(), life).unref();
    return this;
  }

  /** A request that is under way fails with `reason`. */
  end(reason: unknown = new UserError('The worker was stopped.')): void {
    clearTimeout(this.#idleTimer);
    this.service = undefined;
    this.#ended.abort(reason);
    void this.#worker.terminate();
  }
}
