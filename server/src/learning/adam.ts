/**
 * Adam (Kingma and Ba 2015) on plain arrays. TensorFlow.js's own runs a dozen kernels for each matrix, and
 * cannot leave alone the rows of an embedding table that a batch did not use.
 */
import type { Matrix } from './matrix';

const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.999;
const EPSILON = 1e-8;
/**
 * A steeper slope is ignored. No ordinary batch comes near it, but a head with a thousand dependents can swell the
 * mean square so much that the weight never moves again.
 */
const STEEPEST_SLOPE = 100;

/** Changes the matrix in place. `gradient` holds the given rows only, or all of them if none are given. */
export type AdamStep = (gradient: Float32Array, rate: number, rows?: readonly number[]) => void;

/** `weightDecay` is the share of a weight that it loses in a step, as a multiple of the rate. */
export function adam({ values, columns }: Matrix, weightDecay = 0): AdamStep {
  const means = new Float32Array(values.length);
  const squares = new Float32Array(values.length);
  let steps = 0;
  return (gradient, rate, rows) => {
    steps++;
    const unbiasedRate = (rate * Math.sqrt(1 - SQUARE_DECAY ** steps)) / (1 - MEAN_DECAY ** steps);
    const kept = 1 - rate * weightDecay;
    for (let row = 0; row * columns < gradient.length; row++) {
      const start = (rows ? rows[row] : row) * columns;
      for (let column = 0; column < columns; column++) {
        const at = start + column;
        let slope = gradient[row * columns + column];
        if (!(Math.abs(slope) <= STEEPEST_SLOPE)) slope = 0;
        const mean = MEAN_DECAY * means[at] + (1 - MEAN_DECAY) * slope;
        const square = SQUARE_DECAY * squares[at] + (1 - SQUARE_DECAY) * slope * slope;
        means[at] = mean;
        squares[at] = square;
        values[at] = kept * values[at] - (unbiasedRate * mean) / (Math.sqrt(square) + EPSILON);
      }
    }
  };
}
