import { describe, expect, it } from 'vitest';
import { logLogistic } from '../../../server/src/learning/probability';
import { seededRandom } from '../../../server/src/learning/random';
import { HIDDEN_UNITS, ROW_WIDTH, withKernels } from '../../../server/src/order/precedence/kernels';
import { DOMAIN_ARRAYS, OUTPUT_WEIGHTS, pairScorerOf } from '../../../server/src/order/precedence/network';
import { pairNetworkTrainer } from '../../../server/src/order/precedence/network-trainer';
import { CHANNELS, logOddsBefore, pairOffset } from '../../../server/src/order/precedence/scores';

const random = seededRandom(1);
const noise = (length: number) => Float32Array.from({ length }, () => 2 * random() - 1);

const ROWS = 12;
const LISTS = [[0, 1, 2, 3, 4, 5], [6, 0, 7], [], [8, 9, 10, 11, 1]];
const DOMAIN = { itemCount: 3, features: Int32Array.from(LISTS.flat()), starts: [0, 6, 9, 9, 14] };

/** The formula of network.ts as plain loops, for one network. */
function scoresByFormula(embeddings: ArrayLike<number>, output: ArrayLike<number>) {
  const sum = (list: number, unit: number) =>
    LISTS[list].reduce((total, row) => total + embeddings[row * ROW_WIDTH + unit], 0);
  const scores = new Array(9 * CHANNELS).fill(0);
  for (let first = 0; first < 3; first++)
    for (let second = 0; second < 3; second++)
      for (let unit = 0; unit < HIDDEN_UNITS && first !== second; unit++) {
        const hidden = Math.max(sum(first, unit) + sum(second, HIDDEN_UNITS + unit) + sum(3, unit), 0);
        for (let channel = 0; channel < CHANNELS; channel++)
          scores[pairOffset(3, first, second) + channel] += hidden * output[unit * CHANNELS + channel];
      }
  return scores;
}
const closeTo = (values: number[]) => values.map((value) => expect.closeTo(value, 3));

describe('the pair network', () => {
  it('adds up the formula over its networks', () => {
    const [size, unit] = [ROWS * ROW_WIDTH, 1 / 127 ** 2];
    const levels = Int8Array.from(noise(2 * size), (value) => Math.round(127 * value));
    const weights = Array.from(levels, (level) => level * Math.abs(level) * unit);
    const output = noise(2 * OUTPUT_WEIGHTS);
    const [one, other] = [0, 1].map((network) =>
      scoresByFormula(weights.slice(network * size), output.slice(network * OUTPUT_WEIGHTS)),
    );
    const scorePairs = pairScorerOf({ embeddings: { levels, unit }, output });
    scorePairs(DOMAIN);
    expect([...scorePairs(DOMAIN).slice(0, 9 * CHANNELS)]).toEqual(
      closeTo(one.map((score, at) => score + other[at])),
    );
  });

  it('learns an order, and gives the weights that it scores with', () => {
    const trainer = pairNetworkTrainer(ROWS, random);
    for (let step = 0; step < 200; step++) trainer.learn(DOMAIN, [2, 0, 1]);
    trainer.keepWeights();
    const scores = trainer.scorePairs(DOMAIN);
    // Dropout leaves item 1 as empty as item 2 in one step of eight, so the odds on this pair cannot pass 8 to 1.
    expect(logOddsBefore(scores, 3, 2, 0)).toBeGreaterThan(Math.log(3));
    expect(logLogistic(logOddsBefore(scores, 3, 0, 1))).toBeGreaterThan(-0.1);
    const { embeddings, output } = trainer.weights();
    expect([...scores]).toEqual(closeTo(scoresByFormula(embeddings, output)));
  });

  it('gives the mean of the weights that it was told to keep', () => {
    const keptAfter = (...steps: number[]) => {
      const trainer = pairNetworkTrainer(ROWS, seededRandom(2));
      for (let step = 1; step <= 30; step++) {
        trainer.learn(DOMAIN, [2, 0, 1]);
        if (steps.includes(step)) trainer.keepWeights();
      }
      return [...trainer.weights().embeddings, ...trainer.weights().output];
    };
    const [early, late] = [keptAfter(5), keptAfter(25)];
    expect(early).not.toEqual(closeTo(late));
    expect(keptAfter(5, 25)).toEqual(closeTo(early.map((weight, at) => (weight + late[at]) / 2)));
  });

  it('back-propagates the gradient that small changes of its inputs show', () => {
    const { kernels, sums, scores, output, slopes, sumGradient, outputGradient } = withKernels({
      ...DOMAIN_ARRAYS,
      output: [Float32Array, OUTPUT_WEIGHTS],
      slopes: [Float32Array, 4 * CHANNELS],
      sumGradient: DOMAIN_ARRAYS.sums,
      outputGradient: [Float32Array, OUTPUT_WEIGHTS],
    });
    // Three odd numbers never add up to 0, where the rectifier has no gradient.
    sums.set(noise(3 * ROW_WIDTH).map((value) => 2 * Math.floor(2 * value) + 1));
    output.set(noise(OUTPUT_WEIGHTS));
    slopes.set(noise(2 * CHANNELS), pairOffset(2, 0, 1));
    const loss = () => {
      kernels.addPairScores(scores.fill(0).byteOffset, sums.byteOffset, 2, output.byteOffset);
      return slopes.reduce((sum, slope, cell) => sum + slope * scores[cell], 0);
    };
    const slopeBy = (inputs: Float32Array, at: number) => {
      const [value, before] = [inputs[at], loss()];
      inputs[at] += 0.5;
      const slope = (loss() - before) / 0.5;
      inputs[at] = value;
      return slope;
    };
    kernels.backPropagate(
      slopes.byteOffset,
      sums.byteOffset,
      2,
      output.byteOffset,
      sumGradient.byteOffset,
      outputGradient.byteOffset,
      0,
    );
    for (const [inputs, gradient] of [
      [sums, sumGradient.slice(0, 3 * ROW_WIDTH)],
      [output, outputGradient],
    ])
      expect([...gradient]).toEqual(closeTo(Array.from(gradient, (_, at) => slopeBy(inputs, at))));
  });
});
