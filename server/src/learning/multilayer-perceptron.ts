/** A classifier with one hidden layer of rectified units, trained by stochastic gradient descent with dropout. */
import type { Classifier, Learner } from './classifier';
import { EmbeddingLayer } from './embedding-layer';
import type { Features } from './features';
import { crossEntropy, NEGLIGIBLE_GRADIENT } from './losses';
import { damaged } from './model-format';
import { randomWeights, type Random } from './random';
import { loadWeights, tableSize } from './weight-table';

const HIDDEN_UNITS = 64;
const RATE = 0.02;
const HIDDEN_DROPOUT = 0.2;
const INITIAL_BOUND = { input: 0.01, output: 0.2 };
/** A unit saturates here, which keeps training from diverging whatever the number of features. */
const LARGEST_ACTIVATION = 6;
const ROWS_PER_WORD = 3;
const MOST_WEIGHTS = 2 ** 22;

export const multilayerPerceptron: Learner = {
  decay: 1,
  start({ name, classCount }, words, random) {
    const randomTable = (rows: number, bound: number): Float32Array =>
      randomWeights(tableSize(rows * HIDDEN_UNITS, MOST_WEIGHTS), bound, random);
    const input = randomTable(words * ROWS_PER_WORD, INITIAL_BOUND.input);
    const output = randomTable(classCount, INITIAL_BOUND.output);
    const network = new MultilayerPerceptron(input, output, classCount);
    return {
      learn: (features, classes, right) => network.learn(features, classes, right, random),
      tables: { [`${name}.input`]: input, [`${name}.output`]: output },
    };
  },
  load({ name, classCount }, parameters) {
    const input = loadWeights(parameters, `${name}.input`);
    const output = loadWeights(parameters, `${name}.output`);
    if (input.length < HIDDEN_UNITS || output.length < classCount * HIDDEN_UNITS) {
      throw damaged('its network is too small');
    }
    return new MultilayerPerceptron(input, output, classCount);
  },
};

class MultilayerPerceptron implements Classifier {
  readonly #input: EmbeddingLayer;
  readonly #hidden = new Float64Array(HIDDEN_UNITS);
  readonly #hiddenSteps = new Float32Array(HIDDEN_UNITS);
  /** The hidden units that are above zero. The others take no part in the scores or in learning. */
  readonly #activeUnits = new Int32Array(HIDDEN_UNITS);
  #activeCount = 0;
  readonly #gradients: Float32Array;

  /** `output` has a row of weights for each class. */
  constructor(
    input: Float32Array,
    private readonly output: Float32Array,
    classCount: number,
  ) {
    this.#input = new EmbeddingLayer(input, HIDDEN_UNITS, input.length / HIDDEN_UNITS - 1);
    this.#gradients = new Float32Array(classCount);
  }

  /** Only training gives `random`, for dropout. */
  score(features: Features, classes: Int32Array, scores: Float32Array, random?: Random): void {
    const hidden = this.#hidden;
    const active = this.#activeUnits;
    this.#input.sumRows(features, hidden);
    let count = 0;
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
      hidden[unit] = Math.min(LARGEST_ACTIVATION, Math.fround(hidden[unit]));
      if (hidden[unit] > 0 && (!random || random() >= HIDDEN_DROPOUT)) active[count++] = unit;
    }
    this.#activeCount = count;
    for (let place = 0; place < classes.length; place++) {
      const row = classes[place] * HIDDEN_UNITS;
      let sum = 0;
      for (let at = 0; at < count; at++) sum += this.output[row + active[at]] * hidden[active[at]];
      scores[place] = sum;
    }
  }

  learn(features: Features, classes: Int32Array, right: number, random: Random): void {
    const gradients = this.#gradients;
    this.score(features, classes, gradients, random);
    crossEntropy(gradients, classes.length, right);
    if (gradients[right] > -NEGLIGIBLE_GRADIENT) return;

    const { output } = this;
    const hiddenSteps = this.#hiddenSteps.fill(0);
    for (let place = 0; place < classes.length; place++) {
      const step = RATE * gradients[place];
      const row = classes[place] * HIDDEN_UNITS;
      for (let at = 0; at < this.#activeCount; at++) {
        const unit = this.#activeUnits[at];
        if (this.#hidden[unit] < LARGEST_ACTIVATION) hiddenSteps[unit] += step * output[row + unit];
        output[row + unit] -= step * this.#hidden[unit];
      }
    }
    this.#input.subtractFromRows(features, hiddenSteps, () => 1);
  }
}
