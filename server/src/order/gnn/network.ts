/** What the paper's network and the tuned one have in common. */
import type { Tensor } from '@tensorflow/tfjs-core';
import type { Loss } from '../../learning/kernels';
import type { Matrix } from '../../learning/matrix';
import type { Vocabulary } from '../../learning/vocabulary';
import type { HiddenOrder, UnorderedNode, UnorderedTree } from '../hide-order';
import type { Embeddings } from './embeddings';
import type { BatchGraph } from './graph';

export interface Size {
  /** Neurons in a layer. */
  readonly width: number;
  /** Rounds of message passing. */
  readonly passes: number;
}

/** A matrix of weights. It starts out random, with a standard deviation of `spread`. */
export interface Shape {
  readonly rows: number;
  readonly columns: number;
  readonly spread: number;
}

/** The name of the matrix that has a row for each feature, in a network that has features. */
export const FEATURE_TABLE = 'features';

export interface ArcPrediction {
  /** Negative when the word comes before its head. */
  readonly distance: number;
  readonly probabilityBefore?: number;
}

export interface Architecture {
  /** What the network is told of a word besides its embedding. */
  featuresOf(node: UnorderedNode): string[];
  shapes(size: Size, embeddingDimension: number, featureCount: number): Record<string, Shape>;
  /** A row of outputs for each node, which stands for the arc to its head. `drop` is dropout, in training. */
  forward(
    graph: BatchGraph,
    weights: Readonly<Record<string, Tensor>>,
    size: Size,
    drop: (layer: Tensor) => Tensor,
  ): Tensor;
  /** Over the outputs of these sentences, one after another. */
  loss(batch: readonly HiddenOrder[]): Loss;
  /** One for each node, from one sentence's outputs. Node 0's means nothing. */
  arcs(tree: UnorderedTree, outputs: Float32Array): ArcPrediction[];
}

/** Plain arrays: tensors live for one batch only, so a model needs no disposing and suits any back end. */
export interface GraphNetwork {
  readonly architecture: Architecture;
  readonly size: Size;
  readonly embeddings: Embeddings;
  readonly features: Vocabulary;
  readonly weights: Readonly<Record<string, Matrix>>;
}

/** `fanIn` counts the inputs of all the terms of the layer. The spread is He's, which suits ReLU. */
export function layerShape(rows: number, columns: number, fanIn: number = rows): Shape {
  return { rows, columns, spread: Math.sqrt(2 / fanIn) };
}

export function biasShape(columns: number): Shape {
  return { rows: 1, columns, spread: 0 };
}
