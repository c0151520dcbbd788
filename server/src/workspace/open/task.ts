/**
 * Background work on an open treebank, with its latest result. Reading a task starts nothing: only `request` and
 * `start` do. From then on it runs again by itself whenever enough sentences have changed.
 */
import { setTimeout as pause } from 'node:timers/promises';
import type { TrainingProgress } from '../../learning/training';
import type { CurvePoint, TaskState } from '../../protocol/models';
import type { Lane } from '../jobs/worker-pool';
import { messageOf } from '../user-error';
import type { Block, BlockChange } from './document';

export interface TaskRun {
  readonly signal: AbortSignal;
  readonly lane: Lane;
  readonly onProgress: (progress: TrainingProgress) => void;
  /** False when the user asked for the work to be done afresh. */
  readonly mayReuse: boolean;
}

export interface TaskPlan<Result> {
  /** Such as "Learning word order". Work with no title is too quick to show. */
  readonly title?: string;
  /** The method that it trains, if it has a learning curve to show. */
  readonly method?: string;
  run(run: TaskRun, previous: Result | undefined): AsyncIterable<Result>;
  /** How many sentences may change before this result is stale. */
  changesToRerun(result: Result): number;
}

export type TaskEvent = 'started' | 'progress' | 'result' | 'ended';

export interface TaskOwner {
  /** A stale result is made anew only while some file of the treebank is open. */
  readonly isOpen: () => boolean;
  readonly notify: (event: TaskEvent) => void;
}

/** The pause in typing after which stale work starts again. */
const TYPING_PAUSE_MS = 1500;
/** A run waits this long, so that the answer to the message that started it is sent first. */
const START_DELAY_MS = 10;

export class Task<Result = unknown> {
  /** The latest, which stays in use while the next is made. */
  result: Result | undefined;
  /** `running` includes the wait for a worker. */
  state: TaskState = 'idle';
  lane: Lane = 'automatic';
  fraction = 0;
  curve: readonly CurvePoint[] = [];
  /** Why the last run failed. */
  failure: string | undefined;

  #failuresInARow = 0;
  #abort = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #added = new Set<Block>();
  #removed = 0;
  #waiters: (() => void)[] = [];

  constructor(
    readonly plan: TaskPlan<Result>,
    private readonly owner: TaskOwner,
  ) {}

  /** Starts it if it is idle. A run that nobody had asked for moves to this lane, where it need not wait. */
  request(lane: Lane): this {
    const isPromoted = this.state === 'running' && this.lane === 'automatic' && lane !== 'automatic';
    return this.state === 'idle' || isPromoted ? this.start(lane) : this;
  }

  /** As `request`, and also if it was cancelled or has failed. */
  resume(lane: Lane): this {
    return this.state === 'cancelled' || this.state === 'failed' ? this.start(lane) : this.request(lane);
  }

  /** Starts a new run, in place of any that is under way. */
  start(lane: Lane, { mayReuse = true } = {}): this {
    this.#abortRun();
    [this.state, this.lane, this.fraction, this.curve] = ['running', lane, 0, []];
    [this.#added, this.#removed] = [new Set(), 0];
    const { signal } = this.#abort;
    void this.#run({ signal, lane, mayReuse, onProgress: (progress) => this.#advance(progress) });
    return this;
  }

  /** Ends the run, if there is one. `request` starts an `idle` task again, but not one that the user has `cancelled`. */
  stop(state: 'cancelled' | 'idle'): void {
    if (this.state !== 'running') return;
    this.#abortRun();
    this.state = state;
    this.#notify('ended');
  }

  /** Waits until it is not running, or has a result that `isEnough`. */
  async wait(isEnough: (result: Result) => boolean = () => false): Promise<void> {
    while (this.state === 'running' && !(this.result !== undefined && isEnough(this.result)))
      await new Promise<void>((resolve) => this.#waiters.push(resolve));
  }

  /** Waits for any result at all, but for no longer than `limitMs`. */
  async waitForResult(limitMs: number): Promise<void> {
    if (!this.result) await Promise.race([this.wait(() => true), pause(limitMs, undefined, { ref: false })]);
  }

  noteChange({ removed, added }: BlockChange): void {
    for (const block of removed) if (!this.#added.delete(block)) this.#removed++;
    for (const block of added) this.#added.add(block);
    this.rerunIfStale();
  }

  /** For a change of unknown size, such as a file replaced on disk. */
  markStale(): void {
    this.#removed = Infinity;
    this.rerunIfStale();
  }

  rerunIfStale(): void {
    clearTimeout(this.#timer);
    if (this.state !== 'done' && this.state !== 'failed') return;
    const tolerance = this.result === undefined ? 1 : this.plan.changesToRerun(this.result);
    if (Math.max(this.#added.size, this.#removed) < tolerance) return;
    // Quick work must keep up with the edits, also during a long training.
    const lane = this.plan.title ? this.lane : 'quick';
    this.#timer = setTimeout(() => this.owner.isOpen() && this.start(lane), TYPING_PAUSE_MS).unref();
  }

  async #run(run: TaskRun): Promise<void> {
    try {
      await pause(START_DELAY_MS, undefined, { signal: run.signal });
      this.#notify('started');
      for await (const result of this.plan.run(run, this.result)) {
        run.signal.throwIfAborted();
        this.result = result;
        this.#notify('result');
      }
      run.signal.throwIfAborted();
      [this.state, this.fraction, this.failure, this.#failuresInARow] = ['done', 1, undefined, 0];
    } catch (error) {
      if (run.signal.aborted) return;
      [this.state, this.failure] = ['failed', messageOf(error)];
      // The worker may have been killed from outside, so the first failure is followed by one more try.
      if (++this.#failuresInARow === 1) this.#removed = Infinity;
    }
    this.rerunIfStale();
    this.#notify('ended');
  }

  #abortRun(): void {
    clearTimeout(this.#timer);
    this.#abort.abort();
    this.#abort = new AbortController();
  }

  #advance({ fraction, point }: TrainingProgress): void {
    this.fraction = fraction;
    if (point) this.curve = [...this.curve, point];
    this.#notify('progress');
  }

  #notify(event: TaskEvent): void {
    for (const wake of this.#waiters.splice(0)) wake();
    this.owner.notify(event);
  }
}
