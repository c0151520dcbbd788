/** Finds what is suspicious in a tree, with models that did not learn from it. */
import { splitProgress, type TrainingOptions } from '../learning/training';
import { LONG_SENTENCE } from '../parsing/corpus';
import type { Tree } from '../tree/tree';
import { suspectArcs } from './kinds/arcs';
import { suspectFeatures } from './kinds/features';
import { suspectTags } from './kinds/tags';
import {
  loadAttachmentModel,
  trainAttachmentModel,
  type AttachmentParameters,
} from './models/attachment-model';
import { loadCellModel, trainCellModel, type CellParameters } from './models/cell-model';
import { RatedTree } from './models/rated-tree';
import type { Suspicion } from './suspicion';
import { withExternalTags } from './words';

export interface DetectorParameters {
  readonly attachment: AttachmentParameters;
  readonly cells: CellParameters;
}

export function trainErrorDetector(
  trees: readonly Tree[],
  { seed, onProgress }: TrainingOptions<Tree>,
): DetectorParameters {
  const [first, second] = splitProgress(onProgress, [3, 1]);
  return {
    attachment: trainAttachmentModel(trees.map(withExternalTags), { seed, onProgress: first }),
    cells: trainCellModel(trees, { seed, onProgress: second }),
  };
}

/** The detector skips a sentence that is longer than any learned from. */
export function loadErrorDetector(parameters: DetectorParameters): (tree: Tree) => Suspicion[] {
  const models = {
    attachment: loadAttachmentModel(parameters.attachment),
    cells: loadCellModel(parameters.cells),
  };
  return (tree) => {
    if (tree.words.length > LONG_SENTENCE) return [];
    const rated = new RatedTree(models, tree);
    return [...suspectArcs(rated), ...suspectTags(rated), ...suspectFeatures(rated)];
  };
}
