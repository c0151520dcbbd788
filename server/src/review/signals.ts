/** What makes a finding suspicious, and by how much. `npm run bench:review` fits the weights and tests each signal. */
import { logistic } from '../learning/probability';
import type { FindingKind } from '../protocol/findings';
import type { Measures } from './suspicion';

export type Weights = Readonly<Record<string, number>> & { readonly bias: number };

export const WEIGHTS: Readonly<Record<FindingKind, Weights>> = {
  arc: {
    bias: -4.09,
    relationSurprise: 0.64,
    headSurprise: 0.15,
    relationDoubted: -0.19,
    formDoubted: -0.16,
    headTagRarity: 0.09,
    mendsRule: 1.24,
    makesProjective: 0.74,
  },
  upos: {
    bias: -2.35,
    tagSurprise: 0.16,
    suggestionSurprise: -0.13,
    wordAndRoleStrength: 0.25,
    phraseStrength: 0.23,
    uniqueForm: -0.55,
    smallTreebank: -0.16,
  },
  lemma: {
    bias: -0.83,
    wordStrength: 0.16,
    sameFormHasIt: 1.31,
    tagDoubted: 0.2,
    onlyLowerCase: -1.04,
    smallTreebank: -0.49,
  },
  feats: {
    bias: -1.83,
    featureSurprise: 0.25,
    agreementStrength: 0.2,
    uniqueForm: -0.46,
    smallTreebank: -0.14,
  },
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
