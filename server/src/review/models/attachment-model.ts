/** The probability of a word's head and relation, given the rest of its tree as annotated. */
import { baseRelation } from '../../conllu/row';
import { trainClassifier, type ClassifierShape } from '../../learning/classifier';
import type { Features } from '../../learning/features';
import { hashText } from '../../learning/hash';
import { maximumEntropyAt } from '../../learning/linear-learners';
import type { Parameters } from '../../learning/model-format';
import { seededRandom, type Random } from '../../learning/random';
import { splitProgress, type Schedule, type TrainingOptions } from '../../learning/training';
import { loadWeights, saveWeights, scoreCandidates } from '../../learning/weight-table';
import { prepareCorpus, type TrainingSet, type TrainingTree } from '../../parsing/corpus';
import { trainHeadScorer, type HeadCandidates } from '../../parsing/head-scorer';
import { loadInventory, type TagInventory } from '../../parsing/inventory';
import { tabulateWords } from '../../parsing/word-table';
import { dominanceOf, type Dominates } from '../../tree/dominance';
import { measureProjectivity } from '../../tree/projectivity';
import { ROOT, type Tree, type WordId } from '../../tree/tree';
import { entryOf } from '../evidence/trait-counts';
import { isPunctuation } from '../words';
import { AttachmentFeatures, surroundingsOf, type Surroundings } from './attachment-features';
import { logProbabilities } from './word-classifier';

/** One word's choices, with their log-probabilities in nats. */
export interface ArcDistributions {
  /** Each head that makes no cycle and is within reach. The annotated one is always among them. */
  heads(): ReadonlyMap<WordId, number>;
  /** The relations that the word could have with this head. */
  relationsGiven(head: WordId): ReadonlyMap<string, number>;
  /** The heads again, for a word that is known to have this relation. */
  headsGiven(deprel: string): ReadonlyMap<WordId, number>;
}

export interface AttachmentParameters {
  readonly parameters: Parameters;
  /** Whether arcs cross often enough for a crossing arc to be suggested. */
  readonly hasFreeOrder: boolean;
}

export type AttachmentModel = (tree: Tree) => (word: WordId) => ArcDistributions;

const HEADS = { epochs: 2, rate: 0.04, weightsPerWord: 50 };
const HEADS_GIVEN_RELATION = { epochs: 3, rate: 0.15, weightsPerWord: 8 };
const RELATIONS = { epochs: 3, featureDropout: 0.15, learner: maximumEntropyAt(0.18) };
/** Other heads are sought within this many words. */
const REACH = 20;
/**
 * Most heads would make arcs cross, and are easy to rule out, so training looks at only this share of those. That
 * makes crossings seem so much more often right, which rating takes back.
 */
const SAMPLED_CROSSINGS = 0.1;
/** The share of non-projective arcs from which a treebank's word order counts as free. */
const FREE_ORDER = 0.02;

export function trainAttachmentModel(
  trees: readonly Tree[],
  { seed, onProgress }: TrainingOptions<Tree>,
): AttachmentParameters {
  const corpus = prepareCorpus(trees);
  const random = seededRandom(seed);
  const features = new AttachmentFeatures();
  const [first, second, third] = splitProgress(onProgress, [3, 1, 2]);
  const heads = trainHeadScorer(corpus, HEADS, { ...HEADS, random, onProgress: first }, (example) =>
    trainingCandidates(example, random, (tree, head, word) => features.ofHead(tree, head, word)),
  );
  const schedule = { ...HEADS_GIVEN_RELATION, random, onProgress: second };
  const headsGivenRelation = trainHeadScorer(corpus, HEADS_GIVEN_RELATION, schedule, (example) =>
    trainingCandidates(example, random, (tree, head, word) =>
      features.ofHeadGivenRelation(tree, head, word, tree.baseRelations[word]),
    ),
  );
  const parameters = corpus.toParameters({
    ...saveWeights('heads', heads),
    ...saveWeights('headsGivenRelation', headsGivenRelation),
    ...trainRelations(corpus, { ...RELATIONS, random, onProgress: third }),
  });
  return { parameters, hasFreeOrder: crossesOften(corpus) };
}

export function loadAttachmentModel({ parameters, hasFreeOrder }: AttachmentParameters): AttachmentModel {
  const inventory = loadInventory(parameters);
  const headWeights = loadWeights(parameters, 'heads');
  const weightsGivenRelation = loadWeights(parameters, 'headsGivenRelation');
  const classes = Int32Array.from(inventory.relations.keys());
  const classifier = RELATIONS.learner.load(relationsShape(inventory), parameters);
  const features = new AttachmentFeatures();
  return (tree) => {
    const surroundings = surroundingsOf(tree, tabulateWords(tree.words, inventory));
    const dominates = dominanceOf(tree.heads);
    return (word) => {
      const heads = possibleHeads(surroundings, dominates, word, () => hasFreeOrder);
      const crossings = surroundings.crossingsOf(word);
      const rateHeads = (table: Float32Array, describe: (head: WordId) => Features): Map<WordId, number> =>
        logProbabilities(
          heads,
          scoreCandidates(table, heads, describe).map((score, place) =>
            crossings[heads[place]] > 0 ? score + Math.log(SAMPLED_CROSSINGS) : score,
          ),
        );
      const byRelation = new Map<string, Map<WordId, number>>();
      const byHead = new Map<WordId, Map<string, number>>();
      let headScores: Map<WordId, number> | undefined;
      return {
        heads: () =>
          (headScores ??= rateHeads(headWeights, (head) => features.ofHead(surroundings, head, word))),
        headsGiven(deprel) {
          const relation = hashText(baseRelation(deprel));
          return entryOf(byRelation, deprel, () =>
            rateHeads(weightsGivenRelation, (head) =>
              features.ofHeadGivenRelation(surroundings, head, word, relation),
            ),
          );
        },
        relationsGiven: (head) =>
          entryOf(byHead, head, () => {
            const scores = new Float32Array(classes.length);
            classifier.score(features.ofRelation(surroundings, head, word), classes, scores);
            return logProbabilities(inventory.relations, scores);
          }),
      };
    };
  };
}

function trainingCandidates(
  { tree, table }: TrainingTree,
  random: Random,
  featuresOf: (tree: Surroundings, head: WordId, word: WordId) => Features,
): HeadCandidates {
  const surroundings = surroundingsOf(tree, table);
  const dominates = dominanceOf(tree.heads);
  // An arc that is out of reach would teach that far heads are always right.
  const isLearned = (word: WordId): boolean =>
    isReviewed(surroundings, word) && Math.abs(tree.heads[word] - word) <= REACH;
  return {
    headsOf: (word) =>
      isLearned(word) ? possibleHeads(surroundings, dominates, word, () => random() < SAMPLED_CROSSINGS) : [],
    featuresOf: (head, word) => featuresOf(surroundings, head, word),
  };
}

function trainRelations(corpus: TrainingSet, schedule: Schedule): Parameters['arrays'] {
  const { inventory, examples } = corpus;
  const classes = Int32Array.from(inventory.relations.keys());
  const features = new AttachmentFeatures();
  const data = { examples, words: corpus.words / 2 };
  return trainClassifier(RELATIONS.learner, relationsShape(inventory), data, schedule, (example, learn) => {
    const tree = surroundingsOf(example.tree, corpus.dropWords(example.table, schedule.random));
    for (let word = 1; word < tree.heads.length; word++) {
      if (!isReviewed(tree, word)) continue;
      const seen = features.ofRelation(tree, tree.heads[word], word);
      seen.dropOutOnce(RELATIONS.featureDropout, schedule.random);
      learn(seen, classes, example.relations[word]);
    }
  });
}

function crossesOften({ examples, words }: TrainingSet): boolean {
  const crossing = examples.flatMap(({ tree }) =>
    measureProjectivity(tree.heads).nonProjectiveArcs.filter(
      ({ dependent }) => !isPunctuation(tree.words[dependent - 1]),
    ),
  );
  return crossing.length > FREE_ORDER * words;
}

function relationsShape({ relations }: TagInventory): ClassifierShape {
  return { name: 'relations', classCount: relations.length };
}

function isReviewed({ heads, isMark }: Surroundings, word: WordId): boolean {
  return !isMark[word] && heads[word] !== ROOT;
}

/** The annotated head comes first. */
function possibleHeads(
  { heads, isMark, crossingsOf }: Surroundings,
  dominates: Dominates,
  word: WordId,
  mayCross: () => boolean,
): WordId[] {
  const crossings = crossingsOf(word);
  const possible = [heads[word]];
  for (let head = Math.max(1, word - REACH); head <= Math.min(heads.length - 1, word + REACH); head++) {
    if (head === heads[word] || isMark[head] || dominates(word, head)) continue;
    if (crossings[head] === 0 || mayCross()) possible.push(head);
  }
  return possible;
}
