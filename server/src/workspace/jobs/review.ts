/** The review of a whole treebank: cross-fitted, sampled if it is huge, and cached. */
import { defaultContext } from '../../checks/context';
import { metadata } from '../../conllu/sentence';
import type { Span } from '../../conllu/span';
import { FOLD_COUNT, foldOf } from '../../learning/folds';
import { DEFAULT_SEED } from '../../learning/random';
import type { FindingText } from '../../protocol/review';
import { nameArc, type ArcName } from '../../review/dismissal';
import {
  loadErrorDetector,
  trainErrorDetector,
  type SuspiciousArc,
  type DetectorParameters,
} from '../../review/error-detector';
import { onePerMistake, type Finding } from '../../review/findings';
import { rankFindings } from '../../review/rank-findings';
import { editsFor, spanOf } from '../../review/suggestion';
import { describeFinding } from '../../views/finding';
import { counted, grouped } from '../../wording/figures';
import { firstWords, readCorpus, sentenceAt, type Corpus, type CorpusTree } from './corpus';
import { runCrossFitting, type CrossFitted, type FoldMethod, type TrainingInput } from './cross-fitting';
import type { Observer } from './job';

export interface ReviewInput extends TrainingInput {
  /** A treebank of more words than this is reviewed only if its models are in the cache. */
  readonly maxWordsToTrain?: number;
}

export interface PlacedFinding {
  readonly path: string;
  /** The sentence as it was reviewed, and where it started. */
  readonly block: string;
  readonly firstLine: number;
  /** The cell that the suggestion would change first. */
  readonly span: Span;
  readonly name: ArcName;
  readonly text: FindingText;
}

export interface Review {
  /** The most suspicious first, dismissed or not. */
  readonly findings: readonly PlacedFinding[];
  readonly treebankTrees: number;
  /** Why not every tree was reviewed. */
  readonly note?: string;
  /** Nothing was reviewed, since the treebank is past `maxWordsToTrain`. */
  readonly isPostponed?: boolean;
}

type Judged = CrossFitted<DetectorParameters, readonly SuspiciousArc[]>;

/** Patterns are counted, and precedents sought, in the same sample. */
export const REVIEWED_WORDS = 500_000;
const LEARNED_WORDS = 100_000;
const PREVIEW_WORDS = 5000;
/** Below this, nearly everything is new to the models. */
export const MIN_REVIEWED_TREES = 50;
/** A finding that scores less is no likelier to be a mistake than a suspicious arc picked at random. */
const LEAST_SCORE = 0.1;
const MOST_FINDINGS = 1000;

const DETECTOR: FoldMethod<DetectorParameters, readonly SuspiciousArc[]> = {
  name: 'review',
  maxWords: LEARNED_WORDS,
  train: (trees, onProgress) => trainErrorDetector([...trees], { seed: DEFAULT_SEED, onProgress }),
  judgeWith: loadErrorDetector,
};

export async function* review(input: ReviewInput, observer: Observer): AsyncGenerator<Review> {
  const { source, maxWordsToTrain = Infinity } = input;
  const corpus = readCorpus(source, REVIEWED_WORDS, observer.log);
  const treebankTrees = corpus.size;
  if (corpus.size < MIN_REVIEWED_TREES) {
    const note = `${source.name} has ${counted(corpus.size, 'distinct tree')}, and needs ${MIN_REVIEWED_TREES - corpus.size} more before its habits can be learned.`;
    yield { treebankTrees, findings: [], note };
    return;
  }
  let isPostponed = firstWords(corpus.trees, maxWordsToTrain).length < corpus.trees.length;
  const share = (trees: readonly CorpusTree[]): string =>
    `${grouped(trees.length)} of the ${counted(corpus.size, 'tree')}`;
  for await (const judged of judge(corpus, isPostponed ? { ...input, stages: [] } : input, observer)) {
    isPostponed = false;
    const note = judged.isPreview
      ? `These first findings come from ${share(firstWords(corpus.trees, PREVIEW_WORDS))}. Better ones follow.`
      : corpus.trees.length < corpus.size
        ? `Only a sample was reviewed: ${share(corpus.trees)}.`
        : undefined;
    yield { treebankTrees, findings: queueOf(rank(corpus, judged)), note };
  }
  if (isPostponed) yield { treebankTrees, findings: [], isPostponed };
}

/** Every finding with its signals, before any is left out. For the benchmark; nothing is cached. */
export function rankCorpus(
  { trees }: Corpus,
  _: TrainingInput,
  { onProgress }: Observer,
): Finding<CorpusTree>[] {
  const detectors = Array.from({ length: FOLD_COUNT }, (_, fold) => {
    const others = firstWords(trees, LEARNED_WORDS).filter(({ key }) => foldOf(key) !== fold);
    return loadErrorDetector(
      trainErrorDetector(
        others.map(({ read }) => read()),
        { seed: DEFAULT_SEED, onProgress },
      ),
    );
  });
  return rankFindings(
    trees,
    ({ key, read }) => detectors[foldOf(key)](read()),
    (place, arc) => editsFor(sentenceAt(place), arc, defaultContext(place.dialect)) !== undefined,
  );
}

function judge(corpus: Corpus, input: TrainingInput, observer: Observer): AsyncGenerator<Judged> {
  const preview = { ...DETECTOR, maxWords: PREVIEW_WORDS };
  return runCrossFitting(corpus, { final: DETECTOR, preview, foldCount: FOLD_COUNT }, input, observer);
}

function rank({ trees }: Corpus, { folds }: Judged): Finding<CorpusTree>[] {
  return rankFindings(
    trees,
    ({ key, content }) => folds[foldOf(key)].judgments.get(content) ?? [],
    (place, arc) => editsFor(sentenceAt(place), arc, defaultContext(place.dialect)) !== undefined,
  );
}

function queueOf(ranked: readonly Finding<CorpusTree>[]): PlacedFinding[] {
  const kept = onePerMistake(ranked.filter(({ score }) => score >= LEAST_SCORE)).slice(0, MOST_FINDINGS);
  return kept.map((finding) => {
    const { path, block, firstLine, read } = finding.place;
    const { word } = finding.suggestion;
    const [sentence, tree] = [sentenceAt(finding.place), read()];
    return {
      path,
      block,
      firstLine,
      span: spanOf(sentence, finding.suggestion),
      name: nameArc(tree, word, metadata(sentence, 'sent_id')),
      text: describeFinding(tree, finding),
    };
  });
}
