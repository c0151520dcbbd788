/** Trains the bundled English model: `npm run english-model -- PATH...`, given the files of UD English-EWT. */
import { Command } from 'commander';
import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readTrees } from '../server/src/cli/read-trees';
import { encodeModel } from '../server/src/learning/model-format';
import { DEFAULT_SEED } from '../server/src/learning/random';
import { hideOrder } from '../server/src/order/hide-order';
import { precedence } from '../server/src/order/precedence/precedence';
import { writeAtomically } from '../server/src/workspace/files/disk';
import { ROOT } from './project';

const MODEL_PATH = join(ROOT, 'server/models/en_ewt.stemma');
const MOST_BYTES = 4_000_000;

const program = new Command('english-model')
  .argument('<path...>', 'the files or folder of UD English-EWT, in the release that NOTICE.md names')
  .parse();

const trees = [...readTrees(program.args)];
const words = trees.reduce((sum, tree) => sum + tree.words.length, 0);
const bytes = encodeModel({
  ...precedence.train(trees.map(hideOrder), { seed: DEFAULT_SEED }),
  method: 'precedence',
  learnedFrom: { name: 'UD English-EWT', trees: trees.length, words },
});
if (bytes.length > MOST_BYTES)
  program.error(`The model has ${bytes.length} bytes; the limit is ${MOST_BYTES}.`);
mkdirSync(dirname(MODEL_PATH), { recursive: true });
writeAtomically(MODEL_PATH, bytes);
console.log(`Wrote ${MODEL_PATH}: ${bytes.length} bytes, from ${trees.length} trees.`);
