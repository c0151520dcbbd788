/** Finds what is suspicious in a tree, with models that did not learn from it. */
import type { Parameters } from '../learning/model-format';
import { splitProgress, type TrainingOptions } from '../learning/training';
import { LONG_SENTENCE } from '../parsing/corpus';
import { shiftReduce } from '../parsing/transition/shift-reduce';
import type { HeadAndRelation } from '../tree/arc';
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
  readonly parser: Parameters;
}

export function trainErrorDetector(
  trees: readonly Tree[],
  { seed, onProgress }: TrainingOptions<Tree>,
): DetectorParameters {
  const [first, second, third] = splitProgress(onProgress, [2, 1, 1]);
  const attached = trees.map(withExternalTags);
  return {
    attachment: trainAttachmentModel(attached, { seed, onProgress: first }),
    cells: trainCellModel(trees, { seed, onProgress: second }),
    parser: shiftReduce.train(attached, { direction: 'backward', seed, isQuick: true, onProgress: third }),
  };
}

/** The detector skips a sentence that is longer than any learned from. */
export function loadErrorDetector(parameters: DetectorParameters): (tree: Tree) => Suspicion[] {
  const models = {
    attachment: loadAttachmentModel(parameters.attachment),
    cells: loadCellModel(parameters.cells),
  };
  const parser = shiftReduce.load(parameters.parser);
  return (tree) => {
    if (tree.words.length > LONG_SENTENCE) return [];
    const rated = new RatedTree(models, tree);
    let parses: (readonly HeadAndRelation[])[] | undefined;
    const parse = () => (parses ??= [parser.parse(withExternalTags(tree).words)]);
    return [...suspectArcs(rated, parse), ...suspectTags(rated), ...suspectFeatures(rated)];
  };
}
