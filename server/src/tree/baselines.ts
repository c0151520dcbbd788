/** What a tree's total dependency distance would be in other orders of its words. Each figure is exact. */
import { dependentsOf, preorder, ROOT, rootsOf, type Heads } from './tree';

export interface Baselines {
  /** The mean over all orders. */
  readonly random: number;
  /** The mean over all projective orders. */
  readonly randomProjective: number;
  /** In the best projective order. */
  readonly leastProjective: number;
}

export function baselineDistances(heads: Heads): Baselines {
  return {
    random: randomDistance(heads),
    randomProjective: randomProjectiveDistance(heads),
    leastProjective: leastProjectiveDistance(heads),
  };
}

/** Two of n words in a random order lie (n + 1) / 3 apart on average. */
function randomDistance(heads: Heads): number {
  const words = heads.length - 1;
  return ((words - rootsOf(heads).length) * (words + 1)) / 3;
}

/** Alemany-Puig and Ferrer-i-Cancho (2022). Under several roots, each one's subtree is a stretch of its own. */
function randomProjectiveDistance(heads: Heads): number {
  const dependents = dependentsOf(heads);
  const size = new Int32Array(heads.length).fill(1);
  let sum = 0;
  for (const word of preorder(dependents).slice(1).reverse()) {
    sum += size[word] * (2 * dependents[word].length + 1);
    size[heads[word]] += size[word];
  }
  return (sum - dependents[ROOT].length) / 6;
}

/**
 * Gildea and Temperley (2007), "Optimizing Grammars for Minimum Dependency Length", §2. Dependents go on alternate
 * sides of their head with the smallest innermost, and the largest on the side away from the head's own head.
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
