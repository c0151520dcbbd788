/** Temperature scaling (Guo et al. 2017): one factor on all scores, so that probabilities hold on unseen sentences. */
import { logistic } from '../../learning/probability';
import type { DomainFeatures } from './features';
import { PairNetwork, type PairWeights } from './network';
import { logOddsBefore } from './scores';

export interface AttestedDomain {
  readonly description: DomainFeatures;
  readonly order: readonly number[];
}

/** Draws the factor toward 1, which counts where only a few sentences can be held out. */
const PRIOR_STRENGTH = 100;
const LARGEST_FACTOR = 2;
const HALVINGS = 12;

/** The factor that gives the held-out pairs their least log loss. */
export function fitConfidence(weights: PairWeights, heldOut: readonly AttestedDomain[]): number {
  const network = new PairNetwork(weights);
  const logOdds = heldOut.flatMap(({ description, order }) => {
    const scores = network.scorePairs(description);
    return order.flatMap((first, at) =>
      order.slice(at + 1).map((second) => logOddsBefore(scores, order.length, first, second)),
    );
  });
  const slopeAt = (factor: number): number =>
    logOdds.reduce((sum, odds) => sum - odds * logistic(-factor * odds), PRIOR_STRENGTH * (factor - 1));
  let low = 0;
  let high = LARGEST_FACTOR;
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    if (slopeAt(middle) > 0) high = middle;
    else low = middle;
  }
  return (low + high) / 2;
}
