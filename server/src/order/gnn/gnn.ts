/** Dyer's graph neural network as a method. A TensorFlow.js back end must be ready before it is used. */
import * as z from 'zod/mini';
import { numbered } from '../../learning/counts';
import type { Matrix } from '../../learning/matrix';
import { damaged, readArray, readChecked, type Parameters } from '../../learning/model-format';
import type { Linearizer, Method } from '../linearizer';
import { posetOf } from '../poset';
import { lookUp } from './embeddings';
import { encodeTree } from './graph';
import type { Network } from './network';
import { PRESETS } from './presets';
import { predictArcs } from './run';
import { trainNetwork } from './train';

type PresetName = keyof typeof PRESETS;

/** Far above any preset's, but a damaged file cannot ask for endless work. */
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

function save(preset: PresetName, { size, embeddings, features, weights }: Network): Parameters {
  const settings: z.infer<typeof settingsSchema> = {
    preset,
    size,
    dimension: embeddings.vectors.columns,
    keys: [...embeddings.keys.keys()],
    features: [...features.keys()],
  };
  const matrices = Object.entries({ embeddings: embeddings.vectors, ...weights });
  return { settings, arrays: Object.fromEntries(matrices.map(([name, { values }]) => [name, values])) };
}

function restore(parameters: Parameters): Network {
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
    embeddings: { keys: numbered(keys), vectors: read('embeddings', keys.length + 1, dimension) },
    features: numbered(features),
    weights: Object.fromEntries(shapes.map(([name, { rows, columns }]) => [name, read(name, rows, columns)])),
  };
}

function linearizerOf(network: Network): Linearizer {
  return {
    predict(tree) {
      const [arcs] = predictArcs(network, [encodeTree(network, tree)]);
      return {
        poset: posetOf(tree, (node) => arcs[node].distance),
        evidence: tree.map((word, node) => ({
          backOff: lookUp(network.embeddings, word).backOff,
          probabilityBefore: arcs[node].probabilityBefore,
        })),
      };
    },
  };
}
