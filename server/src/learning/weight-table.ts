/**
 * The weights of a linear model over hashed features (Weinberger et al. 2009). A table is a `Float32Array` whose
 * length is a power of two, and a feature is any 32-bit hash: its low bits choose the weight.
 */
import type { Features } from './features';
import { damaged, readArray, type Parameters } from './model-format';

const LEAST_TABLE_SIZE = 2 ** 10;

/** The power of two that holds `wanted` weights, or `most` (also a power of two) if that is less. */
export function tableSize(wanted: number, most: number): number {
  return Math.min(most, 2 ** Math.ceil(Math.log2(Math.max(wanted, LEAST_TABLE_SIZE))));
}

export function sumWeights(weights: Float32Array, { hashes, count }: Features): number {
  const mask = weights.length - 1;
  let sum = 0;
  for (let index = 0; index < count; index++) sum += weights[hashes[index] & mask];
  return sum;
}

export function scoreCandidates(
  weights: Float32Array,
  candidates: readonly number[],
  featuresOf: (candidate: number) => Features,
): Float32Array {
  const scores = new Float32Array(candidates.length);
  for (let place = 0; place < scores.length; place++)
    scores[place] = sumWeights(weights, featuresOf(candidates[place]));
  return scores;
}

/** Scores some classes. A feature's weights for all classes lie in one run of the table, from its hash on. */
export function scoreClasses(
  weights: Float32Array,
  { hashes, count }: Features,
  classes: Int32Array,
  scores: Float32Array,
): void {
  const mask = weights.length - 1;
  const last = classes.length - 1;
  // Four classes at a time, whose sums stay in registers. The last class fills up the last four.
  for (let place = 0; place <= last; place += 4) {
    const a = classes[place];
    const b = classes[Math.min(place + 1, last)];
    const c = classes[Math.min(place + 2, last)];
    const d = classes[Math.min(place + 3, last)];
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let index = 0; index < count; index++) {
      const hash = hashes[index];
      first += weights[(hash + a) & mask];
      second += weights[(hash + b) & mask];
      third += weights[(hash + c) & mask];
      fourth += weights[(hash + d) & mask];
    }
    scores[place] = first;
    if (place + 1 <= last) scores[place + 1] = second;
    if (place + 2 <= last) scores[place + 2] = third;
    if (place + 3 <= last) scores[place + 3] = fourth;
  }
}

const LARGEST_LEVEL = 127;

/**
 * A table as the arrays of a model, at one byte a weight. The levels are spaced as squares, so that the many small
 * weights keep their precision beside the few large ones.
 */
export function saveWeights(name: string, weights: Float32Array): Parameters['arrays'] {
  let largest = 0;
  for (let index = 0; index < weights.length; index++)
    if (Math.abs(weights[index]) > largest) largest = Math.abs(weights[index]);
  const levels = new Int8Array(weights.length);
  for (let index = 0; index < weights.length; index++) {
    const weight = weights[index];
    if (weight === 0) continue;
    // Math.sign and Math.round would branch, and on millions of random signs that takes most of the time.
    const sign = 2 * Number(weight > 0) - 1;
    levels[index] = sign * (LARGEST_LEVEL * Math.sqrt(Math.abs(weight) / largest) + 0.5);
  }
  return { [name]: levels, [`${name}.largest`]: Float32Array.of(largest) };
}

/** A saved weight above this is damage: no training comes near it, and sums of such weights could overflow. */
const LARGEST_WEIGHT = 1e9;

/** A table as it is saved: a weight is `level * |level| * unit`. At a byte a weight, more of it stays in the processor's cache. */
export interface SavedTable {
  readonly levels: Int8Array;
  readonly unit: number;
}

export function readSavedTable(parameters: Parameters, name: string, length?: number): SavedTable {
  const levels = readArray(parameters, name, 'int8', length);
  const [largest] = readArray(parameters, `${name}.largest`, 'float32', 1);
  const fits = length !== undefined || Number.isInteger(Math.log2(levels.length));
  if (!fits || !(Math.abs(largest) < LARGEST_WEIGHT)) {
    throw damaged(`its array "${name}" is not a table of weights`);
  }
  return { levels, unit: largest / LARGEST_LEVEL ** 2 };
}

/** Reads what `saveWeights` wrote. Weights that are not a hashed table, such as a matrix, give their `length`. */
export function loadWeights(parameters: Parameters, name: string, length?: number): Float32Array {
  const { levels, unit } = readSavedTable(parameters, name, length);
  const weights = new Float32Array(levels.length);
  for (let index = 0; index < levels.length; index++)
    weights[index] = levels[index] * Math.abs(levels[index]) * unit;
  return weights;
}
