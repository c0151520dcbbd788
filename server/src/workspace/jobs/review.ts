/** The review of a whole treebank: cross-fitted, sampled if it is huge, and cached. */
import { defaultContext } from '../../checks/context';
import { metadata } from '../../conllu/sentence';
import type { Span } from '../../conllu/span';
import { FOLD_COUNT, foldOf } from '../../learning/folds';
import { DEFAULT_SEED } from '../../learning/random';
import { splitProgress, type OnProgress } from '../../learning/stages';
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
import { readCached, writeCached } from '../files/cache';
import {
  fingerprintsOf,
  firstWords,
  outsideFold,
  readCorpus,
  readEach,
  sentenceAt,
  type Corpus,
  type CorpusTree,
  type Fingerprints,
  type TreebankSource,
} from './corpus';
import type { Observer } from './job';
import { stillFits, type SelfTrainingInput } from './self-training';

export interface ReviewInput {
  readonly source: TreebankSource;
  readonly cache?: SelfTrainingInput['cache'];
  /** First findings from a sample, while the rest takes its time. */
  readonly wantsPreview?: boolean;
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
}

/** What is slow to make. The models are kept to judge the trees that are added or corrected. */
interface Opinions extends Fingerprints {
  /** Entry `fold` did not learn from that fold. */
  readonly detectors: readonly DetectorParameters[];
  /** By the tree's content. */
  readonly suspiciousArcs: ReadonlyMap<number, readonly SuspiciousArc[]>;
}

/** Patterns are counted, and precedents sought, in the same sample. */
export const REVIEWED_WORDS = 500_000;
const LEARNED_WORDS = 100_000;
const PREVIEW_WORDS = 5000;
/** Below this, nearly everything is new to the models. */
export const MIN_REVIEWED_TREES = 50;
/** A finding that scores less is no likelier to be a mistake than a suspicious arc picked at random. */
const LEAST_SCORE = 0.1;
const MOST_FINDINGS = 1000;

export function* review({ source, cache, wantsPreview }: ReviewInput, observer: Observer): Generator<Review> {
  const corpus = readCorpus(source, REVIEWED_WORDS, observer.log);
  const whole = { treebankTrees: corpus.size };
  if (corpus.size < MIN_REVIEWED_TREES) {
    const note = `${source.name} has ${counted(corpus.size, 'distinct tree')}, and needs ${MIN_REVIEWED_TREES - corpus.size} more before its habits can be learned.`;
    yield { ...whole, findings: [], note };
    return;
  }
  const known = recallOpinions(corpus, { source, cache }, observer);
  const sample = firstWords(corpus.trees, PREVIEW_WORDS);
  if (wantsPreview && !known && 3 * sample.length < corpus.size) {
    const findings = queueOf(rank(corpus, formOpinions(sample, undefined, undefined)));
    const note = `These first findings come from ${grouped(sample.length)} of the ${counted(corpus.size, 'tree')}. Better ones follow.`;
    yield { ...whole, findings, note };
  }
  const findings = queueOf(rankCorpus(corpus, { source, cache }, observer, known));
  const note = `Only a sample was reviewed: ${grouped(corpus.trees.length)} of the ${counted(corpus.size, 'tree')}.`;
  yield { ...whole, findings, note: corpus.trees.length < corpus.size ? note : undefined };
}

/** Every finding with its signals, before any is left out. */
export function rankCorpus(
  corpus: Corpus,
  { source, cache }: ReviewInput,
  observer: Observer,
  known = recallOpinions(corpus, { source, cache }, observer),
): Finding<CorpusTree>[] {
  const opinions = formOpinions(corpus.trees, known, observer.onProgress);
  if (cache && corpus.trees.some(({ content }) => !known?.suspiciousArcs.has(content)))
    writeCached(cache.folder, cacheKeyOf(source), opinions, observer.log);
  return rank(corpus, opinions);
}

function cacheKeyOf({ key, scheme }: TreebankSource): string {
  return JSON.stringify(['review', key, scheme]);
}

function recallOpinions(
  corpus: Corpus,
  { source, cache }: ReviewInput,
  { log }: Observer,
): Opinions | undefined {
  if (!cache?.mayReuse) return undefined;
  const cached = readCached(cache.folder, cacheKeyOf(source), log) as Opinions | undefined;
  return cached && stillFits(cached, corpus.trees) ? cached : undefined;
}

function formOpinions(
  trees: readonly CorpusTree[],
  known: Opinions | undefined,
  onProgress: OnProgress,
): Opinions {
  const [onTraining, onJudging] = splitProgress(onProgress, [known ? 0 : 5, 1]);
  const models = known ?? trainFolds(trees, onTraining);
  const detectors = models.detectors.map(loadErrorDetector);
  const suspiciousArcs = new Map<number, readonly SuspiciousArc[]>();
  trees.forEach(({ key, content, read }, index) => {
    suspiciousArcs.set(content, known?.suspiciousArcs.get(content) ?? detectors[foldOf(key)](read()));
    onJudging?.({ fraction: (index + 1) / trees.length });
  });
  return { ...models, suspiciousArcs };
}

function trainFolds(trees: readonly CorpusTree[], onProgress: OnProgress): Omit<Opinions, 'suspiciousArcs'> {
  const sample = firstWords(trees, LEARNED_WORDS);
  const stages = splitProgress(onProgress, new Array<number>(FOLD_COUNT).fill(1));
  return {
    ...fingerprintsOf(trees),
    detectors: stages.map((onStage, fold) => {
      const others = [...readEach(outsideFold(sample, fold))];
      return trainErrorDetector(others, { seed: DEFAULT_SEED, onProgress: onStage });
    }),
  };
}

function rank({ trees }: Corpus, { suspiciousArcs }: Opinions): Finding<CorpusTree>[] {
  return rankFindings(
    trees,
    ({ content }) => suspiciousArcs.get(content) ?? [],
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
