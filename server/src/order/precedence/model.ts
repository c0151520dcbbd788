/** What the precedence method learns, and how a model file holds it. */
import * as z from 'zod/mini';
import { readArray, readChecked, refuseIfNewer, type Parameters } from '../../learning/model-format';
import { Vocabulary } from '../../learning/vocabulary';
import { loadWeights, saveWeights } from '../../learning/weight-table';
import { HIDDEN_UNITS, ROW_WIDTH, type PairWeights } from './network';
import { CHANNELS } from './scores';

export interface PrecedenceModel {
  /** The hashes of the features that have a row in the network's embeddings. */
  readonly vocabulary: Vocabulary<number>;
  readonly network: PairWeights;
  readonly lifting: Float32Array;
  /** The hash of every `wordKeys` key in the training data, so that a prediction can say what it backed off to. */
  readonly knownWords: Vocabulary<number>;
}

/** The version of the features and of the network's shape. */
const VERSION = 1;

const settingsSchema = z.object({ version: z.int().check(z.positive()) });

export function saveModel({ vocabulary, network, lifting, knownWords }: PrecedenceModel): Parameters {
  return {
    settings: { version: VERSION },
    arrays: {
      vocabulary: Int32Array.from(vocabulary.keys),
      knownWords: Int32Array.from(knownWords.keys).sort(),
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
    vocabulary: new Vocabulary(vocabulary),
    network: {
      embeddings: loadWeights(parameters, 'embeddings', vocabulary.length * ROW_WIDTH),
      output: loadWeights(parameters, 'output', HIDDEN_UNITS * CHANNELS),
    },
    lifting: loadWeights(parameters, 'lifting'),
    knownWords: new Vocabulary(readArray(parameters, 'knownWords', 'int32')),
  };
}
