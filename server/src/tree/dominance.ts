import { dependentsOf, findCycles, NO_HEAD, preorder, ROOT, type Heads, type WordId } from './tree';

/** Whether `word` is `ancestor` or lies below it. */
export type Dominates = (ancestor: WordId, word: WordId) => boolean;

/**
 * Answers in constant time: a subtree is one run of the preorder. Heads may be missing, and may go in a circle, whose
 * words all dominate one another.
 */
export function dominanceOf(heads: Heads): Dominates {
  const cycles = findCycles(heads);
  const tree = heads.map((head) => (head === NO_HEAD ? ROOT : head));
  for (const [top] of cycles) tree[top] = ROOT;
  const order = preorder(dependentsOf(tree));
  const rank = new Int32Array(heads.length);
  const size = new Int32Array(heads.length).fill(1);
  for (let index = order.length - 1; index > 0; index--) {
    rank[order[index]] = index;
    size[tree[order[index]]] += size[order[index]];
  }
  for (const [top, ...others] of cycles)
    for (const word of others) [rank[word], size[word]] = [rank[top], size[top]];
  return (ancestor, word) => rank[word] >= rank[ancestor] && rank[word] < rank[ancestor] + size[ancestor];
}
