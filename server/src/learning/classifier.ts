/** Learners that choose one of several classes from hashed features, one example at a time. */
import type { Features } from './features';
import type { Parameters } from './model-format';
import type { Random } from './random';

export interface Classifier {
  /** Writes the score of each of `classes` to the same place in `scores`. */
  score(features: Features, classes: Int32Array, scores: Float32Array): void;
}

export interface ClassifierTraining {
  /** `right` is a place in `classes`. */
  learn(features: Features, classes: Int32Array, right: number): void;
  finishEpoch(): void;
  save(name: string): Parameters['arrays'];
}

export interface TrainingSize {
  readonly classCount: number;
  /** The words in the training data, by which the tables are sized. */
  readonly words: number;
}

export interface Learner {
  start(size: TrainingSize, random: Random): ClassifierTraining;
  load(parameters: Parameters, name: string, classCount: number): Classifier;
}
