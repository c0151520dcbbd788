import type { Architecture, Size } from './network';
import { paperNetwork } from './paper-network';
import { tunedNetwork } from './tuned-network';

/** A network and how to train it. No setting depends on the language. */
export interface Preset {
  readonly architecture: Architecture;
  readonly size: Size;
  /** A batch is full when it reaches either limit. */
  readonly batch: { readonly sentences: number; readonly words: number };
  readonly steps: (trainingWords: number) => number;
  /** Adam's rate, given the share of the steps that are done. */
  readonly rate: (fraction: number) => number;
  readonly weightDecay: number;
  /** The shares of a word's features, and of a layer's neurons, that a training step leaves out. */
  readonly dropout: { readonly features: number; readonly neurons: number };
}

const TUNED_BATCH_WORDS = 400;
const TUNED_EPOCHS = 15;
/** Enough steps for a few dozen sentences, and few enough for a corpus of any size to take minutes. */
const TUNED_STEPS = { fewest: 300, most: 6000 };
const TUNED_PEAK_RATE = 0.005;
const WARM_UP_FRACTION = 0.05;

export const PRESETS = {
  /** Dyer (2019), §3.2. The paper gives no batch size. */
  paper: {
    architecture: paperNetwork,
    size: { width: 18, passes: 6 },
    batch: { sentences: 32, words: Infinity },
    steps: () => 10_000,
    rate: () => 1e-3,
    weightDecay: 0,
    dropout: { features: 0, neurons: 0 },
  },
  tuned: {
    architecture: tunedNetwork,
    size: { width: 64, passes: 3 },
    batch: { sentences: Infinity, words: TUNED_BATCH_WORDS },
    steps(trainingWords) {
      const steps = Math.round((TUNED_EPOCHS * trainingWords) / TUNED_BATCH_WORDS);
      return Math.min(Math.max(steps, TUNED_STEPS.fewest), TUNED_STEPS.most);
    },
    rate: (fraction) => TUNED_PEAK_RATE * Math.min(fraction / WARM_UP_FRACTION, 1 - fraction),
    weightDecay: 0.1,
    dropout: { features: 0.2, neurons: 0.2 },
  },
} as const satisfies Record<string, Preset>;
