/** Training that has several stages, or several passes over its examples. */
import type { Parameters } from './model-format';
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

/** Each epoch takes the examples in another order. */
export function runEpochs<Example>(
  examples: readonly Example[],
  { epochs, random, onProgress }: Schedule,
  learn: (example: Example) => void,
  finishEpoch?: () => void,
): void {
  let done = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const example of shuffled(examples, random)) {
      learn(example);
      onProgress?.({ fraction: ++done / (epochs * examples.length) });
    }
    finishEpoch?.();
  }
}

/** The arrays of one model, named for their place within another. */
export function nestArrays(name: string, { arrays }: Parameters): Parameters['arrays'] {
  return Object.fromEntries(Object.entries(arrays).map(([key, array]) => [`${name}/${key}`, array]));
}

/** The model whose arrays `nestArrays` named. */
export function nestedParameters({ arrays }: Parameters, name: string, settings: unknown): Parameters {
  const own = Object.entries(arrays).filter(([key]) => key.startsWith(`${name}/`));
  return {
    settings,
    arrays: Object.fromEntries(own.map(([key, array]) => [key.slice(name.length + 1), array])),
  };
}
