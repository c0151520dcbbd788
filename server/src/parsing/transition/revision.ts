/**
 * Reverse revision (Attardi and Dell'Orletta 2009): a second parser reads the other way, and sees the tree of a
 * first. With the second going backward it is their Rev2, and going forward their Rev3.
 */
import * as z from 'zod/mini';
import { crossFit, FOLD_COUNT } from '../../learning/folds';
import { nestArrays, nestedParameters, readChecked } from '../../learning/model-format';
import { splitProgress } from '../../learning/training';
import { inEitherDirection } from '../mirror';
import { hasConjunctions, readFeatureModel } from './feature-model';
import { FEATURE_MODELS } from './feature-models';
import { loadForward, shiftReduce, trainForward } from './shift-reduce';

const GUIDE_FEATURES = `
PDEP -1 0 1
PLOC -1 0 1
PHLEMMA -1 0
PHPOS -1 0
PHDEP -1 0
PARC(-1,0) PARC(0,1) PARC(-2,0) PARC(-3,0)
`;
const GUIDE_CONJUNCTIONS = `
PARC(-1,0)&UPOS(-1)&UPOS(0) PARC(-1,0)&PDEP(-1) PARC(-1,0)&PDEP(0) PARC(-1,0)&PARC(0,1) PARC(-1,0)&PARC(0,2)
PARC(-1,0)&PLOC(-1)&PLOC(0) PARC(-1,0)&DISTANCE(-1,0) PARC(-1,0)&PARC(0,1)&PLOC(1)&UPOS(1) PARC(-2,0)&PDEP(-2)
PARC(-2,0)&PDEP(0) PDEP(-1)&PDEP(0) PDEP(0)&PDEP(1) PDEP(-1)&TAG(-1) PDEP(0)&TAG(0) PLOC(0)&PHPOS(0)&TAG(-1)
PLOC(-1)&PHPOS(-1)&TAG(0)
`;

const FIRST = 'first';
const settingsSchema = z.object({ first: z.unknown() });

export const revision = inEitherDirection({
  train(trees, options) {
    const { featureModel = FEATURE_MODELS.default } = options;
    const conjunctions = hasConjunctions(readFeatureModel(featureModel)) ? GUIDE_CONJUNCTIONS : '';
    const revisingModel = `${featureModel}\n${GUIDE_FEATURES}${conjunctions}`;
    // With the guide's features it may have too many, which should show before the first parsers are trained.
    readFeatureModel(revisingModel);
    const stages = splitProgress(options.onProgress, [...new Array<number>(FOLD_COUNT).fill(1), 1.5, 4]);
    const firstOptions = { ...options, learner: 'maxent', direction: 'backward', isQuick: true } as const;

    // The second parser must meet the mistakes that the first makes on sentences that it has not seen.
    const parserFor = crossFit(trees, (others, fold) =>
      shiftReduce.load(shiftReduce.train(others, { ...firstOptions, onProgress: stages[fold] })),
    );
    const first = shiftReduce.train(trees, { ...firstOptions, onProgress: stages[FOLD_COUNT] });
    const second = trainForward(
      trees,
      { ...options, featureModel: revisingModel, onProgress: stages[FOLD_COUNT + 1] },
      ({ words }) => parserFor(words).parse(words),
    );
    return {
      settings: { ...second.settings, first: first.settings },
      arrays: { ...second.arrays, ...nestArrays(FIRST, first) },
    };
  },

  load(parameters) {
    const settings = readChecked(settingsSchema, parameters.settings);
    const first = shiftReduce.load(nestedParameters(parameters, FIRST, settings.first));
    return loadForward(parameters, (words) => first.parse(words));
  },
});
