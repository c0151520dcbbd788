/**
 * The default linearizer. It chooses a host for each word (`lifting.ts`), scores the pairs of each host's items
 * (`network.ts`), and takes the order that it expects to agree best with the attested one (`search.ts`).
 */
import type { Method } from '../linearizer';
import { loadModel, saveModel } from './model';
import { linearizerOf } from './predict';
import { trainModel } from './train';

export const precedence = {
  train: (examples, options) => saveModel(trainModel(examples, options)),
  load: (parameters) => linearizerOf(loadModel(parameters)),
} satisfies Method;
