/** Two linear classifiers that differ only in their loss and their rate. */
import type { Classifier, Learner } from './classifier';
import { LinearTrainer } from './linear-trainer';
import { crossEntropy, hinge, type ChoiceLoss } from './losses';
import { readSavedTable, type SavedTable } from './weight-table';

export const supportVectorMachine = linearLearner({ loss: hinge, rate: 0.02 });
export const maximumEntropy = maximumEntropyAt(0.06);

/** A model with few features for each choice needs a higher rate to learn its rare classes. */
export function maximumEntropyAt(rate: number): Learner {
  return linearLearner({ loss: crossEntropy, rate });
}

function linearLearner({ loss, rate }: { loss: ChoiceLoss; rate: number }): Learner {
  return {
    decay: 0.95,
    start({ name }, words) {
      const trainer = new LinearTrainer(
        { loss, rate, damping: 1, weightsPerWord: 100, mostWeights: 2 ** 22 },
        words,
      );
      return { learn: trainer.learnClass.bind(trainer), tables: { [name]: trainer.weights } };
    },
    load: ({ name }, parameters) => savedClassifier(readSavedTable(parameters, name)),
  };
}

/** `level * |level|`, by the level's byte. */
const SIGNED_SQUARES = Int32Array.from(
  new Int8Array(256).map((_, byte) => byte),
  (level) => level * Math.abs(level),
);

/** As `scoreClasses`, in whole numbers and without unpacking the table. */
function savedClassifier({ levels, unit }: SavedTable): Classifier {
  const bytes = new Uint8Array(levels.buffer, levels.byteOffset, levels.length);
  const mask = bytes.length - 1;
  return {
    score({ hashes, count }, classes, scores) {
      const last = classes.length - 1;
      for (let place = 0; place <= last; place += 2) {
        const a = classes[place];
        const b = classes[Math.min(place + 1, last)];
        let first = 0;
        let second = 0;
        for (let index = 0; index < count; index++) {
          const hash = hashes[index];
          first = (first + SIGNED_SQUARES[bytes[(hash + a) & mask]]) | 0;
          second = (second + SIGNED_SQUARES[bytes[(hash + b) & mask]]) | 0;
        }
        scores[place] = first * unit;
        if (place < last) scores[place + 1] = second * unit;
      }
    },
  };
}
