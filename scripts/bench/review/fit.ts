/** Logistic regression, for a dozen signals and some thousand findings. */
import { countAll } from '../../../server/src/learning/counts';
import { logistic } from '../../../server/src/learning/probability';
import type { FindingKind } from '../../../server/src/protocol/findings';
import type { Weights } from '../../../server/src/review/signals';
import type { Measures } from '../../../server/src/review/suspicion';
import type { Trial } from './trials';

export interface Case {
  readonly measures: Measures;
  /** From 0 to 1. */
  readonly outcome: number;
  readonly weight: number;
}

const L2 = { signals: 3, biases: 0.05 };
const NEWTON_STEPS = 6;

/**
 * A finding counts half if the cell was changed, and fully if it was changed as suggested. Like findings share their
 * weight, since one change of guideline corrects them all.
 */
export function casesOf(kind: FindingKind, trials: readonly Trial[]): Case[] {
  const own = trials.filter((trial) => trial.kind === kind && trial.verdict);
  const groupSizes = countAll(own.map(({ groupKey }) => groupKey));
  return own.map(({ measures, verdict, groupKey }) => ({
    measures,
    outcome: (Number(verdict?.isHit) + Number(verdict?.isTheirs)) / 2,
    weight: 1 / Math.sqrt(groupSizes.get(groupKey) ?? 1),
  }));
}

/**
 * Each treebank has a bias of its own, since some were corrected far more than others, and a signal should not gain
 * by telling treebanks apart. The result has the median of those.
 */
export function fitWeights(signals: readonly string[], treebanks: readonly (readonly Case[])[]): Weights {
  const cases = treebanks.flatMap((own, index) => {
    const places = [...signals.keys(), signals.length + index];
    return own.map(({ measures, outcome, weight }) => ({
      places,
      values: Float64Array.from([...signals.map((name) => measures[name] ?? 0), 1]),
      outcome,
      weight,
    }));
  });
  const penalties = [...signals.map(() => L2.signals), ...treebanks.map(() => L2.biases)];
  let weights = penalties.map(() => 0);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const slopes = weights.map((weight, at) => penalties[at] * weight);
    const curvatures = penalties.map((penalty, at) =>
      penalties.map((_, other) => (other === at ? penalty : 0)),
    );
    for (const { places, values, outcome, weight } of cases) {
      let logOdds = 0;
      for (let at = 0; at < places.length; at++) logOdds += weights[places[at]] * values[at];
      const chance = logistic(logOdds);
      for (let at = 0; at < places.length; at++) {
        slopes[places[at]] += weight * (chance - outcome) * values[at];
        for (let other = 0; other < places.length; other++)
          curvatures[places[at]][places[other]] +=
            weight * chance * (1 - chance) * values[at] * values[other];
      }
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
