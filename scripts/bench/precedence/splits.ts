import { readTrees } from '../../../server/src/cli/read-trees';
import { FOLD_COUNT, foldOf, sentenceKey } from '../../../server/src/learning/folds';
import type { Tree } from '../../../server/src/tree/tree';
import type { Treebank } from '../treebanks';

export interface Split {
  readonly learned: readonly Tree[];
  readonly judged: readonly Tree[];
}

/** In sentences. Neighbours are alike, so they are held out together. */
const RUN_LENGTH = 20;

/** A treebank with no dev file gives up a fifth of its train file for one. */
export function heldOut(treebank: Treebank, part: 'dev' | 'test'): Split {
  const train = [...readTrees([treebank.train])];
  const path = treebank[part];
  if (path !== undefined) return { learned: train, judged: [...readTrees([path])] };
  return split(train, (_, index) => Math.floor(index / RUN_LENGTH) % 5 === 2);
}

export function crossFitted(trees: readonly Tree[]): Split[] {
  return Array.from({ length: FOLD_COUNT }, (_, fold) =>
    split(trees, ({ words }) => foldOf(sentenceKey(words)) === fold),
  );
}

function split(trees: readonly Tree[], isJudged: (tree: Tree, index: number) => boolean): Split {
  return { learned: trees.filter((tree, index) => !isJudged(tree, index)), judged: trees.filter(isJudged) };
}
