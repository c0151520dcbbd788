/** Back-propagation for one pair network, one domain at a time, by AdaGrad, with averaged weights. */
import type { Random } from '../../learning/random';
import { MOST_ITEMS } from './domains';
import type { DomainFeatures } from './features';
import { HIDDEN_UNITS, ROW_WIDTH, withKernels } from './kernels';
import { DOMAIN_ARRAYS, OUTPUT_WEIGHTS, ROW_BYTES, transposeEach } from './network';
import { CHANNELS, lossGradient, SCORE_COUNT, type Scores } from './scores';

const EMBEDDINGS = { rate: 0.07, damping: 0.3, initialBound: 0.01 };
const OUTPUT = { rate: 0.03, damping: 1, initialBound: 0.3 };
/**
 * The share of features hidden at each step, each by one random bit. Treebanks are small, and the network would learn
 * them by heart.
 */
const FEATURE_DROPOUT = 0.5;
const ALL_BITS = -1;
/** Most pairs are soon easy. Passing over those whose gradient is below this saves much of the time. */
const LEAST_GRADIENT = 0.02;

export interface PairNetworkTrainer {
  /** One step toward an attested order. Returns the loss before the step. */
  learn(description: DomainFeatures, order: readonly number[]): number;
  /** The scores so far, without dropout. They hold until the next call. */
  scorePairs(description: DomainFeatures): Scores;
  /** Adds the weights as they now are to those that are averaged. */
  keepWeights(): void;
  /** The mean of the weights that were kept, for use without dropout. */
  weights(): { readonly embeddings: Float32Array; readonly output: Float32Array };
}

export function pairNetworkTrainer(rowCount: number, random: Random): PairNetworkTrainer {
  const { kernels, ...arrays } = withKernels({
    ...DOMAIN_ARRAYS,
    table: [Float32Array, rowCount * ROW_WIDTH],
    tableSquares: [Float32Array, rowCount],
    output: [Float32Array, OUTPUT_WEIGHTS],
    outputSquares: [Float32Array, OUTPUT_WEIGHTS],
    scoreGradient: [Float32Array, SCORE_COUNT],
    sumGradient: DOMAIN_ARRAYS.sums,
    outputGradient: [Float32Array, OUTPUT_WEIGHTS],
  });
  const { rows, scores, table, output, scoreGradient } = arrays;
  const at = addressesOf(arrays);
  fillAtRandom(table, EMBEDDINGS.initialBound, random);
  fillAtRandom(output, OUTPUT.initialBound, random);
  arrays.tableSquares.fill(EMBEDDINGS.damping);
  arrays.outputSquares.fill(OUTPUT.damping);
  /** Where each list starts in `rows`, which has only the features that dropout left. */
  const keptStarts = new Int32Array(MOST_ITEMS + 2);
  const listAt = (list: number): number => at.rows + keptStarts[list] * Int32Array.BYTES_PER_ELEMENT;

  function forward({ itemCount, features, starts }: DomainFeatures, dropsOut: boolean): Scores {
    let kept = 0;
    let bits = ALL_BITS;
    for (let list = 0; list <= itemCount; list++) {
      for (let index = starts[list]; index < starts[list + 1]; index++) {
        if (dropsOut && index % 32 === 0) bits = (random() * 2 ** 32) | 0;
        rows[kept] = features[index];
        kept += (bits >>> (index % 32)) & 1;
      }
      keptStarts[list + 1] = kept;
      const width = list < itemCount ? ROW_WIDTH : HIDDEN_UNITS;
      kernels.sumRows(at.sums + list * ROW_BYTES, width, at.table, listAt(list), kept - keptStarts[list]);
    }
    scores.fill(0, 0, itemCount * itemCount * CHANNELS);
    kernels.addPairScores(at.scores, at.sums, itemCount, at.output);
    return scores;
  }

  function backward(itemCount: number): void {
    const { sumGradient, outputGradient } = at;
    if (
      !kernels.backPropagate(
        at.scoreGradient,
        at.sums,
        itemCount,
        at.output,
        sumGradient,
        outputGradient,
        LEAST_GRADIENT,
      )
    )
      return;
    kernels.descendOutput(outputGradient, at.output, at.outputSquares, OUTPUT.rate);
    for (let list = 0; list <= itemCount; list++) {
      const gradient = sumGradient + list * ROW_BYTES;
      const width = list < itemCount ? ROW_WIDTH : HIDDEN_UNITS;
      const count = keptStarts[list + 1] - keptStarts[list];
      kernels.descendRows(gradient, width, at.table, listAt(list), count, at.tableSquares, EMBEDDINGS.rate);
    }
  }

  const [meanTable, meanOutput] = [table, output].map(({ length }) => new Float32Array(length));
  let timesKept = 0;
  const withoutDropout = (value: number): number => value * (1 - FEATURE_DROPOUT);
  return {
    learn(description, order) {
      const loss = lossGradient(forward(description, true), order, scoreGradient);
      backward(order.length);
      return loss;
    },
    scorePairs: (description) =>
      forward(description, false)
        .subarray(0, description.itemCount ** 2 * CHANNELS)
        .map(withoutDropout),
    keepWeights() {
      timesKept++;
      moveToward(meanTable, table, 1 / timesKept);
      moveToward(meanOutput, output, 1 / timesKept);
    },
    weights: () => ({
      embeddings: meanTable,
      output: transposeEach(meanOutput, CHANNELS, HIDDEN_UNITS).map(withoutDropout),
    }),
  };
}

function addressesOf<Name extends string>(arrays: Record<Name, ArrayBufferView>): Record<Name, number> {
  const entries = Object.entries<ArrayBufferView>(arrays).map(([name, { byteOffset }]) => [name, byteOffset]);
  return Object.fromEntries(entries) as Record<Name, number>;
}

function moveToward(means: Float32Array, values: Float32Array, share: number): void {
  for (let index = 0; index < means.length; index++) means[index] += share * (values[index] - means[index]);
}

function fillAtRandom(weights: Float32Array, bound: number, random: Random): void {
  for (let index = 0; index < weights.length; index++) weights[index] = (2 * random() - 1) * bound;
}
