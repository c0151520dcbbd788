/**
 * Encode, process, decode as in the paper, but messages go both ways, so that siblings hear of each other through
 * their head; each pass has its own weights and adds to the state; and words bring their morphology and size.
 */
import { splitListWithUnspecified } from '../../conllu/cell-lists';
import { dense, sumAlong, tensorOf, type DenseInput } from '../../learning/kernels';
import type { UnorderedNode } from '../hide-order';
import { biasShape, FEATURE_TABLE, layerShape, type Architecture, type Shape } from './network';
import { expectedArcs, OUTPUTS_PER_ARC, placementLoss } from './placement';

export const tunedNetwork: Architecture = {
  featuresOf,

  shapes({ width, passes }, embeddingDimension, featureCount) {
    const message = layerShape(width, width, 3 * width);
    const shapes: Record<string, Shape> = {
      [FEATURE_TABLE]: { rows: featureCount, columns: width, spread: 0.1 },
      encoder: layerShape(embeddingDimension, width, 16 * embeddingDimension),
      decoderFromDependent: layerShape(width, width, 2 * width),
      decoderFromHead: layerShape(width, width, 2 * width),
      decoderBias: biasShape(width),
      output: layerShape(width, OUTPUTS_PER_ARC, 8 * width),
      outputBias: biasShape(OUTPUTS_PER_ARC),
    };
    for (let pass = 0; pass < passes; pass++) {
      shapes[`fromSelf${pass}`] = message;
      shapes[`fromHead${pass}`] = message;
      shapes[`fromDependents${pass}`] = message;
      shapes[`bias${pass}`] = biasShape(width);
      shapes[`update${pass}`] = layerShape(width, width, 8 * width);
    }
    return shapes;
  },

  forward({ nodeCount, embeddings, features, fromHead, meanOfDependents }, weights, { passes }, drop) {
    const described = sumAlong(features, weights[FEATURE_TABLE], nodeCount);
    let nodes = drop(dense([[tensorOf(embeddings), weights.encoder]], described));
    for (let pass = 0; pass < passes; pass++) {
      const messages: DenseInput[] = [
        [nodes, weights[`fromSelf${pass}`]],
        [sumAlong(fromHead, nodes, nodeCount), weights[`fromHead${pass}`]],
        [sumAlong(meanOfDependents, nodes, nodeCount), weights[`fromDependents${pass}`]],
      ];
      const heard = drop(dense(messages, weights[`bias${pass}`], 'relu'));
      nodes = dense([[heard, weights[`update${pass}`]]], nodes);
    }
    const ends: DenseInput[] = [
      [nodes, weights.decoderFromDependent],
      [sumAlong(fromHead, nodes, nodeCount), weights.decoderFromHead],
    ];
    return dense([[drop(dense(ends, weights.decoderBias, 'relu')), weights.output]], weights.outputBias);
  },

  loss: placementLoss,
  arcs: expectedArcs,
};

function featuresOf({ form, lemma, upos, xpos, feats, deprel, size }: UnorderedNode): string[] {
  return [
    `form ${form}`,
    `lemma ${lemma}`,
    `upos ${upos}`,
    `xpos ${xpos}`,
    `deprel ${deprel}`,
    `size ${Math.round(2 * Math.log2(size))}`,
    ...splitListWithUnspecified(feats).map((feature) => `feature ${feature}`),
  ];
}
