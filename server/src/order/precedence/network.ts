/**
 * Scores every ordered pair of a domain's items with one hidden layer:
 *
 *     scores(a, b) = output · relu(asFirst(a) + asSecond(b) + asFirst(whole domain))
 *
 * Each term is a sum of its features' embeddings, so it is computed once for an item and not once for each pair.
 */
import { MOST_ITEMS } from './domains';
import type { Description } from './features';
import { cellOf, CHANNELS, type Scores } from './scores';

export const HIDDEN_UNITS = 48;
/** A row holds a feature's `asFirst`, then its `asSecond`. */
export const ROW_WIDTH = 2 * HIDDEN_UNITS;

export interface Network {
  readonly embeddings: Float32Array;
  /** `CHANNELS` weights for each hidden unit. */
  readonly output: Float32Array;
}

/** A row for each list of a description. */
export function createSums(): Float32Array {
  return new Float32Array((MOST_ITEMS + 1) * ROW_WIDTH);
}

/** Fills `scores`, and leaves each item's terms in `sums`, with the domain's added to its `asFirst`. */
export function scorePairs(
  network: Network,
  description: Description,
  sums: Float32Array,
  scores: Scores,
): void {
  const { output } = network;
  const { itemCount } = description;
  sumEmbeddings(network.embeddings, description, sums);
  for (let first = 0; first < itemCount; first++) {
    for (let second = 0; second < itemCount; second++) {
      if (first === second) continue;
      const asFirst = first * ROW_WIDTH;
      const asSecond = second * ROW_WIDTH + HIDDEN_UNITS;
      // One variable for each channel keeps the sums in registers.
      let s0 = 0, s1 = 0, s2 = 0, s3 = 0, s4 = 0; // prettier-ignore
      for (let unit = 0, at = 0; unit < HIDDEN_UNITS; unit++, at += CHANNELS) {
        const input = sums[asFirst + unit] + sums[asSecond + unit];
        // ReLU without a branch, which the processor would guess wrong half the time.
        const hidden = (input + Math.abs(input)) * 0.5;
        s0 += hidden * output[at];
        s1 += hidden * output[at + 1];
        s2 += hidden * output[at + 2];
        s3 += hidden * output[at + 3];
        s4 += hidden * output[at + 4];
      }
      const cell = cellOf(itemCount, first, second);
      scores[cell] = s0;
      scores[cell + 1] = s1;
      scores[cell + 2] = s2;
      scores[cell + 3] = s3;
      scores[cell + 4] = s4;
    }
  }
}

function sumEmbeddings(
  embeddings: Float32Array,
  { itemCount, features, starts }: Description,
  sums: Float32Array,
): void {
  sums.fill(0, 0, (itemCount + 1) * ROW_WIDTH);
  for (let list = 0; list <= itemCount; list++) {
    const width = list < itemCount ? ROW_WIDTH : HIDDEN_UNITS;
    const to = list * ROW_WIDTH;
    const end = starts[list + 1];
    let at = starts[list];
    // Four rows at a time save three in four of the loads and stores of `sums`.
    for (; at + 4 <= end; at += 4) {
      const a = features[at] * ROW_WIDTH;
      const b = features[at + 1] * ROW_WIDTH;
      const c = features[at + 2] * ROW_WIDTH;
      const d = features[at + 3] * ROW_WIDTH;
      for (let unit = 0; unit < width; unit++) {
        sums[to + unit] +=
          embeddings[a + unit] + embeddings[b + unit] + (embeddings[c + unit] + embeddings[d + unit]);
      }
    }
    for (; at < end; at++) {
      const row = features[at] * ROW_WIDTH;
      for (let unit = 0; unit < width; unit++) sums[to + unit] += embeddings[row + unit];
    }
  }
  const whole = itemCount * ROW_WIDTH;
  for (let to = 0; to < whole; to += ROW_WIDTH)
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) sums[to + unit] += sums[whole + unit];
}
