/** What every training run has: options, progress, stages and epochs. */
import { shuffled, type Random } from './random';

export interface TrainingProgress {
  /** From 0 to 1. */
  readonly fraction: number;
  /** A new point of the learning curve, if there is one. The score is ρ for word order and LAS for a parser. */
  readonly point?: { readonly step: number; readonly loss: number; readonly devScore?: number };
}

export interface TrainingOptions<Example> {
  readonly seed: number;
  /** Held-out sentences, for a method that stops early or calibrates. */
  readonly dev?: readonly Example[];
  readonly preset?: 'paper';
  readonly onProgress?: OnProgress;
}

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
