/** Something learned from a whole treebank in the background, and learned again once enough has changed. */
import { setTimeout as pause } from 'node:timers/promises';
import type { TrainingProgress } from '../../learning/training';
import type { CurvePoint, TrainingReport } from '../../protocol/models';
import { messageOf } from '../user-error';
import type { Block, BlockChange } from './document';

export interface StudyRun {
  readonly signal: AbortSignal;
  readonly onProgress: (progress: TrainingProgress) => void;
  /** False when the user asked for the work to be done afresh. */
  readonly mayReuse: boolean;
}

export interface StudyPlan<Result> {
  /** Such as "Learning word order". Work with no title is too quick to show. */
  readonly title?: string;
  /** The method that it trains, if it has a learning curve to show. */
  readonly method?: string;
  readonly run: (run: StudyRun) => AsyncIterable<Result>;
  /** How many sentences may change before this result is stale. */
  changesToRedo(result: Result): number;
}

export type StudyEvent = 'started' | 'progress' | 'result' | 'ended';

/** The pause in typing after which stale work starts again. */
const IDLE_MS = 1500;
/** The answer to what started the work goes first. */
const START_MS = 10;

export class Study<Result = unknown> {
  /** The latest, which stays in use while the next is made. */
  result: Result | undefined;
  state: TrainingReport['state'] = 'running';
  fraction = 0;
  curve: readonly CurvePoint[] = [];
  /** Why the last run failed. */
  failure: string | undefined;
  /** Runs that have failed since the last that did not. */
  failures = 0;
  /** Resolves when the current run has ended, in whatever way. */
  ended: Promise<void> = Promise.resolve();

  #abort = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #added = new Set<Block>();
  #removed = 0;

  constructor(
    readonly plan: StudyPlan<Result>,
    private readonly notify: (event: StudyEvent) => void,
  ) {}

  start(mayReuse = true): void {
    this.cancel();
    this.#abort = new AbortController();
    [this.state, this.fraction, this.curve] = ['running', 0, []];
    [this.#added, this.#removed] = [new Set(), 0];
    this.ended = this.#complete(this.#abort.signal, mayReuse);
  }

  /** A cancelled study stays so until it is started again. */
  cancel(): void {
    clearTimeout(this.#timer);
    this.#abort.abort();
  }

  noteChange({ removed, added }: BlockChange): void {
    for (const block of removed) if (!this.#added.delete(block)) this.#removed++;
    for (const block of added) this.#added.add(block);
    this.#redoIfStale();
  }

  /** For a change of unknown size, such as a file replaced on disk. */
  markStale(): void {
    this.#removed = Infinity;
    this.#redoIfStale();
  }

  async #complete(signal: AbortSignal, mayReuse: boolean): Promise<void> {
    // Whoever asked for the study gets it before anyone is told of it.
    await pause(START_MS);
    const isCurrent = (): boolean => signal === this.#abort.signal;
    if (!isCurrent()) return;
    this.notify('started');
    try {
      for await (const result of this.plan.run({
        signal,
        mayReuse,
        onProgress: (progress) => this.#advance(progress),
      })) {
        signal.throwIfAborted();
        this.result = result;
        this.notify('result');
      }
      if (!isCurrent()) return;
      [this.state, this.fraction, this.failure, this.failures] = ['done', 1, undefined, 0];
    } catch (error) {
      if (!isCurrent()) return;
      if (signal.aborted) this.state = 'cancelled';
      else [this.state, this.failure, this.failures] = ['failed', messageOf(error), this.failures + 1];
    }
    // A worker that was killed deserves one more try unasked.
    if (this.state === 'failed' && this.failures === 1) this.#removed = Infinity;
    this.#redoIfStale();
    this.notify('ended');
  }

  #advance({ fraction, point }: TrainingProgress): void {
    this.fraction = fraction;
    if (point) this.curve = [...this.curve, point];
    this.notify('progress');
  }

  #redoIfStale(): void {
    clearTimeout(this.#timer);
    if (this.state === 'running' || this.#abort.signal.aborted) return;
    const tolerance = this.result === undefined ? 1 : this.plan.changesToRedo(this.result);
    if (Math.max(this.#added.size, this.#removed) < tolerance) return;
    this.#timer = setTimeout(() => this.start(), IDLE_MS).unref();
  }
}
