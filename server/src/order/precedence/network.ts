/**
 * Scores every ordered pair of a domain's items with one hidden layer:
 *
 *     scores(a, b) = output · relu(asFirst(a) + asSecond(b) + asFirst(whole domain))
 *
 * Each term is a sum of its features' embeddings, so it is computed once for an item and not once for each pair.
 * A model may have several such networks, trained apart, whose scores are added.
 */
import type { SavedTable } from '../../learning/weight-table';
import { MOST_ITEMS } from './domains';
import { MOST_FEATURES, type DomainFeatures } from './features';
import { HIDDEN_UNITS, ROW_WIDTH, withKernels } from './kernels';
import { CHANNELS, SCORE_COUNT, type Scores } from './scores';

export const OUTPUT_WEIGHTS = HIDDEN_UNITS * CHANNELS;
export const ROW_BYTES = ROW_WIDTH * Float32Array.BYTES_PER_ELEMENT;

/** Each array has the first network's weights, then the second's, and so on. */
export interface PairWeights {
  readonly embeddings: SavedTable;
  /** `CHANNELS` weights for each hidden unit. */
  readonly output: Float32Array;
}

/** What scoring a domain works in. Its lists of rows lie in `rows` as they do in its `features`. */
export const DOMAIN_ARRAYS = {
  rows: [Int32Array, (MOST_ITEMS + 1) * MOST_FEATURES],
  sums: [Float32Array, (MOST_ITEMS + 1) * ROW_WIDTH],
  scores: [Float32Array, SCORE_COUNT],
} as const;

/** The result holds until the next call. */
export type PairScorer = (description: DomainFeatures) => Scores;

export function pairScorerOf({ embeddings: { levels, unit }, output: byUnit }: PairWeights): PairScorer {
  const networks = byUnit.length / OUTPUT_WEIGHTS;
  const { kernels, rows, sums, scores, table, output } = withKernels({
    ...DOMAIN_ARRAYS,
    table: [Int8Array, levels.length],
    output: [Float32Array, byUnit.length],
  });
  table.set(levels);
  output.set(transposeEach(byUnit, HIDDEN_UNITS, CHANNELS));
  const [rowsAt, sumsAt, scoresAt] = [rows.byteOffset, sums.byteOffset, scores.byteOffset];
  return ({ itemCount, features, starts }) => {
    rows.set(features);
    scores.fill(0, 0, itemCount * itemCount * CHANNELS);
    for (let network = 0; network < networks; network++) {
      const tableAt = table.byteOffset + (network * table.length) / networks;
      for (let list = 0; list <= itemCount; list++) {
        const width = list < itemCount ? ROW_WIDTH : HIDDEN_UNITS;
        const listAt = rowsAt + starts[list] * Int32Array.BYTES_PER_ELEMENT;
        const count = starts[list + 1] - starts[list];
        kernels.sumSavedRows(sumsAt + list * ROW_BYTES, width, tableAt, listAt, count, unit);
      }
      const outputAt = output.byteOffset + (network * output.byteLength) / networks;
      kernels.addPairScores(scoresAt, sumsAt, itemCount, outputAt);
    }
    return scores;
  };
}

/** `matrices` follow one another, each row after row. */
export function transposeEach(matrices: Float32Array, rows: number, columns: number): Float32Array {
  return matrices.map((_, at) => {
    const cell = at % (rows * columns);
    return matrices[at - cell + (cell % rows) * columns + Math.floor(cell / rows)];
  });
}
