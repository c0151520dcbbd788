import { hashText } from '../../learning/hash';
import { backOffOf } from '../back-off';
import type { NodeId } from '../hide-order';
import type { Linearizer } from '../linearizer';
import { posetOf } from '../poset';
import { arrange, type PlacedDomain } from './domains';
import { describe, toRows } from './features';
import { predictHosts } from './lifting';
import type { PrecedenceModel } from './model';
import { pairScorerOf } from './network';
import { chooseOrder, expectationsOf } from './search';

export function linearizerOf({ vocabulary, lifting, knownWords, ...model }: PrecedenceModel): Linearizer {
  const scorePairs = pairScorerOf(model.network);
  const isKnown = (key: string): boolean => knownWords.has(hashText(key));
  return {
    predict(tree) {
      const hosted = predictHosts(lifting, tree);
      const before = new Array<number | undefined>(tree.length);
      const positions = arrange(hosted, (placed) => {
        const { domain } = placed;
        const scores = scorePairs(toRows(describe(placed), vocabulary));
        const expectations = expectationsOf(scores, domain.length);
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
  };
}

/** The item that is `node` or has it in its stretch, or -1. */
function itemHolding({ hosted: { hosts }, domain }: PlacedDomain, node: NodeId): number {
  let top = node;
  while (hosts[top] > domain[0]) top = hosts[top];
  return domain.indexOf(top);
}
