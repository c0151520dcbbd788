/**
 * How the tuned network's outputs become distances. A distance guessed outright takes no account of the subtrees
 * that must fit between a word and its head, which is why the paper's orders cross. So the network gives each
 * arc the log-odds that the word comes before its head, and a lateness among its siblings for either side. The
 * arc's weight is the distance to be expected from those and from the widths of the subtrees.
 */
import type { Loss } from '../../learning/kernels';
import { logistic, logLogistic } from '../../learning/probability';
import type { HiddenOrder, NodeId, UnorderedNode, UnorderedTree } from '../hide-order';
import type { ArcPrediction } from './network';

const SIDE = 0;
const LATENESS_BEFORE = 1;
const LATENESS_AFTER = 2;
export const OUTPUTS_PER_ARC = 3;

/** In training a word is compared with this many later siblings at most, so that a huge family is not quadratic. */
const MOST_RIVALS = 12;

/**
 * Multiplies the log-odds before distances are taken. At 1 a doubtful subtree is put between its two places, which
 * is best for ρ but makes arcs cross. Far above, every order is projective and ρ is lower.
 */
const SHARPNESS = 3;

/** A misplaced clause moves more words than a misplaced article. */
function importanceOf({ size }: UnorderedNode): number {
  return Math.sqrt(size);
}

/** Log loss of each word's side, and of the order of each two siblings on one side. */
export function placementLoss(batch: readonly HiddenOrder[]): Loss {
  return (outputs, gradient) => {
    let total = 0;
    let totalImportance = 0;
    /** Charges for log-odds that should be high, and returns the slope of the charge. */
    const charge = (logOdds: number, importance: number): number => {
      total -= importance * logLogistic(logOdds);
      totalImportance += importance;
      return -importance * logistic(-logOdds);
    };
    let first = 0;
    for (const { tree, attested } of batch) {
      const at = (node: NodeId, output: number): number => (first + node) * OUTPUTS_PER_ARC + output;
      tree.forEach(({ children }, head) => {
        const inOrder = children.toSorted((a, b) => attested[a] - attested[b]);
        inOrder.forEach((node, index) => {
          const isBefore = attested[node] < attested[head];
          const sign = isBefore ? 1 : -1;
          const importance = importanceOf(tree[node]);
          gradient[at(node, SIDE)] += sign * charge(sign * outputs[at(node, SIDE)], importance);
          const lateness = isBefore ? LATENESS_BEFORE : LATENESS_AFTER;
          for (const rival of inOrder.slice(index + 1, index + 1 + MOST_RIVALS)) {
            if (isBefore && attested[rival] > attested[head]) break;
            const margin = outputs[at(rival, lateness)] - outputs[at(node, lateness)];
            const slope = charge(margin, Math.sqrt(importance * importanceOf(tree[rival])));
            gradient[at(rival, lateness)] += slope;
            gradient[at(node, lateness)] -= slope;
          }
        });
      });
      first += tree.length;
    }
    gradient.forEach((slope, at) => (gradient[at] = slope / totalImportance));
    return total / totalImportance;
  };
}

export function expectedArcs(tree: UnorderedTree, outputs: Float32Array): ArcPrediction[] {
  const output = (node: NodeId, which: number): number => outputs[node * OUTPUTS_PER_ARC + which];
  const before = tree.map((_, node) => logistic(SHARPNESS * output(node, SIDE)));
  const precedes = (a: NodeId, b: NodeId): number => {
    const onSide = (lateness: number): number =>
      logistic(SHARPNESS * (output(b, lateness) - output(a, lateness)));
    return (
      before[a] * (1 - before[b]) +
      before[a] * before[b] * onSide(LATENESS_BEFORE) +
      (1 - before[a]) * (1 - before[b]) * onSide(LATENESS_AFTER)
    );
  };
  // The words of each node's own subtree that come before it.
  const lead = tree.map(({ children }) =>
    children.reduce((sum, child) => sum + before[child] * tree[child].size, 0),
  );
  return tree.map(({ head }, node) => {
    if (node === 0) return { distance: 0 };
    // The words of the head's subtree that come before this node's subtree, starting with the head itself.
    let start = 1 - before[node];
    for (const sibling of tree[head].children)
      if (sibling !== node) start += precedes(sibling, node) * tree[sibling].size;
    return { distance: start + lead[node] - lead[head], probabilityBefore: logistic(output(node, SIDE)) };
  });
}
