import { logLogistic } from '../../learning/probability';
import type { HiddenOrder, NodeId, UnorderedTree } from '../hide-order';
import type { Linearizer, Prediction } from '../linearizer';
import { posetOf } from '../poset';
import { arrange, attestedLayout, forEachAttested, type Setting } from './domains';
import { describe } from './features';
import { backOffFinder } from './known-words';
import { liftingSurprisal, predictLayout } from './lifting';
import type { PrecedenceModel } from './model';
import { createSums, scorePairs } from './network';
import { createScores, logOddsBefore, lossGradient, type Scores } from './scores';
import { chooseOrder, expectationsOf } from './search';
import { rowFinder } from './vocabulary';

export interface PrecedenceLinearizer extends Linearizer {
  /**
   * For each node, in nats, how unexpected its attested place is. The sum is minus the log-probability of the whole
   * order given the tree, so two trees over the same words can be compared by it.
   */
  surprisal(hidden: HiddenOrder): readonly number[];
  /** For each pair of items that are ordered together, the probability that it is given of standing as attested. */
  pairProbabilities(hidden: HiddenOrder): number[];
}

export function linearizerOf({
  vocabulary,
  network,
  lifting,
  knownWords,
}: PrecedenceModel): PrecedenceLinearizer {
  const findRows = rowFinder(vocabulary);
  const backOffOf = backOffFinder(knownWords);
  const sums = createSums();
  const scores = createScores();
  const unusedGradient = createScores();

  /** The result holds until the next call. */
  function score(setting: Setting): Scores {
    scorePairs(network, findRows(describe(setting)), sums, scores);
    return scores;
  }

  function predict(tree: UnorderedTree): Prediction {
    const layout = predictLayout(lifting, tree);
    const before = new Array<number | undefined>(tree.length);
    const positions = arrange(layout, (setting) => {
      const { domain } = setting;
      const expectations = expectationsOf(score(setting), domain.length);
      for (let item = 1; item < domain.length; item++) {
        const withHead = itemHolding(setting, tree[domain[item]].head);
        if (withHead >= 0) before[domain[item]] = expectations.precedes[item * domain.length + withHead];
      }
      const sizes = domain.map((node, item) => (item === 0 ? 1 : layout.sizes[node]));
      return chooseOrder(expectations, sizes, tree.length);
    });
    return {
      poset: posetOf(tree, (node) => positions[node] - positions[tree[node].head]),
      evidence: tree.map((word, node) => ({ backOff: backOffOf(word), probabilityBefore: before[node] })),
    };
  }

  function surprisal(hidden: HiddenOrder): number[] {
    const layout = attestedLayout(hidden);
    const nats = liftingSurprisal(lifting, layout);
    forEachAttested(layout, hidden, (setting, order) => {
      const loss = lossGradient(score(setting), order, unusedGradient);
      blameShares(scores, order).forEach((share, item) => (nats[setting.domain[item]] += share * loss));
    });
    return nats;
  }

  function pairProbabilities(hidden: HiddenOrder): number[] {
    const probabilities: number[] = [];
    forEachAttested(attestedLayout(hidden), hidden, (setting, order) => {
      const { precedes } = expectationsOf(score(setting), order.length);
      order.forEach((first, at) => {
        for (const second of order.slice(at + 1)) probabilities.push(precedes[first * order.length + second]);
      });
    });
    return probabilities;
  }

  return { predict, surprisal, pairProbabilities };
}

/** The item that is `node` or has it in its stretch, or -1. */
function itemHolding({ layout: { hosts }, domain }: Setting, node: NodeId): number {
  let top = node;
  while (hosts[top] > domain[0]) top = hosts[top];
  return domain.indexOf(top);
}

/** Shares out a domain's surprisal by how unlikely each guest's pairs are. The host is the fixed point. */
function blameShares(scores: Scores, order: readonly number[]): number[] {
  const blame = order.map((_, item) => (item === 0 ? 0 : Number.EPSILON));
  order.forEach((first, at) => {
    for (const second of order.slice(at + 1)) {
      const nats = -logLogistic(logOddsBefore(scores, order.length, first, second));
      if (first > 0) blame[first] += nats;
      if (second > 0) blame[second] += nats;
    }
  });
  const total = blame.reduce((sum, nats) => sum + nats);
  return blame.map((nats) => nats / total);
}
