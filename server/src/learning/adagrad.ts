/** AdaGrad (Duchi et al. 2011): each weight's steps shrink with the gradients that it has met. */
import type { Features } from './features';

export interface AdaGrad {
  /** A table, as in `weight-table.ts`. */
  readonly weights: Float32Array;
  /** For each weight, the damping plus the sum of its squared gradients. */
  readonly squares: Float32Array;
  readonly rate: number;
}

/** More `damping` makes a rare feature's first steps smaller, which works against overfitting. */
export function createAdaGrad(size: number, rate: number, damping = 1e-3): AdaGrad {
  return { weights: new Float32Array(size), squares: new Float32Array(size).fill(damping), rate };
}

/** One step downhill for the features' weights for one class. `gradient` is the loss's, by the sum of those. */
export function descend(
  { weights, squares, rate }: AdaGrad,
  { hashes, count }: Features,
  gradient: number,
  classOffset = 0,
): void {
  const mask = weights.length - 1;
  for (let index = 0; index < count; index++) {
    const slot = (hashes[index] + classOffset) & mask;
    squares[slot] += gradient * gradient;
    weights[slot] -= (rate * gradient) / Math.sqrt(squares[slot]);
  }
}
