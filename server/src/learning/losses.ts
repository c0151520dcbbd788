/** What a wrong choice among several costs. */
import { placeOfBest, softmax } from './probability';

/** Turns the first `count` scores into the loss's gradient by each. */
export type ChoiceLoss = (scores: Float32Array, count: number, right: number) => void;

/** Crammer and Singer's multiclass hinge: the right class must lead every other by 1. */
export const hinge: ChoiceLoss = (scores, count, right) => {
  scores[right] -= 1;
  const rival = placeOfBest(scores, count);
  scores.fill(0, 0, count);
  scores[rival] += 1;
  scores[right] -= 1;
};

export const crossEntropy: ChoiceLoss = (scores, count, right) => {
  softmax(scores, count);
  scores[right] -= 1;
};

/** A gradient below this is not worth its update. */
export const NEGLIGIBLE_GRADIENT = 0.005;
