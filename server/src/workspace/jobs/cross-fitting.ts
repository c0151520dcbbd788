/**
 * Trains any method on a treebank: on a bounded sample, once for each fold, and only where the cache has no fold that
 * still fits. Each fold is cached as it is finished, so interrupted work goes on from there.
 */
import { FOLD_COUNT, foldOf } from '../../learning/folds';
import { splitProgress, type OnProgress } from '../../learning/training';
import type { Tree } from '../../tree/tree';
import { readCached, writeCached } from '../files/cache';
import { firstWords, outsideFold, readEach, type Corpus, type TreebankSource } from './corpus';
import type { Observer } from './job';

export interface FoldMethod<Model, Judgment> {
  /** Stands for the method and its settings. */
  readonly name: string;
  /** A larger treebank is sampled, which bounds the time and the memory. */
  readonly maxWords: number;
  readonly train: (trees: Iterable<Tree>, onProgress: OnProgress) => Model | Promise<Model>;
  /** If given, each fold's model judges the trees that it has not learned from, and its judgments are cached too. */
  readonly judgeWith?: (model: Model) => (tree: Tree) => Judgment;
}

type Stage = Pick<FoldMethod<unknown, unknown>, 'name' | 'maxWords'>;

export interface CrossFittingPlan<Model, Judgment> {
  readonly final: FoldMethod<Model, Judgment>;
  /** A quicker method to use meanwhile. It sees only its own sample, and is not cached. */
  readonly preview?: FoldMethod<Model, Judgment>;
  /** With 1, a single model learns from every tree. */
  readonly foldCount: 1 | typeof FOLD_COUNT;
}

export interface CacheOptions {
  readonly folder: string;
  readonly mayReuse: boolean;
  /** The editor keeps its models when a few sentences are deleted. A command trains again. */
  readonly toleratesDeletions?: boolean;
}

export interface TrainingInput {
  readonly source: TreebankSource;
  readonly cache?: CacheOptions;
  /** What may be trained; by default only `final`. If all its folds are cached, they are the only result. */
  readonly stages?: readonly ('preview' | 'final')[];
}

export interface Fold<Model, Judgment> {
  readonly model: Model;
  /** By the tree's `content`. */
  readonly judgments: Map<number, Judgment>;
  /** The corpus as it was at the training: its trees' `key` and `content`, its `sentenceKeys` and its `size`. */
  readonly keys: Uint32Array;
  readonly contents: Uint32Array;
  readonly sentenceKeys: Uint32Array;
  readonly corpusSize: number;
}

export interface CrossFitted<Model, Judgment> {
  readonly isPreview: boolean;
  /** Entry `fold` did not learn from that fold. */
  readonly folds: readonly Fold<Model, Judgment>[];
}

/** The time that training takes, beside 1 for judging. */
const TRAINING_SHARE = 5;

/** How many sentences must change before training again is worth the battery. Below 50 trees, each counts for much. */
export function changesToRetrain(trees: number): number {
  return Math.ceil(Math.max(Math.min(trees / 5, 10), trees / 20));
}

/** A preview is only for a user who has no earlier result to use meanwhile. */
export function stagesOf(hasResult: boolean): readonly ('preview' | 'final')[] {
  return hasResult ? ['final'] : ['preview', 'final'];
}

export async function* runCrossFitting<Model, Judgment = never>(
  corpus: Corpus,
  { final, preview, foldCount }: CrossFittingPlan<Model, Judgment>,
  { source, cache, stages = ['final'] }: TrainingInput,
  { onProgress, log }: Observer,
): AsyncGenerator<CrossFitted<Model, Judgment>> {
  type OwnFold = Fold<Model, Judgment>;
  const keyOf = (fold: number): string =>
    JSON.stringify([source.key, source.scheme, final.name, final.maxWords, foldCount, fold]);
  const cached = Array.from({ length: foldCount }, (_, fold) => {
    const entry = cache?.mayReuse && (readCached(cache.folder, keyOf(fold), log) as OwnFold | undefined);
    return entry && stillFits(entry, corpus, cache) ? entry : undefined;
  });
  const isCached = cached.every(Boolean);

  if (!isCached && preview && stages.includes('preview') && isWorthPreviewing(corpus, preview, final)) {
    const sample = { ...corpus, trees: firstWords(corpus.trees, preview.maxWords) };
    const folds: OwnFold[] = [];
    for (let fold = 0; fold < foldCount; fold++)
      folds.push(await completeFold(sample, preview, { fold, foldCount }));
    yield { isPreview: true, folds };
  }
  if (!isCached && !stages.includes('final')) return;

  const folds: OwnFold[] = [];
  for (const [fold, known] of cached.entries()) {
    const judged = known?.judgments.size;
    const onFoldProgress: OnProgress = (progress) =>
      onProgress({ ...progress, fraction: (fold + progress.fraction) / foldCount });
    folds.push(await completeFold(corpus, final, { fold, foldCount }, known, onFoldProgress));
    if (cache && folds[fold].judgments.size !== judged)
      writeCached(cache.folder, keyOf(fold), folds[fold], log);
  }
  yield { isPreview: false, folds };
}

/** A preview by the same method is worth its time only if it sees far less than the whole. */
function isWorthPreviewing({ trees, size }: Corpus, preview: Stage, final: Stage): boolean {
  return preview.name !== final.name || firstWords(trees, 3 * preview.maxWords).length < size;
}

/** Trains the fold's model unless it is `known`, and judges those of its trees that are not yet judged. */
async function completeFold<Model, Judgment>(
  { trees, sentenceKeys, size }: Corpus,
  { maxWords, train, judgeWith }: FoldMethod<Model, Judgment>,
  { fold, foldCount }: { readonly fold: number; readonly foldCount: number },
  known?: Fold<Model, Judgment>,
  onProgress?: OnProgress,
): Promise<Fold<Model, Judgment>> {
  const sample = firstWords(trees, maxWords);
  const [onTraining, onJudging] = judgeWith ? splitProgress(onProgress, [TRAINING_SHARE, 1]) : [onProgress];
  const result = known ?? {
    model: await train(readEach(foldCount === 1 ? sample : outsideFold(sample, fold)), onTraining),
    judgments: new Map<number, Judgment>(),
    keys: Uint32Array.from(trees, ({ key }) => key),
    contents: Uint32Array.from(trees, ({ content }) => content),
    sentenceKeys: Uint32Array.from(sentenceKeys),
    corpusSize: size,
  };
  const unjudged = trees.filter(({ key, content }) => foldOf(key) === fold && !result.judgments.has(content));
  if (!judgeWith || unjudged.length === 0) return result;
  const judge = judgeWith(result.model);
  unjudged.forEach(({ content, read }, index) => {
    result.judgments.set(content, judge(read()));
    onJudging?.({ fraction: (index + 1) / unjudged.length });
  });
  return result;
}

/**
 * A few corrected, added or deleted trees do not call for training again. A sentence whose words have changed does:
 * it may now fall in another fold, whose model learned from it. That looks like one sentence gone and another new.
 */
function stillFits(
  fold: Fold<unknown, unknown>,
  corpus: Corpus,
  { toleratesDeletions }: CacheOptions,
): boolean {
  const { trees, sentenceKeys } = corpus;
  const present = toleratesDeletions ? sentenceKeys : new Set(trees.map(({ key }) => key));
  const [formerKeys, formerContents] = [new Set(fold.sentenceKeys), new Set(fold.contents)];
  const gone = fold.keys.filter((key) => !present.has(key)).length;
  if (gone > 0 && (!toleratesDeletions || [...sentenceKeys].some((key) => !formerKeys.has(key))))
    return false;
  const changed = trees.filter(({ content }) => !formerContents.has(content)).length;
  return gone + changed < changesToRetrain(trees.length);
}
