/** Gildea and Temperley (2007), "Optimizing Grammars for Minimum Dependency Length", §2. */
import { dependentsOf, preorder, ROOT, type Heads } from './tree';

/**
 * The least total distance of any projective order of the tree. Dependents go on alternate sides of their head
 * with the smallest innermost, and the largest on the side away from the head's own head.
 */
export function leastProjectiveDistance(heads: Heads): number {
  const dependents = dependentsOf(heads);
  const size = new Int32Array(heads.length).fill(1);
  let total = 0;
  for (const word of preorder(dependents).slice(1).reverse()) {
    const sizes = dependents[word].map((dependent) => size[dependent]).sort((a, b) => b - a);
    sizes.forEach((words, rank) => {
      const siblingArcsOver = Math.floor(rank / 2);
      const isUnderOwnArc = rank % 2 === 1 && heads[word] !== ROOT;
      total += 1 + words * (siblingArcsOver + Number(isUnderOwnArc));
      size[word] += words;
    });
  }
  return total;
}
