import type { Linearization } from '../order/linearizer';
import { movedWords, spearman } from '../order/measures';
import type {
  OrderView,
  PredictionView,
  WeightChange,
  WeightView,
  WordOrderView,
} from '../protocol/sentence-view';
import type { RelationDistances } from '../review/relation-distances';
import { measureDistances } from '../tree/distance';
import { leastProjectiveDistance } from '../tree/baselines';
import { countCrossings } from '../tree/projectivity';
import { reorderHeads, wordIds, type Tree, type WordId } from '../tree/tree';
import { correlation, counted } from '../wording/figures';
import { quoteForm } from '../wording/forms';
import { findMends, type Mend } from './blame-weights';
import { explainOrder } from './explain-order';
import { placeWords, sortWeights, weightsOf } from './weights';

export interface MethodLinearization {
  readonly method: string;
  readonly linearization: Linearization;
}

export interface OrderSources {
  readonly linearizations: readonly MethodLinearization[];
  readonly relationDistances?: RelationDistances;
  readonly changes?: readonly WeightChange[];
}

export function viewWordOrder(tree: Tree, sources: OrderSources): WordOrderView {
  const relations = new Set(tree.words.map((word) => word.deprel));
  const attestedWeights = weightsOf(tree.heads, (word) => word);
  return {
    attested: viewOrder(tree, wordIds(tree.heads), attestedWeights),
    leastDistance: leastProjectiveDistance(tree.heads),
    predictions: sources.linearizations.map((each) => viewPrediction(tree, each, sources)),
    tolerances: [...relations].flatMap((relation) => {
      const distribution = sources.relationDistances?.get(relation);
      return distribution ? [{ relation, distances: distribution.distances }] : [];
    }),
  };
}

function viewOrder(tree: Tree, order: readonly WordId[], weights: readonly WeightView[]): OrderView {
  const heads = reorderHeads(tree.heads, order);
  return { order, weights, totalDistance: measureDistances(heads).total, crossings: countCrossings(heads) };
}

function viewPrediction(
  tree: Tree,
  { method, linearization }: MethodLinearization,
  { relationDistances, changes = [] }: OrderSources,
): PredictionView {
  const own = changes.filter((change) => change.method === method && Number.isFinite(change.distance));
  const weights = weightsOf(tree.heads, placeWords(linearization.poset)).map((weight) => {
    const change = own.find(({ word }) => word === weight.word);
    return change ? { ...weight, distance: change.distance, original: weight.distance } : weight;
  });
  const order = own.length === 0 ? linearization.order : sortWeights(weights, linearization.order);
  const view = viewOrder(tree, order, weights);
  const movedByModel = movedWords(linearization.order);
  return {
    ...view,
    method,
    spearman: spearman(order),
    moved: movedWords(order),
    mends: findMends(weights, order).map((mend) => ({
      word: mend.weight.word,
      distance: mend.distance,
      explanation: explainMend(tree, view, mend),
    })),
    movedByModel,
    reasons: wordIds(tree.heads).map((word) =>
      explainOrder(tree, linearization, relationDistances, word, movedByModel.includes(word)),
    ),
  };
}

function explainMend(tree: Tree, now: OrderView, { order, pairs }: Mend): string {
  const [earlier, later] = pairs[0].map((word) => quoteForm(tree.words[word - 1].form));
  const others = pairs.length > 1 ? ` and mends ${counted(pairs.length - 1, 'more pair')}` : '';
  const crossings = countCrossings(reorderHeads(tree.heads, order));
  const effects = [`ρ becomes ${correlation(spearman(order))}`];
  if (crossings < now.crossings) effects.push(`${counted(now.crossings - crossings, 'crossing')} fewer`);
  if (crossings > now.crossings) effects.push(`${counted(crossings - now.crossings, 'crossing')} more`);
  return `Puts ${earlier} before ${later}${others}: ${effects.join(', with ')}.`;
}
