/** Training that has several stages, or several passes over its examples. */
import { shuffled, type Random } from './random';
import type { TrainingProgress } from './training';

export type OnProgress = ((progress: TrainingProgress) => void) | undefined;

/** A reporter for each stage, which takes up its share of the whole. */
export function splitProgress(onProgress: OnProgress, shares: readonly number[]): OnProgress[] {
  const total = shares.reduce((sum, share) => sum + share, 0);
  let done = 0;
  return shares.map((share) => {
    const start = done;
    done += share;
    return onProgress && (({ fraction }) => onProgress({ fraction: (start + fraction * share) / total }));
  });
}

export interface Schedule {
  readonly epochs: number;
  readonly random: Random;
  readonly onProgress?: OnProgress;
}

/** Each epoch takes the examples in another order. Epochs count from 1. */
export function runEpochs<Example>(
  examples: readonly Example[],
  { epochs, random, onProgress }: Schedule,
  learn: (example: Example) => void,
  finishEpoch?: (epoch: number) => void,
): void {
  let done = 0;
  for (let epoch = 1; epoch <= epochs; epoch++) {
    for (const example of shuffled(examples, random)) {
      learn(example);
      onProgress?.({ fraction: ++done / (epochs * examples.length) });
    }
    finishEpoch?.(epoch);
  }
}
