/** What the precedence method learns, and how a model file holds it. */
import * as z from 'zod/mini';
import { readArray, readChecked, refuseIfNewer, type Parameters } from '../../learning/model-format';
import { loadWeights, saveWeights } from '../../learning/weight-table';
import { HIDDEN_UNITS, ROW_WIDTH, type Network } from './network';
import { CHANNELS } from './scores';

export interface PrecedenceModel {
  /** The feature of each row of the network's embeddings. */
  readonly vocabulary: Int32Array;
  readonly network: Network;
  readonly lifting: Float32Array;
  /** As in `known-words.ts`. */
  readonly knownWords: Int32Array;
}

/** Of the features and the network's shape. */
const VERSION = 1;

const settingsSchema = z.object({ version: z.int().check(z.positive()) });

export function saveModel({ vocabulary, network, lifting, knownWords }: PrecedenceModel): Parameters {
  return {
    settings: { version: VERSION },
    arrays: {
      vocabulary,
      knownWords,
      ...saveWeights('embeddings', network.embeddings),
      ...saveWeights('output', network.output),
      ...saveWeights('lifting', lifting),
    },
  };
}

export function loadModel(parameters: Parameters): PrecedenceModel {
  const { version } = readChecked(settingsSchema, parameters.settings);
  refuseIfNewer('precedence version', version, VERSION);
  const vocabulary = readArray(parameters, 'vocabulary', 'int32');
  return {
    vocabulary,
    network: {
      embeddings: loadWeights(parameters, 'embeddings', vocabulary.length * ROW_WIDTH),
      output: loadWeights(parameters, 'output', HIDDEN_UNITS * CHANNELS),
    },
    lifting: loadWeights(parameters, 'lifting'),
    knownWords: readArray(parameters, 'knownWords', 'int32'),
  };
}
