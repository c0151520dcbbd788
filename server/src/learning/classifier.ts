/** Learners that choose one of several classes from hashed features, one example at a time. */
import type { Features } from './features';
import type { Parameters } from './model-format';
import type { Random } from './random';
import { runEpochs, type Schedule } from './training';
import { saveWeights } from './weight-table';

export interface Classifier {
  /** Writes the score of each of `classes` to the same place in `scores`. */
  score(features: Features, classes: Int32Array, scores: Float32Array): void;
}

/** Takes one training step. `right` is a place in `classes`. */
export type LearnClass = (features: Features, classes: Int32Array, right: number) => void;

export interface ClassifierShape {
  /** The start of the names of the classifier's arrays in a model. */
  readonly name: string;
  readonly classCount: number;
}

export interface Learner {
  /** The share of each weight that is left after an epoch: L2 weight decay. */
  readonly decay: number;
  /** `words` counts the training data, by which tables are sized. `learn` changes `tables`, which go by their saved names. */
  start(
    shape: ClassifierShape,
    words: number,
    random: Random,
  ): { readonly learn: LearnClass; readonly tables: Readonly<Record<string, Float32Array>> };
  load(shape: ClassifierShape, parameters: Parameters): Classifier;
}

/** Returns the mean of the weights after each epoch, in which an epoch counts by its number. */
export function trainClassifier<Example>(
  learner: Learner,
  shape: ClassifierShape,
  { examples, words }: { readonly examples: readonly Example[]; readonly words: number },
  schedule: Schedule,
  learnFrom: (example: Example, learn: LearnClass) => void,
): Parameters['arrays'] {
  const { decay } = learner;
  const { learn, tables } = learner.start(shape, words, schedule.random);
  const averaged = Object.entries(tables).map(([name, weights]) => ({
    name,
    weights,
    mean: weights.slice(),
  }));
  const finishEpoch = (epoch: number): void => {
    const share = 2 / (epoch + 1);
    for (const { weights, mean } of averaged) {
      for (let slot = 0; slot < mean.length; slot++) {
        mean[slot] += share * (weights[slot] - mean[slot]);
        weights[slot] *= decay;
      }
    }
  };
  runEpochs(examples, schedule, (example) => learnFrom(example, learn), finishEpoch);
  return averaged.reduce((arrays, { name, mean }) => ({ ...arrays, ...saveWeights(name, mean) }), {});
}
