/** The job that trains a linearizer or a parser on the user's own treebank, with no set-up. */
import { FOLD_COUNT, foldOf, sentenceKey } from '../../learning/folds';
import type { Parameters } from '../../learning/model-format';
import { DEFAULT_SEED } from '../../learning/random';
import { readCorpus } from './corpus';
import { scoreFolds, type CrossFittedScore } from './cross-fitted-score';
import { runCrossFitting, type FoldMethod, type TrainingInput } from './cross-fitting';
import type { Observer } from './job';
import { isOrderMethod, orderMethod, trainMethod, type MethodName } from './methods';

interface Stage {
  readonly method: MethodName;
  readonly maxWords: number;
  /** For a parser: its cheaper settings. */
  readonly isQuick?: boolean;
}

export interface SelfTrainingPlan extends Stage {
  readonly minTrees: number;
  /** One model for each fold, or else one that learns from every sentence. */
  readonly isCrossFitted: boolean;
  /** A quicker model to use meanwhile. */
  readonly preview?: Stage;
}

export interface Trained {
  readonly kind: 'trained';
  readonly method: MethodName;
  /** Entry `fold` did not learn from that fold. There is only one if the plan is not cross-fitted. */
  readonly folds: readonly Parameters[];
  /** The keys of the trees that some fold learned from. */
  readonly keys: ReadonlySet<number>;
  readonly learnedTrees: number;
  /** Whether the treebank had more trees than that at the training. */
  readonly isSample: boolean;
  /** How many it has now. A cached model may be a few behind. */
  readonly treebankTrees: number;
  /** For a linearizer, once it is no longer the preview. */
  readonly score?: CrossFittedScore;
}

export type SelfTrained = Trained | { readonly kind: 'too-few'; readonly treebankTrees: number };

export async function* selfTrain(
  { plan, ...input }: TrainingInput & { readonly plan: SelfTrainingPlan },
  observer: Observer,
): AsyncGenerator<SelfTrained> {
  const corpus = readCorpus(input.source, plan.maxWords, observer.log);
  if (corpus.size < plan.minTrees) {
    yield { kind: 'too-few', treebankTrees: corpus.size };
    return;
  }
  const methodOf = ({ method, maxWords, isQuick }: Stage): FoldMethod<Parameters, never> => ({
    name: isQuick ? `quick ${method}` : method,
    maxWords,
    train: (trees, onProgress) =>
      trainMethod(method, trees, { seed: DEFAULT_SEED, isQuick, onProgress }, observer.log),
  });
  const { preview } = plan;
  const crossFitting = {
    final: methodOf(plan),
    preview: preview && methodOf(preview),
    foldCount: plan.isCrossFitted ? FOLD_COUNT : 1,
  } as const;
  for await (const { isPreview, folds } of runCrossFitting(corpus, crossFitting, input, observer)) {
    const { method } = isPreview && preview ? preview : plan;
    const models = folds.map(({ model }) => model);
    const isScored = isOrderMethod(method) && plan.isCrossFitted && !isPreview;
    yield {
      kind: 'trained',
      method,
      folds: models,
      score: isScored ? await scoreFolds(await orderMethod(method, observer.log), models, corpus) : undefined,
      keys: new Set(folds.flatMap(({ keys }) => [...keys])),
      learnedTrees: folds[0].keys.length,
      isSample: folds[0].keys.length < folds[0].corpusSize,
      treebankTrees: corpus.size,
    };
  }
}

/** The fold whose model did not learn from a sentence. `formerKeys` are those that it had before any edits. */
export function foldToJudge(
  { folds, keys }: Trained,
  words: readonly { readonly form: string }[],
  formerKeys: readonly number[] = [],
): number {
  const candidates = [sentenceKey(words), ...formerKeys];
  return folds.length === 1 ? 0 : foldOf(candidates.find((key) => keys.has(key)) ?? candidates[0]);
}
