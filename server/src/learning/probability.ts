export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** The log of `logistic`, which stays finite where that rounds to 0. */
export function logLogistic(logOdds: number): number {
  return Math.min(logOdds, 0) - Math.log1p(Math.exp(-Math.abs(logOdds)));
}

/**
 * Turns the first `count` scores into probabilities, in place. A score's log-probability is the score less the
 * result. A score of `-Infinity` rules its choice out.
 */
export function softmax(scores: Float32Array | Float64Array, count: number = scores.length): number {
  let highest = -Infinity;
  for (let index = 0; index < count; index++) if (scores[index] > highest) highest = scores[index];
  let total = 0;
  for (let index = 0; index < count; index++) total += scores[index] = Math.exp(scores[index] - highest);
  for (let index = 0; index < count; index++) scores[index] /= total;
  return highest + Math.log(total);
}

/** The place of the first of the highest among the first `count` scores. */
export function placeOfBest(scores: ArrayLike<number>, count: number = scores.length): number {
  let best = 0;
  for (let place = 1; place < count; place++) if (scores[place] > scores[best]) best = place;
  return best;
}
