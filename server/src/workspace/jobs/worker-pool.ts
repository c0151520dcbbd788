/** The server's worker threads, shared by all treebanks: which work runs when, and on which thread. */
import { join } from 'node:path';
import type { AnswerOf, InputOf, JobName, QuestionOf, ResultOf, ServiceName } from './catalogue';
import { lastResult, type Observer } from './job';
import { WorkerThread } from './worker-thread';

/**
 * Each lane has workers of its own, so none waits for another. `quick` is for what takes seconds, `requested` for
 * long work that the user asked for, and `automatic` for what nobody asked for.
 */
export type Lane = 'quick' | 'requested' | 'automatic';

const WORKERS_OF_LANE: Readonly<Record<Lane, number>> = { quick: 2, requested: 2, automatic: 1 };
/** More than the lanes can use at once, so that a loaded service outlasts a busy spell. */
const MAX_WORKERS = 6;
/** Automatic work runs this long before it gives way to a higher priority, so a short job is never started twice. */
const MIN_TURN_MS = 2000;

/** How much a treebank's work matters. For a closed treebank, no automatic work starts. */
export const PRIORITY = { closed: 0, hidden: 1, visible: 2 };

export interface RunOptions extends Partial<Pick<Observer, 'onProgress'>> {
  /** Aborting ends the worker wherever it is, and gives back all its memory. */
  readonly signal?: AbortSignal;
  readonly lane?: Lane;
  readonly priority?: () => number;
}

/** A service with its data. It stays loaded in one worker for as long as this same object is asked often enough. */
export interface KeptService<Name extends ServiceName> {
  readonly name: Name;
  /** Called whenever a worker has to load it: at the first question, and after its worker has ended. */
  readonly input: () => InputOf<Name>;
}

interface Claim {
  readonly lane: Lane;
  readonly priority: () => number;
  readonly service?: object;
}

export class WorkerPool {
  /** The least recently used first, each with the claim that it serves now. */
  readonly #workers = new Map<WorkerThread, Claim | undefined>();
  /** In the order of their coming. */
  readonly #waiting = new Map<Claim, (worker: WorkerThread) => void>();
  #isClosed = false;

  constructor(
    private readonly log: Observer['log'],
    private readonly script = join(__dirname, 'worker.js'),
  ) {}

  /** Automatic work may be ended and run again from its start, so its early results may come twice. */
  async *run<Name extends JobName>(
    name: Name,
    input: InputOf<Name>,
    { signal, onProgress, lane = 'quick', priority = () => PRIORITY.visible }: RunOptions = {},
  ): AsyncGenerator<ResultOf<Name>> {
    const claim = { lane, priority };
    for (let givesWay = true; givesWay;) {
      const worker = await this.#acquire(claim, signal);
      const turnEnds = performance.now() + MIN_TURN_MS;
      givesWay = false;
      try {
        onProgress?.({ fraction: 0 });
        for await (const message of worker.send<ResultOf<Name>>({ kind: 'run', name, input }, signal)) {
          if (message.kind === 'result') yield message.result;
          else onProgress?.(message.progress);
          givesWay = message.kind === 'progress' && performance.now() > turnEnds && this.#isOutranked(claim);
          if (givesWay) break;
        }
      } finally {
        this.#release(worker);
      }
    }
  }

  /**
   * A service answers one question at a time, in the `quick` lane. Aborting a question that has begun, or its taking
   * longer than `timeLimitMs` (a `TimeoutError`; loading is not counted), ends the worker.
   */
  async ask<Name extends ServiceName>(
    service: KeptService<Name>,
    question: QuestionOf<Name>,
    { signal, timeLimitMs }: { readonly signal?: AbortSignal; readonly timeLimitMs?: number } = {},
  ): Promise<AnswerOf<Name>> {
    const worker = await this.#acquire({ lane: 'quick', priority: () => PRIORITY.visible, service }, signal);
    try {
      if (worker.service !== service) {
        // The next question will need the service too, so loading goes on if this one is aborted.
        const { name, input } = service;
        await lastResult(worker.send({ kind: 'load', name, input: input() }));
        worker.service = service;
      }
      const answers = worker.send<AnswerOf<Name>>({ kind: 'ask', input: question }, signal, timeLimitMs);
      return ((await lastResult(answers)) as { result: AnswerOf<Name> }).result;
    } finally {
      this.#release(worker);
    }
  }

  /** Starts all the waiting work that can start. To be called when a priority has risen. */
  dispatch(): void {
    for (const [claim, start] of [...this.#waiting].sort(([a], [b]) => b.priority() - a.priority())) {
      if (!this.#canStart(claim)) continue;
      const worker = this.#freeWorkerFor(claim);
      this.#waiting.delete(claim);
      this.#workers.delete(worker);
      this.#workers.set(worker.reserve(), claim);
      start(worker);
    }
  }

  /** Ends the running work, and starts no more. */
  close(): void {
    this.#isClosed = true;
    for (const worker of this.#workers.keys()) worker.end();
  }

  #acquire(claim: Claim, signal = new AbortController().signal): Promise<WorkerThread> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const leave = (): void => {
        this.#waiting.delete(claim);
        reject(signal.reason as Error);
      };
      signal.addEventListener('abort', leave);
      this.#waiting.set(claim, (worker) => {
        signal.removeEventListener('abort', leave);
        resolve(worker);
      });
      this.dispatch();
    });
  }

  #release(worker: WorkerThread): void {
    this.#workers.set(worker.release(), undefined);
    this.dispatch();
  }

  #canStart({ lane, priority, service }: Claim): boolean {
    const running = [...this.#workers.values()].filter((claim) => claim?.lane === lane);
    if (this.#isClosed || running.length >= WORKERS_OF_LANE[lane]) return false;
    if (service) return !running.some((claim) => claim?.service === service);
    return lane !== 'automatic' || priority() > PRIORITY.closed;
  }

  #isOutranked({ lane, priority }: Claim): boolean {
    const outranks = (other: Claim): boolean => other.lane === lane && other.priority() > priority();
    return lane === 'automatic' && [...this.#waiting.keys()].some(outranks);
  }

  #freeWorkerFor({ service }: Claim): WorkerThread {
    for (const [worker, claim] of this.#workers) if (!claim && worker.hasEnded) this.#workers.delete(worker);
    const idle = [...this.#workers].flatMap(([worker, claim]) => (claim ? [] : [worker]));
    const fit = idle.find((worker) => worker.service === service) ?? idle.find((worker) => !worker.service);
    if (!fit && this.#workers.size >= MAX_WORKERS) idle[0].end();
    return fit ?? new WorkerThread(this.script, this.log);
  }
}
