/**
 * Scores every ordered pair of a domain's items with one hidden layer:
 *
 *     scores(a, b) = output · relu(asFirst(a) + asSecond(b) + asFirst(whole domain))
 *
 * Each term is a sum of its features' embeddings, so it is computed once for an item and not once for each pair.
 */
import { EmbeddingLayer } from '../../learning/embedding-layer';
import { Features } from '../../learning/features';
import type { Random } from '../../learning/random';
import { MOST_ITEMS } from './domains';
import { MOST_FEATURES, type DomainFeatures } from './features';
import { pairOffset, CHANNELS, createScores, type Scores } from './scores';

export const HIDDEN_UNITS = 48;
/** A row of the embeddings holds a feature's `asFirst`, then its `asSecond`. */
export const ROW_WIDTH = 2 * HIDDEN_UNITS;
/** The share of features hidden at each training step. Treebanks are small, and the network would learn them by heart. */
export const FEATURE_DROPOUT = 0.5;

export interface PairWeights {
  readonly embeddings: Float32Array;
  /** `CHANNELS` weights for each hidden unit. */
  readonly output: Float32Array;
}

/** An item or the whole domain, as the last `scorePairs` saw it. `gradient` is the loss's by `sums`, in training. */
export interface NetworkInput {
  readonly rows: Features;
  readonly sums: Float32Array;
  readonly gradient: Float32Array;
}

export class PairNetwork {
  readonly embeddings: EmbeddingLayer;
  readonly output: Float32Array;
  readonly items = Array.from({ length: MOST_ITEMS }, () => createInput(ROW_WIDTH));
  readonly whole = createInput(HIDDEN_UNITS);
  readonly #scores = createScores();

  constructor({ embeddings, output }: PairWeights) {
    this.embeddings = new EmbeddingLayer(embeddings, ROW_WIDTH);
    this.output = output;
  }

  /** The result holds until the next call. Only training gives `random`, for dropout. */
  scorePairs({ itemCount, features, starts }: DomainFeatures, random?: Random): Scores {
    for (let list = 0; list <= itemCount; list++) {
      const { rows, sums } = list < itemCount ? this.items[list] : this.whole;
      let count = 0;
      for (let at = starts[list]; at < starts[list + 1]; at++) {
        rows.hashes[count] = features[at];
        count += random ? Number(random() >= FEATURE_DROPOUT) : 1;
      }
      rows.count = count;
      this.embeddings.sumRows(rows, sums);
    }
    for (let first = 0; first < itemCount; first++) {
      const { sums } = this.items[first];
      for (let unit = 0; unit < HIDDEN_UNITS; unit++) sums[unit] += this.whole.sums[unit];
      for (let second = 0; second < itemCount; second++) {
        if (first !== second)
          this.#scorePair(sums, this.items[second].sums, pairOffset(itemCount, first, second));
      }
    }
    return this.#scores;
  }

  /** The five channels are written out, so that their sums stay in registers. A loop makes training a fifth slower. */
  #scorePair(first: Float32Array, second: Float32Array, cell: number): void {
    const { output } = this;
    let s0 = 0, s1 = 0, s2 = 0, s3 = 0, s4 = 0; // prettier-ignore
    for (let unit = 0, at = 0; unit < HIDDEN_UNITS; unit++, at += CHANNELS) {
      const input = first[unit] + second[HIDDEN_UNITS + unit];
      // ReLU without a branch, which the processor would guess wrong half the time.
      const hidden = (input + Math.abs(input)) * 0.5;
      s0 += hidden * output[at];
      s1 += hidden * output[at + 1];
      s2 += hidden * output[at + 2];
      s3 += hidden * output[at + 3];
      s4 += hidden * output[at + 4];
    }
    this.#scores[cell] = s0;
    this.#scores[cell + 1] = s1;
    this.#scores[cell + 2] = s2;
    this.#scores[cell + 3] = s3;
    this.#scores[cell + 4] = s4;
  }
}

function createInput(width: number): NetworkInput {
  return {
    rows: new Features(MOST_FEATURES),
    sums: new Float32Array(width),
    gradient: new Float32Array(width),
  };
}
