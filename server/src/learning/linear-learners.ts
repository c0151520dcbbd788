/** Two linear classifiers that differ only in their loss. Both descend by AdaGrad, with L2 weight decay. */
import { createAdaGrad, descend } from './adagrad';
import type { Classifier, Learner } from './classifier';
import { crossEntropy, hinge, NEGLIGIBLE_GRADIENT, type ChoiceLoss } from './losses';
import { readSavedTable, saveWeights, scoreClasses, tableSize, type SavedTable } from './weight-table';

const SVM_RATE = 0.02;
const MAXIMUM_ENTROPY_RATE = 0.06;
const DAMPING = 1;
/** What is left of each weight after an epoch. */
const DECAY = 0.95;
const WEIGHTS_PER_WORD = 100;
const MOST_WEIGHTS = 2 ** 22;

export const supportVectorMachine = linearLearner(hinge, SVM_RATE);
export const maximumEntropy = linearLearner(crossEntropy, MAXIMUM_ENTROPY_RATE);

function linearLearner(loss: ChoiceLoss, rate: number): Learner {
  return {
    start({ classCount, words }) {
      const optimizer = createAdaGrad(tableSize(words * WEIGHTS_PER_WORD, MOST_WEIGHTS), rate, DAMPING);
      const { weights } = optimizer;
      const average = new Float32Array(weights.length);
      const gradients = new Float32Array(classCount);
      let epochs = 0;
      return {
        learn(features, classes, right) {
          scoreClasses(weights, features, classes, gradients);
          loss(gradients, classes.length, right);
          for (let place = 0; place < classes.length; place++) {
            if (Math.abs(gradients[place]) < NEGLIGIBLE_GRADIENT) continue;
            descend(optimizer, features, gradients[place], classes[place]);
          }
        },
        finishEpoch() {
          // Each epoch's weights count by its number.
          const share = 2 / (++epochs + 1);
          for (let slot = 0; slot < weights.length; slot++) {
            average[slot] += share * (weights[slot] - average[slot]);
            weights[slot] *= DECAY;
          }
        },
        save: (name) => saveWeights(name, average),
      };
    },
    load(parameters, name) {
      return savedClassifier(readSavedTable(parameters, name));
    },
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
