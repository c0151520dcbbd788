import type { Features } from './features';

/**
 * A dense layer over sparse features: the sum of one row of `width` weights for each. It is the hidden layer of the
 * networks that learn from one example at a time, where a call to TensorFlow.js would cost more than the arithmetic.
 * A vector that is shorter than a row meets only the start of each row.
 */
export class EmbeddingLayer {
  readonly #nonZeroColumns: Int32Array;

  /** A feature's row is `hash & rowMask`. Without a mask, the features are row numbers from a vocabulary. */
  constructor(
    readonly weights: Float32Array,
    readonly width: number,
    private readonly rowMask = -1,
  ) {
    this.#nonZeroColumns = new Int32Array(width);
  }

  sumRows({ hashes, count }: Features, sums: Float32Array | Float64Array): void {
    const { weights } = this;
    const { length } = sums.fill(0);
    let index = 0;
    // Four rows at a time save three in four of the loads and stores of `sums`.
    for (; index + 4 <= count; index += 4) {
      const a = this.#startOf(hashes[index]);
      const b = this.#startOf(hashes[index + 1]);
      const c = this.#startOf(hashes[index + 2]);
      const d = this.#startOf(hashes[index + 3]);
      for (let at = 0; at < length; at++)
        sums[at] += weights[a + at] + weights[b + at] + (weights[c + at] + weights[d + at]);
    }
    for (; index < count; index++) {
      const start = this.#startOf(hashes[index]);
      for (let at = 0; at < length; at++) sums[at] += weights[start + at];
    }
  }

  /** Subtracts `gradient`, times `rateOf(feature)`, from each feature's row. */
  subtractFromRows(
    { hashes, count }: Features,
    gradient: Float32Array,
    rateOf: (feature: number) => number,
  ): void {
    const { weights } = this;
    const columns = this.#nonZeroColumns;
    let columnCount = 0;
    // A rectified unit that was off has no gradient, so many columns need no change.
    for (let at = 0; at < gradient.length; at++) if (gradient[at] !== 0) columns[columnCount++] = at;
    // Two rows at a time share the loads of `gradient`. An odd row out is paired with itself at a rate of 0.
    for (let index = 0; index < count; index += 2) {
      const other = Math.min(index + 1, count - 1);
      const a = this.#startOf(hashes[index]);
      const b = this.#startOf(hashes[other]);
      const rateA = rateOf(hashes[index]);
      const rateB = other > index ? rateOf(hashes[other]) : 0;
      for (let at = 0; at < columnCount; at++) {
        const column = columns[at];
        const value = gradient[column];
        weights[a + column] -= rateA * value;
        weights[b + column] -= rateB * value;
      }
    }
  }

  #startOf(feature: number): number {
    return (feature & this.rowMask) * this.width;
  }
}
