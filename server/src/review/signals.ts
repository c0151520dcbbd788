/** What makes a finding suspicious, and by how much. `npm run bench:review` fits the weights and tests each signal. */
import { logistic } from '../learning/probability';
import type { FindingKind } from '../protocol/findings';
import type { Measures } from './suspicion';

export type Weights = Readonly<Record<string, number>> & { readonly bias: number };

export const WEIGHTS: Readonly<Record<FindingKind, Weights>> = {
  arc: {
    bias: -2.7,
    relation: 0.28,
    head: 0.22,
    headTagRarity: 0.13,
    functionWord: 0.68,
    onlySubtype: -0.25,
    onlyException: 2.5,
  },
  upos: { bias: -3, tree: 0.4, row: 0.2, wordStrength: 0.2 },
  lemma: { bias: -2, lemma: 0.4, newLemma: -0.4 },
  feats: { bias: -3, feature: 0.4, wordStrength: 0.2 },
  deps: { bias: 0.8, usual: -1, punctuation: -1.5 },
  duplicate: { bias: 0.5, short: -1 },
};

/** From 0 to 1. In the treebanks that the weights were fitted on, it is the chance that the cell was later corrected. */
export function scoreOf(kind: FindingKind, measures: Measures): number {
  return scoreWith(WEIGHTS[kind], measures);
}

/** What was not measured counts as 0. */
export function scoreWith(weights: Weights, measures: Measures): number {
  let logOdds = weights.bias;
  for (const name in weights) logOdds += weights[name] * (measures[name] ?? 0);
  return logistic(logOdds);
}
