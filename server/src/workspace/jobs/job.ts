import type { TrainingProgress } from '../../learning/training';

export interface Observer {
  readonly onProgress: (progress: TrainingProgress) => void;
  readonly log: (message: string) => void;
}

/**
 * Slow work, from plain data to plain data, so that it can run in a worker or in the command's own thread. Each
 * result replaces the one before it: a quick answer can come first, and a better one later.
 */
export type Job<Input, Result> = (
  input: Input,
  observer: Observer,
) => AsyncIterable<Result> | Iterable<Result>;

/** Loads its input once, and then answers questions about it. `WorkerPool.ask` keeps it loaded in a worker. */
export type Service<Input = unknown, Question = unknown, Answer = unknown> = (
  input: Input,
  observer: Observer,
) => (question: Question) => Answer;

/** For a command, which has no use for early answers. */
export async function lastResult<Result>(results: AsyncIterable<Result> | Iterable<Result>): Promise<Result> {
  let last: { result: Result } | undefined;
  for await (const result of results) last = { result };
  if (!last) throw new Error('The job gave no result');
  return last.result;
}
