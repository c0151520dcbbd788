import { DEFAULT_SEED } from '../../../server/src/learning/random';
import { hideOrder } from '../../../server/src/order/hide-order';
import { attestedHosts, forEachAttested } from '../../../server/src/order/precedence/domains';
import { describe, toRows, type DomainFeatures } from '../../../server/src/order/precedence/features';
import { loadModel } from '../../../server/src/order/precedence/model';
import { pairScorerOf } from '../../../server/src/order/precedence/network';
import { precedence } from '../../../server/src/order/precedence/precedence';
import { CHANNELS } from '../../../server/src/order/precedence/scores';
import type { Tree } from '../../../server/src/tree/tree';
import { timed } from './measure';
import { scalarScorerOf } from './scalar-network';

/** The first pass also pays for compiling, so the quickest counts. */
const PASSES = 3;

/** How many words a CPU second the networks alone score, and the sum of all scores, which shows that both agree. */
export function measureKernels(
  trees: readonly Tree[],
): { name: string; wordsPerSecond: number; sum: number }[] {
  const examples = trees.map(hideOrder);
  const { vocabulary, network } = loadModel(precedence.train(examples, { seed: DEFAULT_SEED }));
  const domains: DomainFeatures[] = [];
  for (const example of examples)
    forEachAttested(attestedHosts(example), example, (placed) =>
      domains.push(toRows(describe(placed), vocabulary)),
    );
  const words = trees.reduce((sum, tree) => sum + tree.words.length, 0);
  const scorers = { 'WebAssembly SIMD': pairScorerOf(network), 'Scalar JavaScript': scalarScorerOf(network) };
  return Object.entries(scorers).map(([name, scorePairs]) => {
    const seconds = Array.from({ length: PASSES }, () => timed(() => domains.forEach(scorePairs))[1]);
    const sum = domains
      .flatMap((domain) => [...scorePairs(domain).subarray(0, domain.itemCount ** 2 * CHANNELS)])
      .reduce((total, score) => total + Math.abs(score), 0);
    return { name, wordsPerSecond: words / Math.min(...seconds), sum };
  });
}
