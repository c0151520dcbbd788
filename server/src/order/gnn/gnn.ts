/** Dyer's graph neural network as a method. A TensorFlow.js back end must be ready before it is used. */
import * as z from 'zod/mini';
import type { Matrix } from '../../learning/matrix';
import { damaged, readArray, readChecked, type Parameters } from '../../learning/model-format';
import { Vocabulary } from '../../learning/vocabulary';
import { backOffOf } from '../back-off';
import type { Linearizer, Method } from '../linearizer';
import { posetOf } from '../poset';
import { encodeTree } from './graph';
import type { GraphNetwork } from './network';
import { PRESETS } from './presets';
import { predictArcs } from './run';
import { trainNetwork } from './train';

type PresetName = keyof typeof PRESETS;

/** Far more passes than any preset has. The limit keeps a damaged file from asking for endless work. */
const MOST_PASSES = 64;

const positive = z.int().check(z.positive());
const settingsSchema = z.object({
  preset: z.enum(['paper', 'tuned']),
  size: z.object({ width: positive, passes: positive.check(z.lte(MOST_PASSES)) }),
  dimension: positive,
  keys: z.array(z.string()),
  features: z.array(z.string()),
});

export const gnn: Method = {
  train(examples, options) {
    const preset = options.preset ?? 'tuned';
    return save(preset, trainNetwork(PRESETS[preset], examples, options));
  },
  load: (parameters) => linearizerOf(restore(parameters)),
};

function save(preset: PresetName, { size, embeddings, features, weights }: GraphNetwork): Parameters {
  const settings: z.infer<typeof settingsSchema> = {
    preset,
    size,
    dimension: embeddings.vectors.columns,
    keys: embeddings.vocabulary.keys,
    features: features.keys,
  };
  const matrices = Object.entries({ embeddings: embeddings.vectors, ...weights });
  return { settings, arrays: Object.fromEntries(matrices.map(([name, { values }]) => [name, values])) };
}

function restore(parameters: Parameters): GraphNetwork {
  const { preset, size, dimension, keys, features } = readChecked(settingsSchema, parameters.settings);
  const { architecture } = PRESETS[preset];
  const read = (name: string, rows: number, columns: number): Matrix => {
    const values = readArray(parameters, name, 'float32', rows * columns);
    if (!values.every(Number.isFinite)) throw damaged(`its array "${name}" is not all numbers`);
    return { rows, columns, values };
  };
  const shapes = Object.entries(architecture.shapes(size, dimension, features.length));
  return {
    architecture,
    size,
    embeddings: { vocabulary: new Vocabulary(keys), vectors: read('embeddings', keys.length + 1, dimension) },
    features: new Vocabulary(features),
    weights: Object.fromEntries(shapes.map(([name, { rows, columns }]) => [name, read(name, rows, columns)])),
  };
}

function linearizerOf(network: GraphNetwork): Linearizer {
  return {
    predict(tree) {
      const [arcs] = predictArcs(network, [encodeTree(network, tree)]);
      return {
        poset: posetOf(tree, (node) => arcs[node].distance),
        evidence: tree.map((word, node) => ({
          backOff: backOffOf(word, (key) => network.embeddings.vocabulary.has(key)),
          probabilityBefore: arcs[node].probabilityBefore,
        })),
      };
    },
  };
}
