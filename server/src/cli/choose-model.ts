/** The word-order model of `linearize` and `evaluate`. */
import { Option } from 'commander';
import { DEFAULT_ORDER_METHOD } from '../protocol/models';
import { lastResult } from '../workspace/job';
import { openOrderModel, orderModelOf, orderPlan, type OrderModel } from '../workspace/order-model';
import { selfTrain } from '../workspace/self-training';
import { STANDARD_INPUT } from '../workspace/treebank-paths';
import { languageOf, treebankSourceOf } from '../workspace/treebank-source';
import { UserError } from '../workspace/user-error';
import { warn, withProgress } from './output';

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

/** With no model named, chooses as the editor does, and says which. `blocks` are the file's. */
export async function chooseModel(
  path: string,
  blocks: readonly string[],
  options: ModelOptions,
): Promise<OrderModel> {
  if (options.model !== undefined) return openOrderModel(options.model, warn);
  const files = [{ path, blocks }];
  const source =
    path === STANDARD_INPUT
      ? { key: path, name: 'the input', scheme: undefined, files }
      : treebankSourceOf(path, files);
  const outcome = await withProgress('Learning word order', (onProgress) =>
    lastResult(
      selfTrain(
        { source, plan: { ...orderPlan(DEFAULT_ORDER_METHOD), quick: undefined } },
        { onProgress, log: warn },
      ),
    ),
  );
  const model = await orderModelOf(
    outcome,
    { name: source.name, language: languageOf(path, options.language) },
    warn,
  );
  if (model.kind === 'none') {
    throw new UserError(`${model.detail} Name a model with --model, or give --language en if it is English.`);
  }
  warn(model.detail);
  return model;
}
