/** The two places where a network's arrays become tensors. None outlives the call. */
import * as tf from '@tensorflow/tfjs-core';
import { lossOf, tensorOf, valuesOf, type Loss } from '../../learning/kernels';
import { selectRows } from '../../learning/matrix';
import { batchGraphOf, type EncodedTree, type BatchGraph } from './graph';
import { FEATURE_TABLE, type ArcPrediction, type GraphNetwork } from './network';

/** For each tree, a prediction for each node. */
export function predictArcs(network: GraphNetwork, trees: readonly EncodedTree[]): ArcPrediction[][] {
  const { architecture, size } = network;
  const graph = batchGraphOf(network, trees);
  const outputs = takeValues(
    tf.tidy(() => architecture.forward(graph, weightTensors(network, graph), size, (layer) => layer)),
  );
  // Sums over a huge family can overflow. Such an output says nothing, and a poset cannot be sorted with it.
  outputs.forEach((output, at) => (outputs[at] = Number.isFinite(output) ? output : 0));
  const columns = outputs.length / graph.nodeCount;
  let end = 0;
  return trees.map(({ tree }) =>
    architecture.arcs(tree, outputs.subarray(end, (end += tree.length * columns))),
  );
}

/** The loss, and its gradient for each matrix. The feature table's has only the graph's `featureRows`. */
export function differentiate(
  network: GraphNetwork,
  graph: BatchGraph,
  loss: Loss,
  drop: (layer: tf.Tensor) => tf.Tensor,
): { loss: number; gradients: Record<string, Float32Array> } {
  const { value, grads } = tf.tidy(() => {
    const weights = weightTensors(network, graph);
    return tf.valueAndGrads(() =>
      lossOf(network.architecture.forward(graph, weights, network.size, drop), loss),
    )(Object.values(weights));
  });
  const gradients = Object.keys(network.weights).map(
    (name, index) => [name, takeValues(grads[index])] as const,
  );
  return { loss: takeValues(value)[0], gradients: Object.fromEntries(gradients) };
}

/** Values are read outside `tidy`, which would search every cell of an array that it returns for tensors. */
function takeValues(tensor: tf.Tensor): Float32Array {
  const values = valuesOf(tensor);
  tensor.dispose();
  return values;
}

function weightTensors({ weights }: GraphNetwork, { featureRows }: BatchGraph): Record<string, tf.Tensor> {
  return Object.fromEntries(
    Object.entries(weights).map(([name, matrix]) => [
      name,
      tensorOf(name === FEATURE_TABLE ? selectRows(matrix, featureRows) : matrix),
    ]),
  );
}
