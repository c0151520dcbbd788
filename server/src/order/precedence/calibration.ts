/** Temperature scaling (Guo et al. 2017): one factor on all scores, so that probabilities hold on unseen sentences. */
import { logistic } from '../../learning/probability';

/** Draws the factor toward 1, which counts where only a few sentences can be held out. */
const PRIOR_STRENGTH = 100;
const LARGEST_FACTOR = 2;
const HALVINGS = 12;

/** The factor that gives held-out pairs their least log loss. `logOdds` are those of each pair's attested order. */
export function fitConfidence(logOdds: readonly number[]): number {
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
