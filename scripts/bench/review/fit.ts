/** Logistic regression, for a dozen signals and some thousand cases. */
import { logistic } from '../../../server/src/learning/probability';
import type { Weights } from '../../../server/src/review/signals';
import type { Measures } from '../../../server/src/review/suspicion';

export interface Case {
  readonly measures: Measures;
  readonly isHit: boolean;
}

const L2 = { signals: 3, biases: 0.05 };
const NEWTON_STEPS = 8;

/**
 * Each treebank has a bias of its own, since some were corrected far more than others, and a signal should not gain
 * by telling treebanks apart. The result has the median of those.
 */
export function fitWeights(signals: readonly string[], treebanks: readonly (readonly Case[])[]): Weights {
  const cases = treebanks.flatMap((own, index) =>
    own.map(({ measures, isHit }) => ({
      values: [
        ...signals.map((name) => measures[name] ?? 0),
        ...treebanks.map((_, other) => Number(other === index)),
      ],
      isHit,
    })),
  );
  const penalties = [...signals.map(() => L2.signals), ...treebanks.map(() => L2.biases)];
  let weights = penalties.map(() => 0);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const slopes = weights.map((weight, at) => penalties[at] * weight);
    const curvatures = penalties.map((penalty, at) =>
      penalties.map((_, other) => (other === at ? penalty : 0)),
    );
    for (const { values, isHit } of cases) {
      const chance = logistic(weights.reduce((sum, weight, at) => sum + weight * values[at], 0));
      values.forEach((value, at) => {
        if (value === 0) return;
        slopes[at] += (chance - Number(isHit)) * value;
        for (let other = 0; other < values.length; other++)
          curvatures[at][other] += chance * (1 - chance) * value * values[other];
      });
    }
    const steps = solve(curvatures, slopes);
    weights = weights.map((weight, at) => weight - steps[at]);
  }
  const biases = weights.slice(signals.length).sort((a, b) => a - b);
  const bias = (biases[biases.length >> 1] + biases[(biases.length - 1) >> 1]) / 2;
  return { bias, ...Object.fromEntries(signals.map((name, at) => [name, weights[at]])) };
}

/** By Gauss-Jordan elimination, which needs no pivoting for a positive definite matrix. */
function solve(matrix: readonly (readonly number[])[], right: readonly number[]): number[] {
  const rows = matrix.map((row, at) => [...row, right[at]]);
  for (const pivot of rows.keys()) {
    const unit = rows[pivot].map((value) => value / rows[pivot][pivot]);
    rows.forEach(
      (row, at) =>
        (rows[at] = at === pivot ? unit : row.map((value, column) => value - row[pivot] * unit[column])),
    );
  }
  return rows.map((row) => row[right.length]);
}
