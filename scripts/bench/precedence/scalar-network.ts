/** The network's scores by plain JavaScript loops, to set the WebAssembly SIMD kernels' speed beside. */
import { MOST_ITEMS } from '../../../server/src/order/precedence/domains';
import { HIDDEN_UNITS, ROW_WIDTH } from '../../../server/src/order/precedence/kernels';
import {
  OUTPUT_WEIGHTS,
  type PairScorer,
  type PairWeights,
} from '../../../server/src/order/precedence/network';
import { CHANNELS, createScores, pairOffset } from '../../../server/src/order/precedence/scores';

export function scalarScorerOf({ embeddings: { levels, unit }, output }: PairWeights): PairScorer {
  const table = Float32Array.from(levels, (level) => level * Math.abs(level) * unit);
  const networks = output.length / OUTPUT_WEIGHTS;
  const sums = new Float32Array((MOST_ITEMS + 1) * ROW_WIDTH);
  const scores = createScores();

  function addPairScores(itemCount: number, first: number, second: number, outputStart: number): void {
    const [asFirst, asSecond] = [first * ROW_WIDTH, second * ROW_WIDTH + HIDDEN_UNITS];
    const whole = itemCount * ROW_WIDTH;
    // One variable for each channel keeps the sums in registers.
    let s0 = 0, s1 = 0, s2 = 0, s3 = 0, s4 = 0; // prettier-ignore
    for (let cell = 0, at = outputStart; cell < HIDDEN_UNITS; cell++, at += CHANNELS) {
      const input = sums[asFirst + cell] + sums[asSecond + cell] + sums[whole + cell];
      const hidden = (input + Math.abs(input)) * 0.5;
      s0 += hidden * output[at];
      s1 += hidden * output[at + 1];
      s2 += hidden * output[at + 2];
      s3 += hidden * output[at + 3];
      s4 += hidden * output[at + 4];
    }
    const offset = pairOffset(itemCount, first, second);
    scores[offset] += s0;
    scores[offset + 1] += s1;
    scores[offset + 2] += s2;
    scores[offset + 3] += s3;
    scores[offset + 4] += s4;
  }

  return ({ itemCount, features, starts }) => {
    scores.fill(0, 0, itemCount * itemCount * CHANNELS);
    for (let network = 0; network < networks; network++) {
      sums.fill(0, 0, (itemCount + 1) * ROW_WIDTH);
      for (let list = 0; list <= itemCount; list++) {
        const width = list < itemCount ? ROW_WIDTH : HIDDEN_UNITS;
        for (let at = starts[list]; at < starts[list + 1]; at++) {
          const row = (network * table.length) / networks + features[at] * ROW_WIDTH;
          for (let cell = 0; cell < width; cell++) sums[list * ROW_WIDTH + cell] += table[row + cell];
        }
      }
      for (let first = 0; first < itemCount; first++)
        for (let second = 0; second < itemCount; second++)
          if (first !== second) addPairScores(itemCount, first, second, network * OUTPUT_WEIGHTS);
    }
    return scores;
  };
}
