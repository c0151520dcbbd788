/**
 * A network with one hidden layer of rectified units, trained by stochastic descent with dropout and averaged.
 * A feature's hash chooses its row of input weights, so the first layer is a sum of rows.
 */
import type { ClassifierTraining, Learner, TrainingSize } from './classifier';
import type { Features } from './features';
import { crossEntropy, NEGLIGIBLE_GRADIENT } from './losses';
import { damaged } from './model-format';
import type { Random } from './random';
import { loadWeights, saveWeights, tableSize } from './weight-table';

const HIDDEN_UNITS = 64;
const RATE = 0.02;
const HIDDEN_DROPOUT = 0.2;
const INITIAL_INPUT_RANGE = 0.02;
const INITIAL_OUTPUT_RANGE = 0.4;
/** A unit saturates here, which keeps training from diverging whatever the number of features. */
const LARGEST_ACTIVATION = 6;
const ROWS_PER_WORD = 3;
const MOST_WEIGHTS = 2 ** 22;

interface Network {
  readonly input: Float32Array;
  /** A row for each class. */
  readonly output: Float32Array;
}

export const multilayerPerceptron: Learner = {
  start,
  load(parameters, name, classCount) {
    const input = loadWeights(parameters, `${name}.input`);
    const output = loadWeights(parameters, `${name}.output`);
    if (input.length < HIDDEN_UNITS || output.length < classCount * HIDDEN_UNITS) {
      throw damaged('its network is too small');
    }
    const hidden = new Float32Array(HIDDEN_UNITS);
    return {
      score(features, classes, scores) {
        activate(input, features, hidden);
        scoreOutputs(output, hidden, classes, scores);
      },
    };
  },
};

function start({ classCount, words }: TrainingSize, random: Random): ClassifierTraining {
  const randomTable = (rows: number, range: number): Float32Array =>
    new Float32Array(tableSize(rows * HIDDEN_UNITS, Infinity)).map(() => (random() - 0.5) * range);
  const network: Network = {
    input: randomTable(Math.min(words * ROWS_PER_WORD, MOST_WEIGHTS / HIDDEN_UNITS), INITIAL_INPUT_RANGE),
    output: randomTable(classCount, INITIAL_OUTPUT_RANGE),
  };
  const average: Network = { input: network.input.slice(), output: network.output.slice() };
  const hidden = new Float32Array(HIDDEN_UNITS);
  const gradients = new Float32Array(classCount);
  const hiddenSteps = new Float32Array(HIDDEN_UNITS);
  const activeUnits = new Int32Array(HIDDEN_UNITS);
  let epochs = 0;

  return {
    learn(features, classes, right) {
      const { input, output } = network;
      activate(input, features, hidden);
      let active = 0;
      for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
        if (hidden[unit] > 0 && random() >= HIDDEN_DROPOUT) activeUnits[active++] = unit;
        else hidden[unit] = 0;
      }
      scoreOutputs(output, hidden, classes, gradients);
      crossEntropy(gradients, classes.length, right);
      if (gradients[right] > -NEGLIGIBLE_GRADIENT) return;

      hiddenSteps.fill(0);
      for (let place = 0; place < classes.length; place++) {
        const step = RATE * gradients[place];
        const row = classes[place] * HIDDEN_UNITS;
        for (let index = 0; index < active; index++) {
          const unit = activeUnits[index];
          if (hidden[unit] < LARGEST_ACTIVATION) hiddenSteps[index] += step * output[row + unit];
          output[row + unit] -= step * hidden[unit];
        }
      }
      for (let feature = 0; feature < features.count; feature++) {
        const row = rowOf(input, features.hashes[feature]);
        for (let index = 0; index < active; index++) input[row + activeUnits[index]] -= hiddenSteps[index];
      }
    },
    finishEpoch() {
      // Each epoch's weights count by its number.
      const share = 2 / (++epochs + 1);
      for (const layer of ['input', 'output'] as const) {
        const [weights, mean] = [network[layer], average[layer]];
        for (let slot = 0; slot < mean.length; slot++) mean[slot] += share * (weights[slot] - mean[slot]);
      }
    },
    save: (name) => ({
      ...saveWeights(`${name}.input`, average.input),
      ...saveWeights(`${name}.output`, average.output),
    }),
  };
}

function rowOf(input: Float32Array, hash: number): number {
  return Math.imul(hash, HIDDEN_UNITS) & (input.length - 1);
}

function activate(input: Float32Array, { hashes, count }: Features, hidden: Float32Array): void {
  // Four units at a time, whose sums stay in registers.
  for (let unit = 0; unit < HIDDEN_UNITS; unit += 4) {
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let index = 0; index < count; index++) {
      const at = rowOf(input, hashes[index]) + unit;
      first += input[at];
      second += input[at + 1];
      third += input[at + 2];
      fourth += input[at + 3];
    }
    hidden[unit] = first;
    hidden[unit + 1] = second;
    hidden[unit + 2] = third;
    hidden[unit + 3] = fourth;
  }
  for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
    hidden[unit] = Math.min(LARGEST_ACTIVATION, Math.max(0, hidden[unit]));
  }
}

function scoreOutputs(
  output: Float32Array,
  hidden: Float32Array,
  classes: Int32Array,
  scores: Float32Array,
): void {
  for (let place = 0; place < classes.length; place++) {
    const row = classes[place] * HIDDEN_UNITS;
    let sum = 0;
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) sum += output[row + unit] * hidden[unit];
    scores[place] = sum;
  }
}
