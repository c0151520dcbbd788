/** Training on the user's own treebank, with no set-up: sampled, cross-fitted and cached. */
import { FOLD_COUNT, foldOf } from '../../learning/folds';
import type { Parameters } from '../../learning/model-format';
import { DEFAULT_SEED } from '../../learning/random';
import type { TrainingProgress } from '../../learning/training';
import { readCached, writeCached } from '../files/cache';
import {
  fingerprintsOf,
  firstWords,
  outsideFold,
  readCorpus,
  readEach,
  type Corpus,
  type CorpusTree,
  type Fingerprints,
  type TreebankSource,
} from './corpus';
import type { Observer } from './job';
import { trainMethod, type MethodName } from './methods';

export interface Stage {
  readonly method: MethodName;
  /** A larger treebank is sampled, which bounds the time and the memory. */
  readonly maxWords: number;
  /** For a parser: its cheaper settings. */
  readonly isQuick?: boolean;
}

export interface SelfTrainingPlan extends Stage {
  readonly minTrees: number;
  /** One model for each fold, or else one that learns from every sentence. */
  readonly isCrossFitted: boolean;
  /** A model to make do with meanwhile. */
  readonly quick?: Stage;
}

export interface SelfTrainingInput {
  readonly source: TreebankSource;
  readonly plan: SelfTrainingPlan;
  readonly cache?: { readonly folder: string; readonly mayReuse: boolean };
}

/** Its fingerprints are those of the trees learned from. */
export interface Trained extends Fingerprints {
  readonly kind: 'trained';
  readonly method: MethodName;
  /** Entry `fold` did not learn from that fold. There is only one if the plan is not cross-fitted. */
  readonly folds: readonly Parameters[];
  /** More than the trees learned from, if those are a sample. */
  readonly treebankTrees: number;
}

export type SelfTrained = Trained | { readonly kind: 'too-few'; readonly treebankTrees: number };

/** How many sentences must change before training again is worth the battery. */
export function changesToRetrain(trees: number): number {
  return Math.max(10, Math.ceil(trees / 20));
}

export async function* selfTrain(
  { source, plan, cache }: SelfTrainingInput,
  observer: Observer,
): AsyncGenerator<SelfTrained> {
  const corpus = readCorpus(source, plan.maxWords, observer.log);
  if (corpus.size < plan.minTrees) {
    yield { kind: 'too-few', treebankTrees: corpus.size };
    return;
  }
  const cacheKey = JSON.stringify([source.key, plan]);
  const cached = cache?.mayReuse && (readCached(cache.folder, cacheKey, observer.log) as Trained | undefined);
  if (cached && stillFits(cached, corpus.trees)) {
    yield { ...cached, treebankTrees: corpus.size };
    return;
  }
  const { quick, isCrossFitted } = plan;
  // Of the same method, a quick model is worth its time only if it sees far less.
  if (
    quick &&
    (quick.method !== plan.method || firstWords(corpus.trees, 3 * quick.maxWords).length < corpus.size)
  ) {
    yield await trainStage(corpus, quick, isCrossFitted, { ...observer, onProgress: () => undefined });
  }
  const trained = await trainStage(corpus, plan, isCrossFitted, observer);
  if (cache) writeCached(cache.folder, cacheKey, trained, observer.log);
  yield trained;
}

/** Picks the model that did not learn from a sentence, given its key now and any that it had before an edit. */
export function foldChooser({ keys, folds }: Trained): (candidates: readonly number[]) => number {
  const learned = new Set(keys);
  return (candidates) =>
    folds.length === 1 ? 0 : foldOf(candidates.find((key) => learned.has(key | 0)) ?? candidates[0]);
}

async function trainStage(
  corpus: Corpus,
  { method, maxWords, isQuick }: Stage,
  isCrossFitted: boolean,
  { onProgress, log }: Observer,
): Promise<Trained> {
  const sample = firstWords(corpus.trees, maxWords);
  const foldCount = isCrossFitted ? FOLD_COUNT : 1;
  const folds: Parameters[] = [];
  for (let fold = 0; fold < foldCount; fold++) {
    const others = readEach(isCrossFitted ? outsideFold(sample, fold) : sample);
    const onFoldProgress = (progress: TrainingProgress): void =>
      onProgress({ ...progress, fraction: (fold + progress.fraction) / foldCount });
    folds.push(
      await trainMethod(method, others, { seed: DEFAULT_SEED, isQuick, onProgress: onFoldProgress }, log),
    );
  }
  return {
    kind: 'trained',
    method,
    folds,
    ...fingerprintsOf(sample),
    treebankTrees: corpus.size,
  };
}

/**
 * A few corrected or added trees do not call for training again. A sentence whose words have changed does: it may
 * now fall in another fold, whose model learned from it.
 */
export function stillFits({ keys, contents }: Fingerprints, trees: readonly CorpusTree[]): boolean {
  const present = new Set(trees.map((tree) => tree.key | 0));
  const learned = new Set(contents);
  const changed = trees.filter((tree) => !learned.has(tree.content | 0)).length;
  return keys.every((key) => present.has(key)) && changed < changesToRetrain(trees.length);
}
