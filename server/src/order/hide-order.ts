/** Strips a tree of all that tells its attested order, so that no linearizer can see it. */
import { hashText, mix } from '../learning/hash';
import { dependentsOf, NO_HEAD, preorder, ROOT, type Tree, type Word, type WordId } from '../tree/tree';

/** An index into an `UnorderedTree`. It follows from the tree's content and says nothing about position. */
export type NodeId = number;

/** `form` and `lemma` are in lower case, since a capital would give the first word away. */
export interface UnorderedNode extends Word {
  /** `NO_HEAD` for node 0. */
  readonly head: NodeId;
  readonly children: readonly NodeId[];
  /** Words in the subtree, this one included. */
  readonly size: number;
  /** A hash of the whole subtree. Siblings that share it are twins, and stand together in `children`. */
  readonly content: number;
}

/** In preorder: node 0 is the root word, and a subtree is the `size` nodes from its top on. */
export type UnorderedTree = readonly UnorderedNode[];

/** Training takes both halves; prediction takes only `tree`. */
export interface HiddenOrder {
  readonly tree: UnorderedTree;
  /** Each node's ID, which is its attested position. */
  readonly attested: readonly WordId[];
}

export function foldCase(text: string): string {
  return text.toLowerCase().normalize('NFC');
}

export function hideOrder({ words, heads }: Tree): HiddenOrder {
  const dependents = dependentsOf(heads);
  const size = new Int32Array(heads.length).fill(1);
  const content = new Float64Array(heads.length);
  const folded = words.map(({ form, lemma }) => ({ form: foldCase(form), lemma: foldCase(lemma) }));
  // The sort is stable, so twins stay in attested order.
  const byContent = (a: WordId, b: WordId): number => size[b] - size[a] || content[a] - content[b];
  const summarise = (id: WordId): void => {
    const { upos, xpos, feats, deprel } = words[id - 1];
    const { form, lemma } = folded[id - 1];
    dependents[id].sort(byContent);
    size[id] = dependents[id].reduce((sum, dependent) => sum + size[dependent], 1);
    content[id] = hashSubtree(
      [form, lemma, upos, xpos, feats, deprel],
      dependents[id].map((dependent) => content[dependent]),
    );
  };
  preorder(dependents).slice(1).reverse().forEach(summarise);

  // Further words on the artificial root hang on the largest one, so that a poset connects them all.
  const [top, ...otherRoots] = dependents[ROOT].sort(byContent);
  dependents[top].push(...otherRoots);
  summarise(top);

  const attested = preorder(dependents, top);
  const nodeOf = new Int32Array(heads.length);
  attested.forEach((id, node) => (nodeOf[id] = node));
  const tree = attested.map((id): UnorderedNode => {
    const { upos, xpos, feats, deprel } = words[id - 1];
    const { form, lemma } = folded[id - 1];
    const head = id === top ? NO_HEAD : nodeOf[heads[id]];
    const children = dependents[id].map((dependent) => nodeOf[dependent]);
    return { form, lemma, upos, xpos, feats, deprel, head, children, size: size[id], content: content[id] };
  });
  return { tree, attested };
}

/**
 * Gives each node of a predicted order its ID. Nothing tells twins (two commas) apart, so whichever was put
 * first takes the earlier ID, and its subtree goes with it.
 */
export function restoreIds({ tree, attested }: HiddenOrder, order: readonly NodeId[]): WordId[] {
  const rank = new Int32Array(tree.length);
  order.forEach((node, index) => (rank[node] = index));
  const standsFor = new Int32Array(tree.length);
  tree.forEach(({ children }, node) => {
    const asAttested = tree[standsFor[node]].children;
    const asPredicted = children.toSorted(
      (a, b) => tree[b].size - tree[a].size || tree[a].content - tree[b].content || rank[a] - rank[b],
    );
    asPredicted.forEach((child, index) => (standsFor[child] = asAttested[index]));
  });
  return Array.from(standsFor, (node) => attested[node]);
}

/** 52 bits from two independent hashes, so that different siblings do not pass for twins. */
function hashSubtree(cells: readonly string[], children: readonly number[]): number {
  let low = 1;
  let high = 2;
  for (const cell of cells) {
    const hash = hashText(cell);
    low = mix(low, hash);
    high = mix(mix(hash, cell.length), high);
  }
  for (const child of children) {
    low = mix(low, child | 0);
    high = mix((child / 2 ** 32) | 0, high);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}
