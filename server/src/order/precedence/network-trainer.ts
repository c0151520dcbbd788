/** Back-propagation for the pair network, one domain at a time, by AdaGrad. */
import { AdaGrad } from '../../learning/adagrad';
import { randomWeights, type Random } from '../../learning/random';
import type { DomainFeatures } from './features';
import {
  FEATURE_DROPOUT,
  HIDDEN_UNITS,
  PairNetwork,
  ROW_WIDTH,
  type NetworkInput,
  type PairWeights,
} from './network';
import { pairOffset, CHANNELS, createScores, lossGradient } from './scores';

const EMBEDDINGS = { rate: 0.1, damping: 0.3, initialBound: 0.03 };
const OUTPUT = { rate: 0.03, damping: 1, initialBound: 0.3 };
/** Most pairs are soon easy. Passing over those whose gradient is below this saves much of the time. */
const LEAST_GRADIENT = 0.02;

export class PairNetworkTrainer {
  readonly #network: PairNetwork;
  readonly #rowOptimizer: AdaGrad;
  readonly #outputOptimizer = new AdaGrad(HIDDEN_UNITS * CHANNELS, OUTPUT.damping);
  readonly #scoreGradient = createScores();
  readonly #outputGradient = new Float32Array(HIDDEN_UNITS * CHANNELS);

  constructor(
    rows: number,
    private readonly random: Random,
  ) {
    this.#network = new PairNetwork({
      embeddings: randomWeights(rows * ROW_WIDTH, EMBEDDINGS.initialBound, random),
      output: randomWeights(HIDDEN_UNITS * CHANNELS, OUTPUT.initialBound, random),
    });
    this.#rowOptimizer = new AdaGrad(rows, EMBEDDINGS.damping);
  }

  /** One step toward an attested order, at `pace` times the full rate. Returns the loss before the step. */
  learn(description: DomainFeatures, order: readonly number[], pace: number): number {
    const network = this.#network;
    const loss = lossGradient(network.scorePairs(description, this.random), order, this.#scoreGradient);
    let hasError = false;
    for (let first = 0; first < order.length; first++) {
      for (let second = 0; second < order.length; second++) {
        const cell = pairOffset(order.length, first, second);
        if (this.#backPropagate(network.items[first], network.items[second], cell)) hasError = true;
      }
    }
    if (!hasError) return loss;

    const weights = network.output;
    const gradient = this.#outputGradient;
    for (let at = 0; at < weights.length; at++)
      weights[at] -= this.#outputOptimizer.step(at, gradient[at], pace * OUTPUT.rate);
    gradient.fill(0);
    for (let item = 0; item < order.length; item++)
      this.#updateRows(network.items[item], pace * EMBEDDINGS.rate);
    this.#updateRows(network.whole, pace * EMBEDDINGS.rate);
    return loss;
  }

  /** The weights so far, scaled for use without dropout. */
  weights(): PairWeights {
    const { embeddings, output } = this.#network;
    return {
      embeddings: embeddings.weights,
      output: output.map((weight) => weight * (1 - FEATURE_DROPOUT)),
    };
  }

  /** Adds one pair's share to the gradients of the output layer and of the inputs. Returns whether it has any. */
  #backPropagate(first: NetworkInput, second: NetworkInput, cell: number): boolean {
    const g0 = this.#scoreGradient[cell];
    const g1 = this.#scoreGradient[cell + 1];
    const g2 = this.#scoreGradient[cell + 2];
    const g3 = this.#scoreGradient[cell + 3];
    const g4 = this.#scoreGradient[cell + 4];
    if (Math.abs(g0) + Math.abs(g1) + Math.abs(g2) + Math.abs(g3) + Math.abs(g4) < LEAST_GRADIENT)
      return false;

    const { output, whole } = this.#network;
    const outputGradient = this.#outputGradient;
    for (let unit = 0, at = 0; unit < HIDDEN_UNITS; unit++, at += CHANNELS) {
      const hidden = first.sums[unit] + second.sums[HIDDEN_UNITS + unit];
      if (hidden <= 0) continue;
      const error =
        g0 * output[at] +
        g1 * output[at + 1] +
        g2 * output[at + 2] +
        g3 * output[at + 3] +
        g4 * output[at + 4];
      first.gradient[unit] += error;
      second.gradient[HIDDEN_UNITS + unit] += error;
      whole.gradient[unit] += error;
      outputGradient[at] += g0 * hidden;
      outputGradient[at + 1] += g1 * hidden;
      outputGradient[at + 2] += g2 * hidden;
      outputGradient[at + 3] += g3 * hidden;
      outputGradient[at + 4] += g4 * hidden;
    }
    return true;
  }

  /** Leaves the input's gradient at zero for the next domain. */
  #updateRows({ rows, gradient }: NetworkInput, rate: number): void {
    let square = 0;
    for (let unit = 0; unit < gradient.length; unit++) square += gradient[unit] * gradient[unit];
    if (square === 0) return;
    const meanSquare = square / gradient.length;
    this.#network.embeddings.subtractFromRows(rows, gradient, (row) =>
      this.#rowOptimizer.rateOfRow(row, meanSquare, rate),
    );
    gradient.fill(0);
  }
}
