/** Work on a treebank's graphs that goes on a little at a time, so that newer work need not wait for it. */
import { LimitError, SENTENCE_TIME_LIMIT_MS, StepBudget } from '../../grew/limits';
import type { SearchFailure } from '../../protocol/search';
import { mapWithTimeLimit } from '../time-limit';
import type { PlacedBlock } from './graph-store';

/** Yields wherever it may be paused: with the block that it is about to work on, if there is one. */
export type Steps = Iterator<PlacedBlock | undefined, void>;

export class SteppedWork {
  /** The one that is being worked on. */
  block: PlacedBlock | undefined;
  blocksReached = 0;

  constructor(
    private readonly steps: Steps,
    private readonly tooSlow = new StepBudget().tooSlow,
  ) {}

  /** Goes on for about so long, and tells whether the work is done. Throws a `LimitError` if one step is too slow. */
  advance(durationMs: number): boolean {
    const workUntil = (end: number): boolean => {
      do {
        const next = this.steps.next();
        this.block = next.value ?? undefined;
        if (next.done) return true;
        if (this.block) this.blocksReached++;
      } while (performance.now() < end);
      return false;
    };
    const [isDone] = mapWithTimeLimit(
      [performance.now() + durationMs],
      SENTENCE_TIME_LIMIT_MS,
      workUntil,
      () => {
        throw new LimitError(this.tooSlow);
      },
    );
    return isDone;
  }

  /** Any error but a `LimitError` is thrown on. The place's `uri` is still the path of a file. */
  failureOf(error: unknown): SearchFailure {
    if (!(error instanceof LimitError)) throw error;
    const place = this.block && { uri: this.block.path, line: this.block.firstLine };
    return { limit: { message: error.message, place } };
  }
}
