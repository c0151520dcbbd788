/** What makes a finding suspicious, and by how much. `npm run bench:review` fits the weights with `--fit`, and tests each with `--signals`. */
import { logistic } from '../learning/probability';
import type { FindingKind } from '../protocol/findings';
import type { Measures } from './suspicion';

export type Weights = Readonly<Record<string, number>> & { readonly bias: number };

/**
 * A signal is measured in `kinds/`, `doubt-rates.ts` or `rank-findings.ts`. One that ends in `Strength` is the
 * `strengthOf` a comparison in `evidence/comparisons.ts`.
 */
export const WEIGHTS: Readonly<Record<FindingKind, Weights>> = {
  arc: {
    bias: -4.07,
    relationSurprise: 0.67,
    headSurprise: 0.18,
    relationDoubted: -0.22,
    formDoubted: -0.17,
    mendsRule: 1.32,
    makesProjective: 0.68,
  },
  upos: {
    bias: -2.76,
    tagSurprise: 0.17,
    wordAndRoleStrength: 0.29,
    phraseStrength: 0.31,
    smallTreebank: -0.23,
  },
  lemma: {
    bias: 4.58,
    wordStrength: 0.23,
    sameFormHasIt: -0.75,
    tagDoubted: 0.88,
    onlyLowerCase: -2.43,
    smallTreebank: -0.24,
  },
  feats: {
    bias: -1.99,
    featureSurprise: 0.57,
    agreementStrength: 0.13,
    markedValue: -0.41,
    smallTreebank: -0.12,
  },
  // These two are set by reading findings, since few treebanks have DEPS or duplicates to fit on.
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
