/** The review of a whole treebank: cross-fitted, sampled if it is huge, and cached. */
import { defaultContext } from '../../checks/context';
import { FOLD_COUNT, foldOf } from '../../learning/folds';
import { DEFAULT_SEED } from '../../learning/random';
import type { FindingKind } from '../../protocol/findings';
import { loadErrorDetector, trainErrorDetector, type DetectorParameters } from '../../review/error-detector';
import { confidenceOf, LEAST_SCORE, type Finding } from '../../review/findings';
import { onePerMistake } from '../../review/one-per-mistake';
import { rankFindings } from '../../review/rank-findings';
import { trySuggestion } from '../../review/suggestion';
import type { Suspicion } from '../../review/suspicion';
import { counted, grouped } from '../../wording/figures';
import { firstWords, readCorpus, sentenceAt, type Corpus, type CorpusTree } from './corpus';
import { runCrossFitting, type CrossFitted, type FoldMethod, type TrainingInput } from './cross-fitting';
import type { Observer } from './job';
import { cachedQueue, cacheQueue } from './review-cache';
import { placeFindings, type PlacedFinding } from './review-queue';

export interface ReviewInput extends TrainingInput {
  /** A treebank of more words than this is reviewed only if its models are in the cache. */
  readonly maxWordsToTrain?: number;
  /** By default, all kinds. */
  readonly kind?: FindingKind;
  /** The editor caches its queue of all kinds, and takes that back at its first review of a treebank. */
  readonly queueCache?: 'write' | 'readAndWrite';
}

export interface Review {
  /** The most suspicious first, dismissed or not. */
  readonly findings: readonly PlacedFinding[];
  /** How many findings that are worth a look were left out for their kind. */
  readonly otherKinds?: number;
  readonly treebankTrees: number;
  /** Why not every tree was reviewed. */
  readonly note?: string;
  /** Nothing was reviewed, since the treebank is past `maxWordsToTrain`. */
  readonly isPostponed?: boolean;
}

export type JudgedFolds = CrossFitted<DetectorParameters, readonly Suspicion[]>;

/** Of a larger treebank, a sample is reviewed. */
export const REVIEWED_WORDS = 500_000;
const LEARNED_WORDS = 100_000;
const PREVIEW_WORDS = 3000;
/** Below this, nearly everything is new to the models. */
export const MIN_REVIEWED_TREES = 50;
const MOST_FINDINGS = 1000;

const DETECTOR: FoldMethod<DetectorParameters, readonly Suspicion[]> = {
  name: 'review',
  maxWords: LEARNED_WORDS,
  train: (trees, onProgress) => trainErrorDetector([...trees], { seed: DEFAULT_SEED, onProgress }),
  judgeWith: loadErrorDetector,
};

export async function* review(input: ReviewInput, observer: Observer): AsyncGenerator<Review> {
  const { source, kind, queueCache, maxWordsToTrain = Infinity } = input;
  const corpus = readCorpus(source, REVIEWED_WORDS, observer.log);
  const treebankTrees = corpus.size;
  if (corpus.size < MIN_REVIEWED_TREES) {
    const note = `${source.name} has ${counted(corpus.size, 'distinct tree')}, and needs ${MIN_REVIEWED_TREES - corpus.size} more before it can be reviewed.`;
    yield { treebankTrees, findings: [], note };
    return;
  }
  let isPostponed = firstWords(corpus.trees, maxWordsToTrain).length < corpus.trees.length;
  const share = (trees: readonly CorpusTree[]): string =>
    `${grouped(trees.length)} of the ${counted(corpus.size, 'tree')}`;
  const sampleNote =
    corpus.trees.length < corpus.size ? `Only a sample was reviewed: ${share(corpus.trees)}.` : undefined;
  const cached = queueCache === 'readAndWrite' && cachedQueue(corpus, input, observer.log);
  if (cached) {
    yield { treebankTrees, findings: cached, note: sampleNote };
    return;
  }
  for await (const judged of judgeCorpus(corpus, isPostponed ? { ...input, stages: [] } : input, observer)) {
    isPostponed = false;
    const trees = judged.isPreview ? firstWords(corpus.trees, PREVIEW_WORDS) : corpus.trees;
    const note = judged.isPreview
      ? `These first findings come from ${share(trees)}. Better ones follow.`
      : sampleNote;
    const all = queueOf(rankCorpus({ ...corpus, trees }, judged), kind);
    const own = all.filter((finding) => finding.kind === (kind ?? finding.kind));
    const otherKinds = all.filter(
      (finding) => finding.kind !== (kind ?? finding.kind) && confidenceOf(finding) !== 'doubtful',
    ).length;
    const findings = placeFindings(own.slice(0, MOST_FINDINGS), source);
    if (queueCache && !judged.isPreview) cacheQueue(findings, corpus, input, observer.log);
    yield { treebankTrees, findings, otherKinds, note };
  }
  if (isPostponed) yield { treebankTrees, findings: [], isPostponed };
}

export function judgeCorpus(
  corpus: Corpus,
  input: TrainingInput,
  observer: Observer,
): AsyncGenerator<JudgedFolds> {
  const preview = { ...DETECTOR, maxWords: PREVIEW_WORDS };
  return runCrossFitting(corpus, { final: DETECTOR, preview, foldCount: FOLD_COUNT }, input, observer);
}

/** Every finding with its measures, before any is left out. */
export function rankCorpus({ trees }: Corpus, { folds }: JudgedFolds): Finding<CorpusTree>[] {
  return rankFindings({
    places: trees,
    suspicionsIn: ({ key, content }) => folds[foldOf(key)].judgments.get(content) ?? [],
    effectOf: (place, suggestion) =>
      trySuggestion(sentenceAt(place), suggestion, defaultContext(place.dialect)),
  });
}

/** A duplicate stands for the findings in the words that it would change, so it hides none from who asks for those. */
export function queueOf<Found extends Finding>(
  ranked: readonly Found[],
  kind: FindingKind = 'duplicate',
): Found[] {
  return onePerMistake(
    ranked.filter(
      (finding) => finding.score >= LEAST_SCORE && (finding.kind !== 'duplicate' || kind === 'duplicate'),
    ),
  );
}
