/** Back-propagation for the network, one domain at a time, with feature dropout and AdaGrad (one rate a row). */
import type { Random } from '../../learning/random';
import { MOST_ITEMS } from './domains';
import { MOST_FEATURES, type Description } from './features';
import { createSums, HIDDEN_UNITS, ROW_WIDTH, scorePairs, type Network } from './network';
import { cellOf, CHANNELS, createScores, lossGradient } from './scores';

/** The share of features hidden at each step. Treebanks are small, and the network would learn them by heart. */
const DROPOUT = 0.5;
const EMBEDDING_RATE = 0.1;
const EMBEDDING_DAMPING = 0.3;
const EMBEDDING_SPREAD = 0.03;
const OUTPUT_RATE = 0.03;
const OUTPUT_SPREAD = 0.3;
/** Most pairs are soon easy. Passing over those whose gradient is below this saves much of the time. */
const LEAST_GRADIENT = 0.02;

export class NetworkLearner {
  private readonly network: Network;
  private readonly rowSquares: Float32Array;
  private readonly outputSquares = new Float32Array(HIDDEN_UNITS * CHANNELS).fill(1);
  private readonly outputGradient = new Float32Array(HIDDEN_UNITS * CHANNELS);
  private readonly sums = createSums();
  private readonly sumGradient = createSums();
  private readonly scores = createScores();
  private readonly scoreGradient = createScores();
  private readonly keptRows = new Int32Array((MOST_ITEMS + 1) * MOST_FEATURES);
  private readonly steps = new Float64Array(this.keptRows.length);
  private readonly keptStarts = new Array<number>(MOST_ITEMS + 2).fill(0);

  constructor(
    rows: number,
    private readonly random: Random,
  ) {
    const noise = (length: number, spread: number): Float32Array =>
      new Float32Array(length).map(() => (2 * random() - 1) * spread);
    this.network = {
      embeddings: noise(rows * ROW_WIDTH, EMBEDDING_SPREAD),
      output: noise(HIDDEN_UNITS * CHANNELS, OUTPUT_SPREAD),
    };
    this.rowSquares = new Float32Array(rows).fill(EMBEDDING_DAMPING);
  }

  /** One step toward an attested order, at `pace` times the full rate. Returns the loss before it. */
  learn(description: Description, order: readonly number[], pace: number): number {
    const kept = this.dropOut(description);
    scorePairs(this.network, kept, this.sums, this.scores);
    const loss = lossGradient(this.scores, order, this.scoreGradient);
    if (this.propagate(kept.itemCount)) {
      this.moveOutput(pace * OUTPUT_RATE);
      for (let list = 0; list <= kept.itemCount; list++) this.moveRows(kept, list, pace * EMBEDDING_RATE);
    }
    return loss;
  }

  /** The network so far, scaled for use with all its features. */
  result(): Network {
    const { embeddings, output } = this.network;
    return { embeddings, output: output.map((weight) => weight * (1 - DROPOUT)) };
  }

  private dropOut({ itemCount, features, starts }: Description): Description {
    const { keptRows, keptStarts, random } = this;
    let kept = 0;
    for (let list = 0; list <= itemCount; list++) {
      for (let at = starts[list]; at < starts[list + 1]; at++) {
        keptRows[kept] = features[at];
        kept += Number(random() >= DROPOUT);
      }
      keptStarts[list + 1] = kept;
    }
    return { itemCount, features: keptRows, starts: keptStarts };
  }

  /** From the scores' gradient to the sums' and the output's. Says whether there is anything to learn. */
  private propagate(itemCount: number): boolean {
    const { sums, sumGradient, scoreGradient, outputGradient } = this;
    const { output } = this.network;
    const whole = itemCount * ROW_WIDTH;
    sumGradient.fill(0, 0, whole + ROW_WIDTH);
    let hasError = false;
    for (let first = 0; first < itemCount; first++) {
      for (let second = 0; second < itemCount; second++) {
        const cell = cellOf(itemCount, first, second);
        const g0 = scoreGradient[cell];
        const g1 = scoreGradient[cell + 1];
        const g2 = scoreGradient[cell + 2];
        const g3 = scoreGradient[cell + 3];
        const g4 = scoreGradient[cell + 4];
        if (Math.abs(g0) + Math.abs(g1) + Math.abs(g2) + Math.abs(g3) + Math.abs(g4) < LEAST_GRADIENT)
          continue;
        hasError = true;
        const asFirst = first * ROW_WIDTH;
        const asSecond = second * ROW_WIDTH + HIDDEN_UNITS;
        for (let unit = 0, at = 0; unit < HIDDEN_UNITS; unit++, at += CHANNELS) {
          const hidden = sums[asFirst + unit] + sums[asSecond + unit];
          if (hidden <= 0) continue;
          const error =
            g0 * output[at] +
            g1 * output[at + 1] +
            g2 * output[at + 2] +
            g3 * output[at + 3] +
            g4 * output[at + 4];
          sumGradient[asFirst + unit] += error;
          sumGradient[asSecond + unit] += error;
          sumGradient[whole + unit] += error;
          outputGradient[at] += g0 * hidden;
          outputGradient[at + 1] += g1 * hidden;
          outputGradient[at + 2] += g2 * hidden;
          outputGradient[at + 3] += g3 * hidden;
          outputGradient[at + 4] += g4 * hidden;
        }
      }
    }
    return hasError;
  }

  private moveOutput(rate: number): void {
    const { outputGradient, outputSquares } = this;
    const { output } = this.network;
    for (let at = 0; at < output.length; at++) {
      outputSquares[at] += outputGradient[at] * outputGradient[at];
      output[at] -= (rate * outputGradient[at]) / Math.sqrt(outputSquares[at]);
      outputGradient[at] = 0;
    }
  }

  private moveRows({ itemCount, features, starts }: Description, list: number, rate: number): void {
    const { sumGradient, rowSquares, steps } = this;
    const { embeddings } = this.network;
    const width = list < itemCount ? ROW_WIDTH : HIDDEN_UNITS;
    const from = list * ROW_WIDTH;
    let square = 0;
    for (let unit = 0; unit < width; unit++) square += sumGradient[from + unit] * sumGradient[from + unit];
    if (square === 0) return;
    const end = starts[list + 1];
    let at = starts[list];
    for (let each = at; each < end; each++)
      steps[each] = rate / Math.sqrt((rowSquares[features[each]] += square / width));
    // Four rows at a time take half as long.
    for (; at + 4 <= end; at += 4) {
      const a = features[at] * ROW_WIDTH;
      const b = features[at + 1] * ROW_WIDTH;
      const c = features[at + 2] * ROW_WIDTH;
      const d = features[at + 3] * ROW_WIDTH;
      const stepA = steps[at];
      const stepB = steps[at + 1];
      const stepC = steps[at + 2];
      const stepD = steps[at + 3];
      for (let unit = 0; unit < width; unit++) {
        const gradient = sumGradient[from + unit];
        embeddings[a + unit] -= stepA * gradient;
        embeddings[b + unit] -= stepB * gradient;
        embeddings[c + unit] -= stepC * gradient;
        embeddings[d + unit] -= stepD * gradient;
      }
    }
    for (; at < end; at++) {
      const row = features[at] * ROW_WIDTH;
      const step = steps[at];
      for (let unit = 0; unit < width; unit++) embeddings[row + unit] -= step * sumGradient[from + unit];
    }
  }
}
