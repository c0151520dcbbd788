/** Which word-order model a treebank uses. The editor and the command choose in the same way. */
import { basename, join } from 'node:path';
import { FOLD_COUNT } from '../../learning/folds';
import { ModelError } from '../../learning/model-format';
import type { Linearizer } from '../../order/linearizer';
import { ORDER_METHODS, type OrderMethod } from '../../protocol/models';
import type { Tree } from '../../tree/tree';
import { correlation, counted, grouped } from '../../wording/figures';
import { openModel } from '../files/saved-model';
import type { CrossFittedScore } from './cross-fitted-score';
import type { Observer } from './job';
import { isOrderMethod, orderMethod } from './methods';
import { foldToJudge, type SelfTrained, type SelfTrainingPlan } from './self-training';

export interface OrderModel {
  readonly kind: 'ready';
  readonly method: OrderMethod;
  readonly origin: 'self-trained' | 'bundled' | 'saved';
  /** A few words. */
  readonly label: string;
  /** Whole sentences on what it learned from. */
  readonly detail: string;
  /** How many trees the treebank had when it was self-trained. */
  readonly treebankTrees?: number;
  /** `formerKeys` are a block's, for a sentence that has been edited since the training. */
  readonly linearizerFor: (tree: Tree, formerKeys?: readonly number[]) => Linearizer;
}

export interface NoModel {
  readonly kind: 'none';
  readonly label: string;
  /** Whole sentences on why there is none. */
  readonly detail: string;
}

/** Below this, a treebank's own model says too little to show. */
const MIN_TREES = 10;
/** Below this, the bundled model does better on English than the treebank's own. */
const MIN_ENGLISH_TREES = 50;

/** Each is about a minute's training for the three folds, or for `gnn` a few. */
const MAX_WORDS: Readonly<Record<OrderMethod, number>> = { precedence: 150_000, gnn: 60_000, avg: 60_000 };
const PREVIEW_WORDS = 8_000;

const BUNDLED_MODEL = join(__dirname, '../server/models/en_ewt.stemma');

function minTreesFor(language: string | undefined): number {
  return language === 'en' ? MIN_ENGLISH_TREES : MIN_TREES;
}

/** `orderModelOf` must be given the same language. */
export function orderPlan(method: OrderMethod, language?: string): SelfTrainingPlan {
  const preview = method === 'precedence' ? { method, maxWords: PREVIEW_WORDS } : undefined;
  return {
    method,
    maxWords: MAX_WORDS[method],
    minTrees: minTreesFor(language),
    isCrossFitted: true,
    preview,
  };
}

export async function orderModelOf(
  outcome: SelfTrained,
  { name, language }: { readonly name: string; readonly language: string | undefined },
  log: Observer['log'],
): Promise<OrderModel | NoModel> {
  if (outcome.kind === 'too-few') {
    const needed = minTreesFor(language) - outcome.treebankTrees;
    const has = `${name} has ${counted(outcome.treebankTrees, 'tree')}`;
    const detail = `${has}, and needs ${needed} more before its word order can be learned.`;
    if (language !== 'en') return { kind: 'none', label: `${counted(needed, 'more tree')} needed`, detail };
    const bundled = await openOrderModel(BUNDLED_MODEL, log, 'bundled');
    return { ...bundled, detail: `${bundled.detail} ${detail}` };
  }
  const { method, learnedTrees, isSample, treebankTrees, score } = outcome;
  if (!isOrderMethod(method)) throw new Error(`${method} does not order words`);
  const implementation = await orderMethod(method, log);
  const folds = await Promise.all(outcome.folds.map(async (fold) => implementation.load(fold)));
  const trees = counted(learnedTrees, 'tree');
  const learnedFrom = isSample
    ? `a sample of ${trees} from the ${grouped(treebankTrees)} of ${name}`
    : learnedTrees === treebankTrees
      ? `the ${trees} of ${name}`
      : `the ${trees} that ${name} had then (it now has ${grouped(treebankTrees)})`;
  return {
    kind: 'ready',
    method,
    origin: 'self-trained',
    label: `${method} · ${isSample ? 'sample of ' : ''}${trees}${score ? ` · ρ ${correlation(score.spearman)}` : ''}`,
    detail:
      `The ${method} model, self-trained on ${learnedFrom} in ${FOLD_COUNT} folds, ` +
      `so that no sentence is judged by a model that learned from it.${score ? ` ${describeScore(score)}` : ''}`,
    treebankTrees,
    linearizerFor: ({ words }, formerKeys) => folds[foldToJudge(outcome, words, formerKeys)],
  };
}

function describeScore({ spearman, sentences }: CrossFittedScore): string {
  return `Judged so, it orders ${counted(sentences, 'sentence')} with a mean ρ of ${correlation(spearman)} (1 is the attested order, and 0 is chance).`;
}

export function openOrderModel(
  path: string,
  log: Observer['log'],
  origin: 'saved' | 'bundled' = 'saved',
): Promise<OrderModel> {
  return openModel(path, async (model): Promise<OrderModel> => {
    const { method, learnedFrom } = model;
    if (!isOrderMethod(method)) {
      throw new ModelError(
        `is of the method "${method}", not of one for word order (${ORDER_METHODS.join(', ')})`,
      );
    }
    const linearizer = await (await orderMethod(method, log)).load(model);
    const title = origin === 'bundled' ? 'bundled English model' : `saved model ${basename(path)}`;
    return {
      kind: 'ready',
      method,
      origin,
      label: `${method} · ${origin === 'bundled' ? 'bundled English' : basename(path)}`,
      detail:
        `The ${title} (${method}), trained on ${counted(learnedFrom.trees, 'tree')} of ${learnedFrom.name}. ` +
        'It may have learned from the sentences that it judges.',
      linearizerFor: () => linearizer,
    };
  });
}
