/** AdaGrad (Duchi et al. 2011): each weight's steps shrink with the gradients that it has met. */
export class AdaGrad {
  /** For each weight, or each row of weights, the damping plus the sum of its squared gradients. */
  readonly #squares: Float32Array;

  /** More `damping` makes a rare feature's first steps smaller, which works against overfitting. */
  constructor(size: number, damping: number) {
    this.#squares = new Float32Array(size).fill(damping);
  }

  /** Records a weight's gradient, and returns what to subtract from the weight. */
  step(slot: number, gradient: number, rate: number): number {
    this.#squares[slot] += gradient * gradient;
    return (rate * gradient) / Math.sqrt(this.#squares[slot]);
  }

  /** For weights that share one rate a row: records the mean square of the row's gradient, and returns its rate. */
  rateOfRow(row: number, meanSquare: number, rate: number): number {
    return rate / Math.sqrt((this.#squares[row] += meanSquare));
  }
}
