/** Sentences as a network takes them: many trees as one graph, whose nodes are the rows of every matrix. */
import type { Links } from '../../learning/kernels';
import { selectRows, type Matrix } from '../../learning/matrix';
import { Vocabulary } from '../../learning/vocabulary';
import type { UnorderedTree } from '../hide-order';
import { embeddingRowOf } from './embeddings';
import type { GraphNetwork } from './network';

/** A tree with its strings looked up, which is done once however often it is trained on. */
export interface EncodedTree {
  readonly tree: UnorderedTree;
  readonly embeddingRows: readonly number[];
  readonly featureRows: readonly (readonly number[])[];
}

export interface BatchGraph {
  readonly nodeCount: number;
  readonly embeddings: Matrix;
  /** The rows of the feature table that these sentences use. The network is given only those. */
  readonly featureRows: readonly number[];
  /** From an index into `featureRows` to the nodes that have the feature. */
  readonly features: Links;
  readonly fromHead: Links;
  readonly sumOfDependents: Links;
  readonly meanOfDependents: Links;
}

export function encodeTree(
  { architecture, embeddings, features }: GraphNetwork,
  tree: UnorderedTree,
): EncodedTree {
  return {
    tree,
    embeddingRows: tree.map((node) => embeddingRowOf(embeddings, node)),
    featureRows: tree.map((node) =>
      architecture.featuresOf(node).flatMap((name) => features.numberOf(name) ?? []),
    ),
  };
}

/** `featureScale` is asked once for each feature of each node. Training has it answer 0 at random. */
export function batchGraphOf(
  { embeddings }: GraphNetwork,
  trees: readonly EncodedTree[],
  featureScale: () => number = () => 1,
): BatchGraph {
  const embeddingRows: number[] = [];
  const dependents: number[] = [];
  const heads: number[] = [];
  const shares: number[] = [];
  const features = { from: [] as number[], to: [] as number[], scale: [] as number[] };
  const usedRows = new Vocabulary<number>();
  for (const encoded of trees) {
    const first = embeddingRows.length;
    encoded.tree.forEach(({ children }, node) => {
      embeddingRows.push(encoded.embeddingRows[node]);
      for (const child of children) {
        dependents.push(first + child);
        heads.push(first + node);
        shares.push(1 / children.length);
      }
      for (const row of encoded.featureRows[node]) {
        const scale = featureScale();
        if (scale === 0) continue;
        features.from.push(usedRows.add(row));
        features.to.push(first + node);
        features.scale.push(scale);
      }
    });
  }
  const whole = shares.map(() => 1);
  return {
    nodeCount: embeddingRows.length,
    embeddings: selectRows(embeddings.vectors, embeddingRows),
    // A tensor may not be empty on every back end.
    featureRows: usedRows.size > 0 ? usedRows.keys : [0],
    features,
    fromHead: { from: heads, to: dependents, scale: whole },
    sumOfDependents: { from: dependents, to: heads, scale: whole },
    meanOfDependents: { from: dependents, to: heads, scale: shares },
  };
}
