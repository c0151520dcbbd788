/** Attardi's (2006) deterministic parser: a classifier chooses each move, and then the relation of its arc. */
import * as z from 'zod/mini';
import {
  trainClassifier,
  type ClassifierShape,
  type LearnClass,
  type Learner,
} from '../../learning/classifier';
import type { Features } from '../../learning/features';
import { maximumEntropy, supportVectorMachine } from '../../learning/linear-learners';
import { readChecked, type Parameters } from '../../learning/model-format';
import { multilayerPerceptron } from '../../learning/multilayer-perceptron';
import { placeOfBest } from '../../learning/probability';
import { seededRandom } from '../../learning/random';
import { NO_HEAD, type Tree } from '../../tree/tree';
import { prepareCorpus, type Arcs } from '../corpus';
import { parserOf } from '../decoder';
import { loadInventory, UNLABELLED, type TagInventory } from '../inventory';
import { inEitherDirection } from '../mirror';
import {
  LEARNER_NAMES,
  type ParsedWord,
  type LearnerName,
  type Parser,
  type ParserOptions,
  type ParserParameters,
  type WordToParse,
} from '../parser';
import {
  applyMove,
  dependentOfMove,
  headOfMove,
  isLegal,
  isRight,
  makesArc,
  MOVE_COUNT,
  reachedBy,
  readArcs,
  startConfiguration,
  SWAP,
  type Configuration,
  type Move,
} from './configuration';
import { readFeatureModel, type FeatureModel } from './feature-model';
import { FEATURE_MODELS, loadFeatureModel } from './feature-models';
import { FeatureExtractor, type FeatureContext } from './feature-extractor';
import { arcCostOf } from './guidance';
import { deriveByAttardi } from './oracles';

const LEARNERS: Readonly<Record<LearnerName, Learner>> = {
  svm: supportVectorMachine,
  maxent: maximumEntropy,
  mlp: multilayerPerceptron,
};
const EPOCHS = 10;
const QUICK_EPOCHS = 3;
const FEATURE_DROPOUT = 0.2;

const settingsSchema = z.object({ learner: z.enum(LEARNER_NAMES), featureModel: z.string() });

export const shiftReduce = inEitherDirection({ train: trainForward, load: loadForward });

/** A first parser's tree for these words, for the features of revision. */
export type Guide<Input> = (input: Input) => readonly ParsedWord[];

export function trainForward(
  trees: readonly Tree[],
  { seed, isQuick, onProgress, learner = 'svm', featureModel = FEATURE_MODELS.default }: ParserOptions,
  guide?: Guide<Tree>,
): ParserParameters {
  const model = readFeatureModel(featureModel);
  const corpus = prepareCorpus(trees);
  const { inventory, words } = corpus;
  const hasSingleRoot = !inventory.hasSeveralRoots;
  const random = seededRandom(seed);
  const decisions = new Decisions(model, learner, inventory);
  const examples = corpus.examples.map((example) => ({
    ...example,
    moves: deriveByAttardi(example.heads, hasSingleRoot).moves,
    guide: guide && arcsIn(guide(example.tree), inventory),
  }));

  const learnFrom = (
    { table, moves, relations, guide }: (typeof examples)[number],
    learn: LearnClass,
  ): void => {
    const context = { table: corpus.dropWords(table, random), wordCount: table.wordCount, guide };
    let now = startConfiguration(table.wordCount);
    for (const move of moves) {
      decisions.features.drawDropout(FEATURE_DROPOUT, random);
      const legal = decisions.describeMove(context, now, hasSingleRoot);
      if (legal.length > 1) learn(decisions.features, legal, legal.indexOf(move));
      const relation = makesArc(move) ? relations[dependentOfMove(move, now).word] : UNLABELLED;
      if (relation !== UNLABELLED) {
        const classes = decisions.describeRelation(context, now, move);
        const right = classes.indexOf(decisions.classOf(move, relation));
        if (right >= 0 && classes.length > 1) learn(decisions.features, classes, right);
      }
      now = applyMove(now, move, relation);
    }
  };
  const schedule = { epochs: isQuick ? QUICK_EPOCHS : EPOCHS, random, onProgress };
  const arrays = trainClassifier(
    LEARNERS[learner],
    decisions.shape,
    { examples, words },
    schedule,
    learnFrom,
  );
  return corpus.toParameters(arrays, { learner, featureModel });
}

export function loadForward(parameters: Parameters, guide?: Guide<readonly WordToParse[]>): Parser {
  const { learner, featureModel } = readChecked(settingsSchema, parameters.settings);
  const inventory = loadInventory(parameters);
  const decisions = new Decisions(loadFeatureModel(featureModel), learner, inventory);
  const classifier = LEARNERS[learner].load(decisions.shape, parameters);
  const scores = new Float32Array(decisions.shape.classCount);

  return parserOf(inventory, {
    propose(input) {
      const { words, table, constraints } = input;
      const context = { table, wordCount: words.length, guide: guide && arcsIn(guide(words), inventory) };
      const costOf = arcCostOf(input, inventory);
      let now = startConfiguration(words.length);
      while (now.input) {
        const legal = decisions.describeMove(context, now, constraints.hasSingleRoot);
        classifier.score(decisions.features, legal, scores);
        for (let place = 0; place < legal.length; place++) {
          const move = legal[place];
          if (makesArc(move)) scores[place] -= costOf(headOfMove(move, now), dependentOfMove(move, now));
        }
        const move = legal[placeOfBest(scores, legal.length)];
        let relation = makesArc(move) ? constraints.relations[dependentOfMove(move, now).word] : UNLABELLED;
        if (makesArc(move) && relation === UNLABELLED) {
          const classes = decisions.describeRelation(context, now, move);
          classifier.score(decisions.features, classes, scores);
          relation = decisions.relationOf(classes[placeOfBest(scores, classes.length)]);
        }
        now = applyMove(now, move, relation);
      }
      return readArcs(now);
    },
  });
}

/** The two decisions that the classifier makes. Each `describe` method fills `features`, and returns the classes to choose from. */
class Decisions {
  readonly shape: ClassifierShape;
  readonly features: Features;
  private readonly extractor: FeatureExtractor;
  private readonly classes: Int32Array;
  /** A view of `classes` for each length, since making one takes longer than the decision. */
  private readonly firstClasses: readonly Int32Array[];

  constructor(
    model: FeatureModel,
    learner: LearnerName,
    private readonly inventory: TagInventory,
  ) {
    this.extractor = new FeatureExtractor(model, learner === 'mlp' ? 'none' : 'written');
    this.features = this.extractor.features;
    this.shape = { name: 'moves', classCount: MOVE_COUNT + 2 * inventory.relations.length };
    this.classes = new Int32Array(this.shape.classCount);
    this.firstClasses = Array.from(this.classes, (_, length) => this.classes.subarray(0, length));
  }

  /** The classes are the moves, then each relation with the head before its dependent, and then with it after. */
  classOf(move: Move, relation: number): number {
    return MOVE_COUNT + relation + (isRight(move) ? this.inventory.relations.length : 0);
  }

  relationOf(relationClass: number): number {
    return (relationClass - MOVE_COUNT) % this.inventory.relations.length;
  }

  describeMove(context: FeatureContext, now: Configuration, hasSingleRoot: boolean): Int32Array {
    let count = 0;
    for (let move = 0; move < MOVE_COUNT; move++) {
      if (move !== SWAP && isLegal(move, now, hasSingleRoot)) this.classes[count++] = move;
    }
    this.extractor.read(context, now.stack, now.input);
    return this.firstClasses[count];
  }

  /** Follows `describeMove`. An arc that reaches deeper into the stack is looked at as if its word lay on top. */
  describeRelation(context: FeatureContext, now: Configuration, move: Move): Int32Array {
    const { categories } = context.table;
    const reached = reachedBy(move, now);
    if (reached !== now.stack) this.extractor.read(context, reached, now.input);
    const relations = this.inventory.possibleRelations(
      categories[dependentOfMove(move, now).row],
      categories[headOfMove(move, now).row],
    );
    for (let place = 0; place < relations.length; place++)
      this.classes[place] = this.classOf(move, relations[place]);
    return this.firstClasses[relations.length];
  }
}

function arcsIn(attachments: readonly ParsedWord[], inventory: TagInventory): Arcs {
  return {
    heads: [NO_HEAD, ...attachments.map(({ head }) => head)],
    relations: [UNLABELLED, ...attachments.map(({ deprel }) => inventory.relationOf(deprel))],
  };
}
