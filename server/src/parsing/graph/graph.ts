/** The graph-based parser of Bohnet (2010), over pruned arcs and with relations kept out of the search. */
import type { Parameters } from '../../learning/model-format';
import { PassiveAggressive } from '../../learning/passive-aggressive';
import { softmax } from '../../learning/probability';
import { seededRandom } from '../../learning/random';
import { runEpochs, splitProgress, type Schedule } from '../../learning/training';
import { loadWeights, saveWeights } from '../../learning/weight-table';
import { ROOT, wordIds, type Tree } from '../../tree/tree';
import { VIOLATION_COST } from '../constraints';
import { LONG_SENTENCE, prepareCorpus, type TrainingSet } from '../corpus';
import { parserOf, type ScoredTree, type ParseInput } from '../decoder';
import { loadInventory, UNLABELLED } from '../inventory';
import type { Parser, ParserMethod, ParserOptions, ParserParameters } from '../parser';
import { reparse, type UnlabelledArc } from '../reparse';
import {
  ABOVE_ROOT,
  buildArcGraph,
  findArc,
  type ArcGraph,
  type ChosenArcs,
  type PartScores,
} from './arc-graph';
import { loadLabeller, trainLabeller } from './labeller';
import { climb } from './non-projective-search';
import { PartFeatures } from './part-features';
import { countOwnParts, scoreParts } from './part-scores';
import { searchProjective } from './projective-search';
import { bestHeads, candidateHeads, scoreHeads, trainPruner } from './pruner';

export const graph: ParserMethod = { train, load };

const EPOCHS = { pruner: 2, search: 8, labeller: 6 };
const QUICK_EPOCHS = { pruner: 1, search: 2, labeller: 2 };
const FEATURE_DROPOUT = 0.25;
/** The cost of a wrong relation on a right arc, where a wrong head costs 1. */
const RELATION_COST = 0.5;
/** How much the pruner's log-probabilities count beside the second-order scores. */
const PRUNER_WEIGHT = 0.1;
/** The name of the pruner's weights in a saved model. */
const PRUNER_ARRAY = 'guesser';

function train(trees: readonly Tree[], { seed, isQuick, onProgress }: ParserOptions): ParserParameters {
  const corpus = prepareCorpus(trees);
  const random = seededRandom(seed);
  const epochs = isQuick ? QUICK_EPOCHS : EPOCHS;
  const stages = splitProgress(onProgress, [epochs.pruner, epochs.search, epochs.labeller / 5]);
  const pruner = trainPruner(corpus, { epochs: epochs.pruner, random, onProgress: stages[0] });
  const weights = trainSearch(corpus, pruner, { epochs: epochs.search, random, onProgress: stages[1] });
  const labeller = trainLabeller(corpus, { epochs: epochs.labeller, random, onProgress: stages[2] });
  return corpus.toParameters({
    ...saveWeights(PRUNER_ARRAY, pruner),
    ...saveWeights('parts', weights),
    ...labeller,
  });
}

function trainSearch(corpus: TrainingSet, pruner: Float32Array, schedule: Schedule): Float32Array {
  const { inventory } = corpus;
  const learner = new PassiveAggressive(corpus.words);
  const parts = new PartFeatures();
  const examples = corpus.examples.map((example) => {
    const headScores = wordIds(example.heads).map((word) => scoreHeads(pruner, parts, example.table, word));
    return { ...example, candidates: candidateHeads(headScores, example.heads) };
  });

  runEpochs(examples, schedule, ({ table, heads, relations, candidates }) => {
    const arcs = buildArcGraph(candidates);
    const sentence = { graph: arcs, table: corpus.dropWords(table, schedule.random), parts };
    parts.features.drawDropout(FEATURE_DROPOUT, schedule.random);
    const right = Int32Array.from(heads, (head, word) =>
      word === ROOT ? ABOVE_ROOT : findArc(arcs, head, word),
    );
    const costOf = (arc: number, relation: number): number => {
      const word = arcs.dependents[arc];
      if (arc !== right[word]) return 1;
      return relations[word] === relation || relations[word] === UNLABELLED ? 0 : RELATION_COST;
    };
    // With costs added, the search finds the tree that most lacks its margin.
    const scores = scoreParts(
      sentence,
      learner.weights,
      inventory,
      undefined,
      (arc, choices, choiceScores) => {
        for (let place = 0; place < choices.length; place++)
          choiceScores[place] += costOf(arc, choices[place]);
      },
    );
    const chosen = search(arcs, scores, !inventory.hasSeveralRoots);
    const cost = chosen.reduce((sum, arc) => sum + costOf(arc, scores.relations[arc]), 0);
    if (cost > 0) {
      const predicted = { chosen, relations: scores.relations };
      const annotated = { chosen: right, relations: scores.relations.slice() };
      right.forEach((arc, word) => {
        if (relations[word] !== UNLABELLED) annotated.relations[arc] = relations[word];
      });
      countOwnParts(sentence, learner, annotated, predicted, 1);
      countOwnParts(sentence, learner, predicted, annotated, -1);
      learner.update(cost);
    }
    learner.finishExample();
  });
  return learner.averaged();
}

function load(parameters: Parameters): Parser {
  const inventory = loadInventory(parameters);
  const pruner = loadWeights(parameters, PRUNER_ARRAY);
  const weights = loadWeights(parameters, 'parts');
  const label = loadLabeller(parameters, inventory);
  const parts = new PartFeatures();

  const proposeBySearch = ({ words, table, constraints }: ParseInput): ScoredTree => {
    const headScores = words.map((_, index) => scoreHeads(pruner, parts, table, index + 1));
    const arcs = buildArcGraph(candidateHeads(headScores, constraints.heads));
    const scores = scoreParts({ graph: arcs, table, parts }, weights, inventory, constraints.relations);
    for (let arc = 1; arc < arcs.heads.length; arc++) {
      const [head, word] = [arcs.heads[arc], arcs.dependents[arc]];
      scores.arcs[arc] += PRUNER_WEIGHT * headScores[word - 1][head];
      if (head === constraints.heads[word]) scores.arcs[arc] += VIOLATION_COST;
      else if (head === ROOT && constraints.avoidsRoot[word]) scores.arcs[arc] -= VIOLATION_COST;
    }
    const chosen = search(arcs, scores, constraints.hasSingleRoot);
    const heads = Array.from(chosen, (arc) => arcs.heads[arc]);
    const suggested = Array.from(chosen, (arc) => scores.relations[arc]);
    return { heads, relations: label(table, heads, suggested) };
  };

  /** Takes the likeliest arcs that make a tree. */
  const proposeGreedily = ({ words, table, constraints }: ParseInput): ScoredTree => {
    const scoredArcs = words.flatMap((_, index) => {
      const probabilities = scoreHeads(pruner, parts, table, index + 1);
      const heads = bestHeads(probabilities);
      softmax(probabilities);
      return heads.map((head) => ({
        arc: [index + 1, head] satisfies UnlabelledArc,
        probability: probabilities[head],
      }));
    });
    const likeliestFirst = scoredArcs.sort((a, b) => b.probability - a.probability).map(({ arc }) => arc);
    const heads = reparse(words.length, likeliestFirst, constraints);
    return { heads, relations: label(table, heads) };
  };

  return parserOf(inventory, {
    propose: (input) =>
      input.words.length > LONG_SENTENCE ? proposeGreedily(input) : proposeBySearch(input),
    scoreHeads: (table, word) => scoreHeads(pruner, parts, table, word),
  });
}

function search(arcs: ArcGraph, scores: PartScores, hasSingleRoot: boolean): ChosenArcs {
  const chosen = searchProjective(arcs, scores, hasSingleRoot);
  climb(arcs, scores, chosen, hasSingleRoot);
  return chosen;
}
