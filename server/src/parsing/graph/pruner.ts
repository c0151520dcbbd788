/** A first-order model of each word's head. It picks the few arcs that the second-order search looks at. */
import { placeOfBest } from '../../learning/probability';
import type { Schedule } from '../../learning/training';
import { sumWeights } from '../../learning/weight-table';
import { NO_HEAD, ROOT, type Heads, type WordId } from '../../tree/tree';
import { LONG_SENTENCE, type TrainingSet } from '../corpus';
import { trainHeadScorer } from '../head-scorer';
import type { WordTable } from '../word-table';
import { PartFeatures } from './part-features';

/** In a long sentence, heads are sought within this many words. */
const WINDOW = 30;
/** The score of an arc that is not looked at. Finite, so that scores can be subtracted. */
const RULED_OUT = -1e9;
const HEADS_KEPT = 8;
/** A head is pruned if its log-probability is this far below the best one. */
const PRUNING_MARGIN = 6;

export function trainPruner(corpus: TrainingSet, schedule: Schedule): Float32Array {
  const parts = new PartFeatures();
  return trainHeadScorer(corpus, { rate: 0.05, weightsPerWord: 50 }, schedule, ({ table }) => ({
    headsOf: (word) => headsInReach(table, word),
    featuresOf: (head, word) => parts.arc(table, head, word),
  }));
}

/** A score for each head, by ID: its log-probability, plus a constant. */
export function scoreHeads(
  pruner: Float32Array,
  parts: PartFeatures,
  table: WordTable,
  word: WordId,
): Float32Array {
  const scores = new Float32Array(table.wordCount + 1).fill(RULED_OUT);
  for (const head of headsInReach(table, word))
    scores[head] = sumWeights(pruner, parts.arc(table, head, word));
  return scores;
}

/** Each word may also depend on the one before it, so that there always is a projective tree with one root. */
export function candidateHeads(headScores: readonly Float32Array[], required: Heads): WordId[][] {
  return headScores.map((scores, index) => {
    const heads = new Set([...bestHeads(scores), index, required[index + 1]]);
    heads.delete(NO_HEAD);
    return [...heads];
  });
}

export function bestHeads(scores: Float32Array): WordId[] {
  const least = scores[placeOfBest(scores)] - PRUNING_MARGIN;
  const heads: WordId[] = [];
  for (let head = ROOT; head < scores.length; head++) if (scores[head] >= least) heads.push(head);
  return heads.sort((a, b) => scores[b] - scores[a]).slice(0, HEADS_KEPT);
}

function headsInReach({ wordCount }: WordTable, word: WordId): WordId[] {
  const reach = wordCount > LONG_SENTENCE ? WINDOW : wordCount;
  const heads = [ROOT];
  for (let head = Math.max(1, word - reach); head <= Math.min(wordCount, word + reach); head++) {
    if (head !== word) heads.push(head);
  }
  return heads;
}
