/** Logistic regression, for a dozen signals and a few thousand cases. */
import { logistic } from '../../../server/src/learning/probability';

export interface Case {
  readonly values: readonly number[];
  readonly isHit: boolean;
}

const L2 = 3;
const SWEEPS = 300;

/** By Newton steps on one weight at a time. The first is the bias. */
export function fitWeights(cases: readonly Case[]): number[] {
  const rows = cases.map(({ values }) => [1, ...values]);
  const weights = rows[0].map(() => 0);
  const sums = new Float64Array(rows.length);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const column of weights.keys()) {
      const penalty = column === 0 ? 0 : L2;
      let [slope, curvature] = [penalty * weights[column], penalty];
      for (let row = 0; row < rows.length; row++) {
        const chance = logistic(sums[row]);
        slope += (chance - Number(cases[row].isHit)) * rows[row][column];
        curvature += chance * (1 - chance) * rows[row][column] ** 2;
      }
      weights[column] -= slope / curvature;
      for (let row = 0; row < rows.length; row++) sums[row] -= (slope / curvature) * rows[row][column];
    }
  }
  return weights;
}

export function scoreWith([bias, ...weights]: readonly number[], values: readonly number[]): number {
  return weights.reduce((sum, weight, index) => sum + weight * values[index], bias);
}
