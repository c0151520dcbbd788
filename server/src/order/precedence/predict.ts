import { hashText } from '../../learning/hash';
import { backOffOf } from '../back-off';
import type { NodeId } from '../hide-order';
import type { JudgingLinearizer, OrderChoice } from '../linearizer';
import { posetOf } from '../poset';
import { arrange, attestedHosts, forEachAttested, type PlacedDomain } from './domains';
import { describe, toRows } from './features';
import { chanceOfLift, predictHosts } from './lifting';
import type { PrecedenceModel } from './model';
import { pairScorerOf } from './network';
import { chooseOrder, expectationsOf, type Expectations } from './search';

export function linearizerOf({
  vocabulary,
  lifting,
  knownWords,
  hasContext,
  ...model
}: PrecedenceModel): JudgingLinearizer {
  const scorePairs = pairScorerOf(model.network);
  const isKnown = (key: string): boolean => knownWords.has(hashText(key));
  const expectationsFor = (placed: PlacedDomain): Expectations =>
    expectationsOf(scorePairs(toRows(describe(placed, hasContext), vocabulary)), placed.domain.length);
  return {
    predict(tree) {
      const hosted = predictHosts(lifting, tree);
      const before = new Array<number | undefined>(tree.length);
      const positions = arrange(hosted, (placed) => {
        const { domain } = placed;
        const expectations = expectationsFor(placed);
        for (let item = 1; item < domain.length; item++) {
          const withHead = itemHolding(placed, tree[domain[item]].head);
          if (withHead >= 0) before[domain[item]] = expectations.precedes[item * domain.length + withHead];
        }
        const sizes = domain.map((node, item) => (item === 0 ? 1 : hosted.sizes[node]));
        return chooseOrder(expectations, sizes, tree.length);
      });
      return {
        poset: posetOf(tree, (node) => positions[node] - positions[tree[node].head]),
        evidence: tree.map((word, node) => ({
          backOff: backOffOf(word, isKnown),
          probabilityBefore: before[node],
        })),
      };
    },
    judge(attested) {
      const hosted = attestedHosts(attested);
      const choices: OrderChoice[] = [];
      hosted.hosts.forEach((other, node) => {
        if (other !== hosted.tree[node].head)
          choices.push({ kind: 'lift', node, other, probability: chanceOfLift(lifting, hosted, node) });
      });
      forEachAttested(hosted, attested, (placed, order) => {
        const { domain } = placed;
        const { precedes } = expectationsFor(placed);
        order.forEach((first, at) => {
          for (const second of order.slice(at + 1)) {
            const probability = precedes[first * domain.length + second];
            choices.push({ kind: 'pair', node: domain[first], other: domain[second], probability });
          }
        });
      });
      return choices;
    },
  };
}

/** The item that is `node` or has it in its stretch, or -1. */
function itemHolding({ hosted: { hosts }, domain }: PlacedDomain, node: NodeId): number {
  let top = node;
  while (hosts[top] > domain[0]) top = hosts[top];
  return domain.indexOf(top);
}
