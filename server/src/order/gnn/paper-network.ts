/**
 * Dyer (2019), §3.2: the encode-process-decode network of Battaglia et al. (2018), with messages from dependent to
 * head. The paper does not say how deep a block is. Here each is one layer, and there is no global attribute.
 */
import { dense, sumAlong, tensorOf, type DenseInput } from '../../learning/kernels';
import { biasShape, layerShape, type Architecture, type Shape } from './network';

export const paperNetwork: Architecture = {
  featuresOf: () => [],

  shapes({ width }, embeddingDimension) {
    // The core's weights are applied at every pass, so they start small enough for its state not to grow.
    const core: Shape = layerShape(width, width, 8 * width);
    return {
      encoder: layerShape(embeddingDimension, width),
      encoderBias: biasShape(width),
      edgeFromEdge: core,
      edgeFromDependent: core,
      edgeFromHead: core,
      edgeFromEncodedDependent: core,
      edgeFromEncodedHead: core,
      edgeBias: biasShape(width),
      nodeFromNode: core,
      nodeFromEdges: core,
      nodeFromEncodedNode: core,
      nodeBias: biasShape(width),
      decoder: layerShape(width, width),
      decoderBias: biasShape(width),
      output: layerShape(width, 1, 8 * width),
      outputBias: biasShape(1),
    };
  },

  forward({ nodeCount, embeddings, fromHead, sumOfDependents }, weights, { passes }) {
    const encoded = dense([[tensorOf(embeddings), weights.encoder]], weights.encoderBias, 'relu');
    const encodedHeads = sumAlong(fromHead, encoded, nodeCount);
    // Every pass sees the encoder's output beside the last pass's. That part of its sums is made once.
    const edgeOffset = dense(
      [
        [encoded, weights.edgeFromEncodedDependent],
        [encodedHeads, weights.edgeFromEncodedHead],
      ],
      weights.edgeBias,
    );
    const nodeOffset = dense([[encoded, weights.nodeFromEncodedNode]], weights.nodeBias);

    let nodes = encoded;
    // An edge comes with no attribute, so at first it has only its ends to go by.
    let edges = dense(
      [
        [encoded, weights.edgeFromDependent],
        [encodedHeads, weights.edgeFromHead],
      ],
      edgeOffset,
      'relu',
    );
    for (let pass = 1; pass < passes; pass++) {
      const nodeTerms: DenseInput[] = [
        [nodes, weights.nodeFromNode],
        [sumAlong(sumOfDependents, edges, nodeCount), weights.nodeFromEdges],
      ];
      nodes = dense(nodeTerms, nodeOffset, 'relu');
      const edgeTerms: DenseInput[] = [
        [edges, weights.edgeFromEdge],
        [nodes, weights.edgeFromDependent],
        [sumAlong(fromHead, nodes, nodeCount), weights.edgeFromHead],
      ];
      edges = dense(edgeTerms, edgeOffset, 'relu');
    }

    const decoded = dense([[edges, weights.decoder]], weights.decoderBias, 'relu');
    return dense([[decoded, weights.output]], weights.outputBias);
  },

  /** The mean absolute error of the signed distances, each divided by the largest in its sentence. */
  loss: (batch) => (outputs, gradient) => {
    const arcCount = outputs.length - batch.length;
    let total = 0;
    let first = 0;
    for (const { tree, attested } of batch) {
      const distances = tree.map(({ head }, node) => (node === 0 ? 0 : attested[node] - attested[head]));
      const largest = distances.reduce((most, distance) => Math.max(most, Math.abs(distance)));
      for (let node = 1; node < tree.length; node++) {
        const error = outputs[first + node] - distances[node] / largest;
        total += Math.abs(error);
        gradient[first + node] = Math.sign(error) / arcCount;
      }
      first += tree.length;
    }
    return total / arcCount;
  },

  arcs: (_tree, outputs) => Array.from(outputs, (distance) => ({ distance })),
};
