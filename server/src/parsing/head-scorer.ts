/** A softmax over a word's candidate heads, each with its own features. `graph` prunes by it, and the review rates by it. */
import type { Features } from '../learning/features';
import { LinearTrainer } from '../learning/linear-trainer';
import { runEpochs, type Schedule } from '../learning/training';
import type { WordId } from '../tree/tree';
import type { TrainingSet, TrainingTree } from './corpus';

export interface HeadCandidates {
  /** The heads that a word may have. A word that has none is not learned from. */
  headsOf(word: WordId): readonly WordId[];
  featuresOf(head: WordId, word: WordId): Features;
}

/** Returns a table of weights. A head's score in it is its log-probability plus a constant. */
export function trainHeadScorer(
  corpus: TrainingSet,
  settings: { readonly rate: number; readonly weightsPerWord: number },
  schedule: Schedule,
  candidatesIn: (example: TrainingTree) => HeadCandidates,
): Float32Array {
  const trainer = new LinearTrainer({ ...settings, damping: 1, mostWeights: 2 ** 21 }, corpus.words);
  runEpochs(corpus.examples, schedule, (example) => {
    const candidates = candidatesIn({ ...example, table: corpus.dropWords(example.table, schedule.random) });
    for (let word = 1; word < example.heads.length; word++) {
      const heads = candidates.headsOf(word);
      if (heads.length > 0)
        trainer.learnCandidate(heads, (head) => candidates.featuresOf(head, word), example.heads[word]);
    }
  });
  return trainer.weights;
}
