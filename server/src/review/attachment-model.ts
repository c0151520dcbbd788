/** The probability of a word's head and relation, given the rest of its tree as annotated. */
import { baseRelation } from '../conllu/row';
import { createAdaGrad, descend } from '../learning/adagrad';
import type { Features } from '../learning/features';
import { hashText } from '../learning/hash';
import { maximumEntropy } from '../learning/linear-learners';
import { crossEntropy, NEGLIGIBLE_GRADIENT } from '../learning/losses';
import type { Parameters } from '../learning/model-format';
import { softmax } from '../learning/probability';
import { seededRandom } from '../learning/random';
import { runEpochs, splitProgress, type Schedule } from '../learning/stages';
import type { TrainingOptions } from '../learning/training';
import { loadWeights, saveWeights, sumWeights, tableSize } from '../learning/weight-table';
import { prepareCorpus, type Corpus, type Example } from '../parsing/corpus';
import { loadInventory } from '../parsing/inventory';
import { tabulateWords } from '../parsing/word-table';
import { dominanceOf, type Dominates } from '../tree/dominance';
import { ROOT, type Tree, type WordId } from '../tree/tree';
import { AttachmentFeatures, surroundingsOf, type Surroundings } from './attachment-features';

/** One word's choices, with their log-probabilities in nats. */
export interface ArcDistributions {
  /** Each head that makes no cycle and is within reach. The annotated one is always among them. */
  heads(): ReadonlyMap<WordId, number>;
  /** The relations that the word could have with this head. */
  relationsGiven(head: WordId): ReadonlyMap<string, number>;
  /** The heads again, for a word that is known to have this relation. */
  headsGiven(deprel: string): ReadonlyMap<WordId, number>;
}

export type AttachmentModel = (tree: Tree) => (word: WordId) => ArcDistributions;

const EPOCHS = { heads: 2, fit: 3, relations: 4 };
const RATE = { heads: 0.05, fit: 0.15 };
const DAMPING = 1;
const FEATURE_DROPOUT = 0.25;
const WEIGHTS_PER_WORD = { heads: 50, fit: 8 };
const MOST_WEIGHTS = 2 ** 21;
/** Other heads are sought within this many words. */
const REACH = 20;

type DescribeHead = (tree: Surroundings, head: WordId, word: WordId) => Features;

export function trainAttachmentModel(
  trees: readonly Tree[],
  { seed, onProgress }: TrainingOptions<Tree>,
): Parameters {
  const corpus = prepareCorpus(trees);
  const random = seededRandom(seed);
  const features = new AttachmentFeatures();
  const stages = splitProgress(onProgress, [3, 1, 2]);
  const heads = trainHeads('heads', corpus, { random, onProgress: stages[0] }, (tree, head, word) =>
    features.ofHead(tree, head, word),
  );
  const fit = trainHeads('fit', corpus, { random, onProgress: stages[1] }, (tree, head, word) =>
    features.ofFit(tree, head, word, tree.baseRelations[word]),
  );
  const relations = trainRelations(corpus, { epochs: EPOCHS.relations, random, onProgress: stages[2] });
  return {
    settings: corpus.saved.settings,
    arrays: { ...corpus.saved.arrays, ...heads, ...fit, ...relations },
  };
}

export function loadAttachmentModel(parameters: Parameters): AttachmentModel {
  const inventory = loadInventory(parameters);
  const weights = { heads: loadWeights(parameters, 'heads'), fit: loadWeights(parameters, 'fit') };
  const classes = Int32Array.from(inventory.relations.keys());
  const classifier = maximumEntropy.load(parameters, 'relations', classes.length);
  const features = new AttachmentFeatures();
  return (tree) => {
    const surroundings = surroundingsOf(tree, tabulateWords(tree.words, inventory));
    const dominates = dominanceOf(tree.heads);
    return (word) => {
      const heads = possibleHeads(surroundings, dominates, word);
      const rateHeads = (table: Float32Array, describe: (head: WordId) => Features): Map<WordId, number> => {
        const scores = Float32Array.from(heads, (head) => sumWeights(table, describe(head)));
        return logProbabilities(heads, scores);
      };
      let headScores: Map<WordId, number> | undefined;
      return {
        heads: () =>
          (headScores ??= rateHeads(weights.heads, (head) => features.ofHead(surroundings, head, word))),
        headsGiven(deprel) {
          const relation = hashText(baseRelation(deprel));
          return rateHeads(weights.fit, (head) => features.ofFit(surroundings, head, word, relation));
        },
        relationsGiven(head) {
          const scores = new Float32Array(classes.length);
          classifier.score(features.ofRelation(surroundings, head, word), classes, scores);
          return logProbabilities(inventory.relations, scores);
        },
      };
    };
  };
}

function trainHeads(
  name: keyof typeof RATE,
  corpus: Corpus,
  schedule: Omit<Schedule, 'epochs'>,
  describe: DescribeHead,
): Parameters['arrays'] {
  const size = tableSize(corpus.words * WEIGHTS_PER_WORD[name], MOST_WEIGHTS);
  const optimizer = createAdaGrad(size, RATE[name], DAMPING);
  const gradients = new Float32Array(2 * REACH);
  runEpochs(corpus.examples, { ...schedule, epochs: EPOCHS[name] }, ({ tree, table }) => {
    const surroundings = surroundingsOf(tree, corpus.blur(table, schedule.random));
    const dominates = dominanceOf(tree.heads);
    for (let word = 1; word < tree.heads.length; word++) {
      const right = tree.heads[word];
      // An arc that is out of reach would teach that far heads are always right.
      if (surroundings.isMark[word] || right === ROOT || Math.abs(right - word) > REACH) continue;
      const heads = possibleHeads(surroundings, dominates, word);
      heads.forEach((head, place) => {
        gradients[place] = sumWeights(optimizer.weights, describe(surroundings, head, word));
      });
      crossEntropy(gradients, heads.length, 0);
      heads.forEach((head, place) => {
        if (Math.abs(gradients[place]) < NEGLIGIBLE_GRADIENT) return;
        descend(optimizer, describe(surroundings, head, word), gradients[place]);
      });
    }
  });
  return saveWeights(name, optimizer.weights);
}

function trainRelations(corpus: Corpus, schedule: Schedule): Parameters['arrays'] {
  const { random } = schedule;
  const classes = Int32Array.from(corpus.inventory.relations.keys());
  const training = maximumEntropy.start({ classCount: classes.length, words: corpus.words / 2 }, random);
  const features = new AttachmentFeatures();
  const learn = ({ tree, table, relations }: Example): void => {
    const surroundings = surroundingsOf(tree, corpus.blur(table, random));
    for (let word = 1; word < tree.heads.length; word++) {
      if (surroundings.isMark[word] || tree.heads[word] === ROOT) continue;
      const seen = features.ofRelation(surroundings, tree.heads[word], word);
      seen.dropOutOnce(FEATURE_DROPOUT, random);
      training.learn(seen, classes, relations[word]);
    }
  };
  runEpochs(corpus.examples, schedule, learn, () => training.finishEpoch());
  return training.save('relations');
}

/** The annotated head comes first. */
function possibleHeads({ heads, isMark }: Surroundings, dominates: Dominates, word: WordId): WordId[] {
  const possible = [heads[word]];
  for (let head = Math.max(1, word - REACH); head <= Math.min(heads.length - 1, word + REACH); head++) {
    if (head !== heads[word] && !isMark[head] && !dominates(word, head)) possible.push(head);
  }
  return possible;
}

function logProbabilities<Choice>(choices: readonly Choice[], scores: Float32Array): Map<Choice, number> {
  const logTotal = softmax(scores.slice());
  return new Map(choices.map((choice, place) => [choice, scores[place] - logTotal]));
}
