/** Finds a tree's suspicious arcs, with models that did not learn from it: an attachment model and two parsers. */
import { UNSPECIFIED } from '../conllu/row';
import { isRootRelation } from '../conllu/universal';
import type { Parameters } from '../learning/model-format';
import { splitProgress, type TrainingOptions } from '../learning/training';
import { LONG_SENTENCE } from '../parsing/corpus';
import { shiftReduce } from '../parsing/transition/shift-reduce';
import { arcOf, haveSameHeadAndRelation, type Arc, type HeadAndRelation } from '../tree/arc';
import { ROOT, wordIds, type Tree } from '../tree/tree';
import { loadAttachmentModel, trainAttachmentModel, type ArcDistributions } from './attachment-model';
import { isPunctuation } from './words';

/** The scores are log-probabilities, in nats, given the rest of the tree. */
export interface ScoredArc extends Arc {
  readonly headScore: number;
  readonly relationGivenHead: number;
  readonly headGivenRelation: number;
}

export interface SuspiciousArc {
  readonly annotated: ScoredArc;
  /** At least one arc that scores better than the annotated one, the best first. */
  readonly alternatives: readonly ScoredArc[];
  /** What each parser chose for the word, seeing none of the annotated arcs. */
  readonly votes: readonly HeadAndRelation[];
}

export interface DetectorParameters {
  readonly attachment: Parameters;
  readonly parsers: readonly Parameters[];
}

/** The two quickest parsers that are unlike each other. Slower parsers found no more mistakes. */
const PARSERS = [{ direction: 'backward' }, { direction: 'forward', learner: 'mlp' }] as const;

/** An arc is not suspicious if its relation given its head, and its head given its relation, both score above this. */
const LIKELY = Math.log(0.4);
/** An alternative that is less likely than this is not worth scoring in full. */
const UNLIKELY = Math.log(0.03);
const MOST_ALTERNATIVES = 4;
/** The floor of every score, and the score of a relation that the model has never seen. */
const LEAST_LOG_PROBABILITY = -12;

export function trainErrorDetector(
  trees: readonly Tree[],
  { seed, onProgress }: TrainingOptions<Tree>,
): DetectorParameters {
  const [first, ...later] = splitProgress(onProgress, [3, ...PARSERS.map(() => 1)]);
  return {
    attachment: trainAttachmentModel(trees, { seed, onProgress: first }),
    parsers: PARSERS.map((options, index) =>
      shiftReduce.train(trees, { ...options, seed, isQuick: true, onProgress: later[index] }),
    ),
  };
}

/**
 * The detector skips punctuation, which treebanks attach in too many ways; the root, which no one arc can replace;
 * and a sentence that is longer than any learned from.
 */
export function loadErrorDetector(parameters: DetectorParameters): (tree: Tree) => SuspiciousArc[] {
  const model = loadAttachmentModel(parameters.attachment);
  const parsers = parameters.parsers.map((parser) => shiftReduce.load(parser));
  return (tree) => {
    if (tree.words.length > LONG_SENTENCE) return [];
    const distributionsOf = model(tree);
    let parses: (readonly HeadAndRelation[])[] | undefined;
    return wordIds(tree.heads).flatMap((word) => {
      const arc = arcOf(tree, word);
      if (arc.head === ROOT || arc.deprel === UNSPECIFIED || isPunctuation(tree.words[word - 1])) return [];
      const distributions = distributionsOf(word);
      const relationGivenHead = floored(distributions.relationsGiven(arc.head).get(arc.deprel));
      const headGivenRelation = floored(distributions.headsGiven(arc.deprel).get(arc.head));
      if (relationGivenHead > LIKELY && headGivenRelation > LIKELY) return [];

      const headScore = floored(distributions.heads().get(arc.head));
      const annotated = { ...arc, headScore, relationGivenHead, headGivenRelation };
      const alternatives = betterArcs(annotated, distributions);
      if (alternatives.length === 0) return [];
      parses ??= parsers.map((parser) => parser.parse(tree.words));
      return { annotated, alternatives, votes: parses.map((parse) => parse[word - 1]) };
    });
  };
}

export function probabilityOf({ headScore, relationGivenHead }: ScoredArc): number {
  return Math.exp(headScore + relationGivenHead);
}

/** Whether every parser chose this arc. */
export function isUnanimous({ votes }: SuspiciousArc, arc: Arc): boolean {
  return votes.every((vote) => haveSameHeadAndRelation(vote, arc));
}

function betterArcs(annotated: ScoredArc, distributions: ArcDistributions): ScoredArc[] {
  const better: ScoredArc[] = [];
  for (const [head, headScore] of distributions.heads()) {
    if (headScore <= UNLIKELY) continue;
    for (const [deprel, relationGivenHead] of distributions.relationsGiven(head)) {
      if (headScore + relationGivenHead < UNLIKELY || deprel === UNSPECIFIED || isRootRelation(deprel))
        continue;
      const headGivenRelation = floored(distributions.headsGiven(deprel).get(head));
      const arc = { word: annotated.word, head, deprel, headScore, relationGivenHead, headGivenRelation };
      if (totalScore(arc) > totalScore(annotated)) better.push(arc);
    }
  }
  return better.sort((a, b) => totalScore(b) - totalScore(a)).slice(0, MOST_ALTERNATIVES);
}

/** `headGivenRelation` counts half, since it says again much of what the other two scores do. */
function totalScore({ headScore, relationGivenHead, headGivenRelation }: ScoredArc): number {
  return headScore + relationGivenHead + headGivenRelation / 2;
}

function floored(logProbability = -Infinity): number {
  return Math.max(logProbability, LEAST_LOG_PROBABILITY);
}
