/** What the precedence method learns, and how a model file holds it. */
import * as z from 'zod/mini';
import { readArray, readChecked, refuseIfNewer, type Parameters } from '../../learning/model-format';
import { Vocabulary } from '../../learning/vocabulary';
import { loadWeights, readSavedTable, saveWeights } from '../../learning/weight-table';
import { FeatureNumbers } from './feature-numbers';
import { ROW_WIDTH } from './kernels';
import { OUTPUT_WEIGHTS, type PairWeights } from './network';

export interface PrecedenceModel<Network = PairWeights> {
  /** The hashes of the features that have a row in the network's embeddings. */
  readonly vocabulary: FeatureNumbers;
  /** Whether they include those of `context-features.ts`. */
  readonly hasContext: boolean;
  readonly network: Network;
  readonly lifting: Float32Array;
  /** The hash of every `wordKeys` key in the training data, so that a prediction can say what it backed off to. */
  readonly knownWords: Vocabulary<number>;
}

/** Before its embeddings are rounded to a byte each. */
export type TrainedModel = Omit<PrecedenceModel<Record<keyof PairWeights, Float32Array>>, 'hasContext'>;

/** The version of the features and of the networks' shape. Version 1 has one network and no context features. */
const VERSION = 2;

const settingsSchema = z.object({ version: z.int().check(z.positive()) });
const shapeSchema = z.object({ networks: z._default(z.int().check(z.positive()), 1) });

export function saveModel({ vocabulary, network, lifting, knownWords }: TrainedModel): Parameters {
  return {
    settings: { version: VERSION, networks: network.output.length / OUTPUT_WEIGHTS },
    arrays: {
      vocabulary: Int32Array.from(vocabulary.hashes),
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
  const { networks } = readChecked(shapeSchema, parameters.settings);
  const vocabulary = readArray(parameters, 'vocabulary', 'int32');
  return {
    vocabulary: new FeatureNumbers(vocabulary),
    hasContext: version > 1,
    network: {
      embeddings: readSavedTable(parameters, 'embeddings', networks * vocabulary.length * ROW_WIDTH),
      output: loadWeights(parameters, 'output', networks * OUTPUT_WEIGHTS),
    },
    lifting: loadWeights(parameters, 'lifting'),
    knownWords: new Vocabulary(readArray(parameters, 'knownWords', 'int32')),
  };
}
