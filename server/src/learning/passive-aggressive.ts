/** Averaged passive-aggressive training for structures: PA-I of Crammer et al. (2006). */
import type { Features } from './features';
import { tableSize } from './weight-table';

const LARGEST_STEP = 0.01;
const WEIGHTS_PER_WORD = 100;
const MOST_WEIGHTS = 2 ** 22;

export class PassiveAggressive {
  /** A table, as in `weight-table.ts`. */
  readonly weights: Float32Array;
  /** Each change times its time, from which the average follows without touching every weight at every step. */
  private readonly timedChanges: Float32Array;
  /** The right structure's features less the predicted one's. */
  private readonly difference: Int16Array;
  private touched: number[] = [];
  private time = 0;

  /** The table is sized by the words in the training data. */
  constructor(words: number) {
    const size = tableSize(words * WEIGHTS_PER_WORD, MOST_WEIGHTS);
    this.weights = new Float32Array(size);
    this.timedChanges = new Float32Array(size);
    this.difference = new Int16Array(size);
  }

  /** Counts a part of the right structure (1) or of the predicted one (−1), for one class. */
  count({ hashes, count }: Features, sign: number, classOffset = 0): void {
    const { difference, touched } = this;
    for (let index = 0; index < count; index++) {
      const slot = (hashes[index] + classOffset) & (difference.length - 1);
      if (difference[slot] === 0) touched.push(slot);
      difference[slot] += sign;
    }
  }

  /** Makes the smallest change by which the right structure, as counted, leads by `margin`. */
  update(margin: number): void {
    const { weights, timedChanges, difference } = this;
    const slots: number[] = [];
    const counts: number[] = [];
    let lead = 0;
    let squaredLength = 0;
    for (const slot of this.touched) {
      const count = difference[slot];
      if (count === 0) continue;
      difference[slot] = 0;
      slots.push(slot);
      counts.push(count);
      lead += count * weights[slot];
      squaredLength += count * count;
    }
    this.touched = [];
    const step = Math.min(LARGEST_STEP, Math.max(0, margin - lead) / squaredLength);
    slots.forEach((slot, index) => {
      weights[slot] += step * counts[index];
      timedChanges[slot] += step * counts[index] * this.time;
    });
  }

  finishExample(): void {
    this.time++;
  }

  averaged(): Float32Array {
    const { timedChanges } = this;
    const time = Math.max(this.time, 1);
    const averages = this.weights.slice();
    for (let slot = 0; slot < averages.length; slot++) averages[slot] -= timedChanges[slot] / time;
    return averages;
  }
}
