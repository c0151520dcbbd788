/** Trains a linear model over hashed features, one choice at a time, by AdaGrad. The loss is the softmax's by default. */
import { AdaGrad } from './adagrad';
import type { Features } from './features';
import { crossEntropy, NEGLIGIBLE_GRADIENT, type ChoiceLoss } from './losses';
import { logistic } from './probability';
import { scoreCandidates, scoreClasses, sumWeights, tableSize } from './weight-table';

export interface LinearSettings {
  readonly rate: number;
  /** As in `adagrad.ts`. */
  readonly damping: number;
  /** The table has this many weights for each word of the training data, up to `mostWeights`. */
  readonly weightsPerWord: number;
  readonly mostWeights: number;
  readonly loss?: ChoiceLoss;
  readonly negligibleGradient?: number;
}

export class LinearTrainer {
  /** A table, as in `weight-table.ts`. */
  readonly weights: Float32Array;
  readonly #optimizer: AdaGrad;
  readonly #settings: Required<LinearSettings>;
  #gradients = new Float32Array();

  constructor(settings: LinearSettings, words: number) {
    this.#settings = { loss: crossEntropy, negligibleGradient: NEGLIGIBLE_GRADIENT, ...settings };
    this.weights = new Float32Array(tableSize(words * settings.weightsPerWord, settings.mostWeights));
    this.#optimizer = new AdaGrad(this.weights.length, settings.damping);
  }

  /** Learns a choice among classes that share their features, such as relations. `right` is a place in `classes`. */
  learnClass(features: Features, classes: Int32Array, right: number): void {
    if (this.#gradients.length < classes.length) this.#gradients = new Float32Array(classes.length);
    scoreClasses(this.weights, features, classes, this.#gradients);
    this.#settings.loss(this.#gradients, classes.length, right);
    this.descendClasses(features, classes, this.#gradients);
  }

  /** Learns a choice among candidates that each have their own features, such as heads. */
  learnCandidate(
    candidates: readonly number[],
    featuresOf: (candidate: number) => Features,
    right: number,
  ): void {
    const gradients = scoreCandidates(this.weights, candidates, featuresOf);
    this.#settings.loss(gradients, candidates.length, candidates.indexOf(right));
    candidates.forEach((candidate, place) => {
      if (this.#isWorthAStep(gradients[place])) this.descend(featuresOf(candidate), gradients[place]);
    });
  }

  /** Learns a yes-or-no answer by logistic regression. The weights add to `priorLogOdds`, which favour yes. */
  learnYesOrNo(features: Features, isYes: boolean, priorLogOdds = 0): void {
    const gradient = logistic(priorLogOdds + sumWeights(this.weights, features)) - Number(isYes);
    if (this.#isWorthAStep(gradient)) this.descend(features, gradient);
  }

  /** `gradients` has the loss's gradient by the score of each of `classes`. */
  descendClasses(features: Features, classes: Int32Array, gradients: Float32Array): void {
    for (let place = 0; place < classes.length; place++) {
      if (this.#isWorthAStep(gradients[place])) this.descend(features, gradients[place], classes[place]);
    }
  }

  /** One step for the features' weights for one class, given the loss's gradient by the sum of those weights. */
  descend({ hashes, count }: Features, gradient: number, classOffset = 0): void {
    const { weights } = this;
    const { rate } = this.#settings;
    const optimizer = this.#optimizer;
    for (let index = 0; index < count; index++) {
      const slot = (hashes[index] + classOffset) & (weights.length - 1);
      weights[slot] -= optimizer.step(slot, gradient, rate);
    }
  }

  #isWorthAStep(gradient: number): boolean {
    return Math.abs(gradient) >= this.#settings.negligibleGradient;
  }
}
