/** A softmax over each word's heads, arc by arc. It picks the few arcs that the second-order search looks at. */
import { createAdaGrad, descend } from '../../learning/adagrad';
import { crossEntropy, NEGLIGIBLE_GRADIENT } from '../../learning/losses';
import { runEpochs, type Schedule } from '../../learning/stages';
import { sumWeights, tableSize } from '../../learning/weight-table';
import { ROOT, type WordId } from '../../tree/tree';
import { LONG_SENTENCE, type Corpus } from '../corpus';
import type { WordTable } from '../word-table';
import { PartFeatures } from './part-features';

const RATE = 0.05;
const DAMPING = 1;
const WEIGHTS_PER_WORD = 50;
const MOST_WEIGHTS = 2 ** 21;
/** In a long sentence, heads are sought within this many words. */
const WINDOW = 30;
/** The score of an arc that is not looked at. Finite, so that scores can be subtracted. */
const RULED_OUT = -1e9;

/** A score for each head, by ID: its log-probability, plus a constant. */
export function scoreHeads(
  weights: Float32Array,
  parts: PartFeatures,
  table: WordTable,
  word: WordId,
): Float32Array {
  const scores = new Float32Array(table.wordCount + 1).fill(RULED_OUT);
  const reach = table.wordCount > LONG_SENTENCE ? WINDOW : table.wordCount;
  const score = (head: WordId): void => {
    scores[head] = sumWeights(weights, parts.arc(table, head, word));
  };
  score(ROOT);
  for (let head = Math.max(1, word - reach); head <= Math.min(table.wordCount, word + reach); head++) {
    if (head !== word) score(head);
  }
  return scores;
}

export function trainHeadGuesser(corpus: Corpus, schedule: Schedule): Float32Array {
  const optimizer = createAdaGrad(tableSize(corpus.words * WEIGHTS_PER_WORD, MOST_WEIGHTS), RATE, DAMPING);
  const parts = new PartFeatures();
  runEpochs(corpus.examples, schedule, (example) => {
    const table = corpus.blur(example.table, schedule.random);
    for (let word = 1; word <= table.wordCount; word++) {
      const gradients = scoreHeads(optimizer.weights, parts, table, word);
      crossEntropy(gradients, gradients.length, example.heads[word]);
      gradients.forEach((gradient, head) => {
        if (Math.abs(gradient) < NEGLIGIBLE_GRADIENT) return;
        descend(optimizer, parts.arc(table, head, word), gradient);
      });
    }
  });
  return optimizer.weights;
}
