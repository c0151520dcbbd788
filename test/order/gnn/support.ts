import { STANDARD_COLUMNS } from '../../../server/src/conllu/columns';
import { readSentence } from '../../../server/src/conllu/sentence';
import type { TrainingOptions } from '../../../server/src/learning/training';
import { gnn } from '../../../server/src/order/gnn/gnn';
import { PRESETS } from '../../../server/src/order/gnn/presets';
import { hideOrder, type HiddenOrder } from '../../../server/src/order/hide-order';
import { treeOf } from '../../../server/src/tree/graph';
import type { Tree } from '../../../server/src/tree/tree';
import { toyBlocks } from '../../support/toy-language';

export const PRESET_NAMES = ['paper', 'tuned'] as const;

export const toyTrees = (count: number, seed = 1) =>
  toyBlocks(count, seed).map((text) => treeOf(readSentence(text, STANDARD_COLUMNS), 'ud')!);

/** The preset's own network, with its training shortened for the rest of the test file. */
export async function trainBriefly(
  preset: (typeof PRESET_NAMES)[number],
  trees: Tree[],
  steps: number,
  options: Partial<TrainingOptions<HiddenOrder>> = {},
) {
  Object.assign(PRESETS[preset], { steps: () => steps, batch: { sentences: 8, words: 400 } });
  const parameters = await gnn.train(trees.map(hideOrder), {
    seed: 1,
    preset: preset === 'paper' ? preset : undefined,
    ...options,
  });
  return { parameters, linearizer: await gnn.load(parameters) };
}
