/** Scores each treebank with weights that were fitted on the others. */
import { scoreOf, scoreWith, WEIGHTS, type Weights } from '../../../server/src/review/signals';
import { casesOf, fitWeights } from './fit';
import type { Outcome, Trials } from './trials';

/** The kinds whose weights are fitted, and how many findings of each are judged. */
export const TOP = { arc: 100, upos: 50, lemma: 50, feats: 50 } as const;
export type FittedKind = keyof typeof TOP;
export const KINDS = Object.keys(TOP) as FittedKind[];

export interface Treebank {
  readonly name: string;
  /** The whole treebank, and then ever smaller samples, from which the fit learns how sure a small treebank can be. */
  readonly runs: readonly Trials[];
  readonly earlier?: readonly Outcome[];
}

export function signalsOf(kind: FittedKind): string[] {
  return Object.keys(WEIGHTS[kind]).filter((name) => name !== 'bias');
}

export function fit(kind: FittedKind, treebanks: readonly Treebank[], signals = signalsOf(kind)): Weights {
  return fitWeights(
    signals,
    treebanks.map(({ runs }) => runs.flatMap(({ trials }) => casesOf(kind, trials))),
  );
}

/** Only the findings of `kind` get new scores. */
export function leaveOut(treebanks: readonly Treebank[], kind: FittedKind, signals?: string[]): Treebank[] {
  return treebanks.map((treebank) => {
    const weights = fit(
      kind,
      treebanks.filter((other) => other !== treebank),
      signals,
    );
    const runs = treebank.runs.map((run) => {
      const trials = run.trials.map((trial) =>
        trial.kind === kind ? { ...trial, score: scoreWith(weights, trial.measures) } : trial,
      );
      return { ...run, trials: trials.sort((a, b) => b.score - a.score) };
    });
    return { ...treebank, runs };
  });
}

/** Cached trials have the scores of the weights that they were made with. */
export function withShippedWeights(run: Trials): Trials {
  const trials = run.trials.map((trial) => ({ ...trial, score: scoreOf(trial.kind, trial.measures) }));
  return { ...run, trials: trials.sort((a, b) => b.score - a.score) };
}
