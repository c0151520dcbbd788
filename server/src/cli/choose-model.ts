/** Chooses or trains the model for a command whose `--model` is optional. */
import { Option } from 'commander';
import { DEFAULT_ORDER_METHOD } from '../protocol/models';
import { STANDARD_INPUT } from '../workspace/files/treebank-paths';
import { lastResult } from '../workspace/jobs/job';
import { openOrderModel, orderModelOf, orderPlan, type OrderModel } from '../workspace/jobs/order-model';
import { selfTrain, type SelfTrained, type SelfTrainingPlan } from '../workspace/jobs/self-training';
import { languageOf, treebankSourceOf } from '../workspace/jobs/treebank-source';
import { UserError } from '../workspace/user-error';
import { warn, withProgress } from './output';
import { nameOfInput } from './read-trees';

export interface ModelOptions {
  readonly model?: string;
  readonly language?: string;
}

export function modelOption(): Option {
  return new Option(
    '--model <model>',
    'a model from "stemma train"; otherwise one is trained on the file\'s treebank',
  );
}

export function languageOption(): Option {
  return new Option('--language <code>', '"en" gives a treebank of under 50 trees the bundled English model');
}

/** Opens `--model`, or else chooses as the editor does and says which. `blocks` are those of the file at `path`. */
export async function chooseModel(
  path: string,
  blocks: readonly string[],
  options: ModelOptions,
): Promise<OrderModel> {
  if (options.model !== undefined) return openOrderModel(options.model, warn);
  const language = languageOf(path, options.language);
  const { name, outcome } = await trainOnTreebank(
    'Learning word order',
    path,
    blocks,
    orderPlan(DEFAULT_ORDER_METHOD, language),
  );
  const model = await orderModelOf(outcome, { name, language }, warn);
  if (model.kind === 'none') {
    throw new UserError(`${model.detail} Name a model with --model, or give --language en if it is English.`);
  }
  warn(model.detail);
  return model;
}

/** Trains on the treebank of the file at `path`, and gives that treebank's name with the outcome. */
export async function trainOnTreebank(
  title: string,
  path: string,
  blocks: readonly string[],
  plan: SelfTrainingPlan,
): Promise<{ name: string; outcome: SelfTrained }> {
  const files = [{ path, blocks }];
  const source =
    path === STANDARD_INPUT
      ? { key: path, name: nameOfInput(path), scheme: undefined, files }
      : treebankSourceOf(path, files);
  const outcome = await withProgress(title, (onProgress) =>
    lastResult(selfTrain({ source, plan }, { onProgress, log: warn })),
  );
  return { name: source.name, outcome };
}
