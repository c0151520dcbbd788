/** What a precedence model says of an attested order. The product never asks, since it hides that order from the model. */
import type { Parameters } from '../../../server/src/learning/model-format';
import { logLogistic } from '../../../server/src/learning/probability';
import { sumWeights } from '../../../server/src/learning/weight-table';
import { hideOrder } from '../../../server/src/order/hide-order';
import { attestedHosts, forEachAttested } from '../../../server/src/order/precedence/domains';
import { describe, toRows } from '../../../server/src/order/precedence/features';
import { forEachLiftingStep } from '../../../server/src/order/precedence/lifting';
import { loadModel } from '../../../server/src/order/precedence/model';
import { pairScorerOf } from '../../../server/src/order/precedence/network';
import { createScores, lossGradient } from '../../../server/src/order/precedence/scores';
import { expectationsOf } from '../../../server/src/order/precedence/search';
import type { Tree } from '../../../server/src/tree/tree';

export interface OrderProbabilities {
  /** In nats, minus the log-probability of the order given the tree. */
  readonly surprisal: number;
  /** For each pair of items that are ordered together, the probability of their attested order. */
  readonly pairs: readonly number[];
}

export function loadOrderProbabilities(parameters: Parameters): (tree: Tree) => OrderProbabilities {
  const model = loadModel(parameters);
  const scorePairs = pairScorerOf(model.network);
  const unusedGradient = createScores();
  return (tree) => {
    const hidden = hideOrder(tree);
    const layout = attestedHosts(hidden);
    const pairs: number[] = [];
    let surprisal = 0;
    for (const node of hidden.tree.keys()) {
      forEachLiftingStep(layout, node, (features, goesOn) => {
        surprisal -= logLogistic((goesOn ? 1 : -1) * sumWeights(model.lifting, features));
      });
    }
    forEachAttested(layout, hidden, (setting, order) => {
      const scores = scorePairs(toRows(describe(setting), model.vocabulary));
      const { precedes } = expectationsOf(scores, order.length);
      surprisal += lossGradient(scores, order, unusedGradient);
      order.forEach((first, at) => {
        for (const second of order.slice(at + 1)) pairs.push(precedes[first * order.length + second]);
      });
    });
    return { surprisal, pairs };
  };
}
