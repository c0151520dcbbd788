import { dependentsOf, preorder, type Heads, type WordId } from './tree';

/** Whether `word` is `ancestor` or lies below it. */
export type Dominates = (ancestor: WordId, word: WordId) => boolean;

/** Answers in constant time: a subtree is one run of the preorder. */
export function dominanceOf(heads: Heads): Dominates {
  const order = preorder(dependentsOf(heads));
  const rank = new Int32Array(heads.length);
  const size = new Int32Array(heads.length).fill(1);
  for (let index = order.length - 1; index > 0; index--) {
    rank[order[index]] = index;
    size[heads[order[index]]] += size[order[index]];
  }
  return (ancestor, word) => rank[word] >= rank[ancestor] && rank[word] < rank[ancestor] + size[ancestor];
}
