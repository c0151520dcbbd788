import fc from 'fast-check';
import { seededRandom, shuffled } from '../../server/src/learning/random';

/** The heads of any tree with one root, projective or not. */
export const anyHeads = (maxWords = 10) =>
  fc.tuple(fc.integer({ min: 1, max: maxWords }), fc.integer()).map(([count, seed]) => {
    const random = seededRandom(seed);
    const order = shuffled(
      Array.from({ length: count }, (_, index) => index + 1),
      random,
    );
    const heads = new Array<number>(count + 1).fill(-1);
    order.forEach((word, index) => (heads[word] = index === 0 ? 0 : order[Math.floor(random() * index)]));
    return heads;
  });
