/** The word-order models of an open file, and what they predict. Asking for a model starts its training. */
import { linearize, type Linearization } from '../../order/linearizer';
import { ORDER_METHODS, type OrderMethod } from '../../protocol/models';
import type { Tree } from '../../tree/tree';
import { openOrderModel, orderModelOf, orderPlan, type NoModel, type OrderModel } from '../jobs/order-model';
import { changesToRetrain } from '../jobs/self-training';
import type { Block } from './document';
import type { Study } from './study';
import type { OpenFile } from './workspace';

export interface OrderResult {
  readonly model: OrderModel | NoModel;
  readonly changesToRedo: number;
}

/** The one that speaks in hovers and lenses: the saved model if a setting names one, or else the self-trained. */
export function activeOrderStudy(file: OpenFile): Study<OrderResult> {
  const { model: path, method } = file.settings;
  if (path === undefined) return orderStudy(file, method);
  return file.treebank.study(`model ${path}`, {
    async *run() {
      yield { model: await openOrderModel(path, file.treebank.host.log), changesToRedo: Infinity };
    },
    changesToRedo: (result) => result.changesToRedo,
  });
}

export function orderStudy({ treebank, language }: OpenFile, method: OrderMethod): Study<OrderResult> {
  return treebank.study(`order ${method} ${language ?? ''}`, {
    title: `Learning word order (${method})`,
    method,
    async *run(run) {
      const input = { source: treebank.source(), plan: orderPlan(method), cache: treebank.cache(run) };
      for await (const outcome of treebank.inWorker('selfTrain', input, run)) {
        const model = await orderModelOf(outcome, { name: treebank.name, language }, treebank.host.log);
        yield {
          model,
          changesToRedo: outcome.kind === 'trained' ? changesToRetrain(outcome.treebankTrees) : 1,
        };
      }
    },
    changesToRedo: (result) => result.changesToRedo,
  });
}

/** The active one first. The other methods join it only once there are enough trees to train them on. */
export function allOrderStudies(file: OpenFile): Study<OrderResult>[] {
  const active = activeOrderStudy(file);
  const model = modelOf(active);
  const isTooSmall =
    file.settings.model === undefined && (model.kind === 'none' || model.origin === 'bundled');
  return isTooSmall
    ? [active]
    : [...new Set([active, ...ORDER_METHODS.map((method) => orderStudy(file, method))])];
}

/** The study's model, or why there is none now. */
export function modelOf({ result, state, failure, plan }: Study<OrderResult>): OrderModel | NoModel {
  if (result && (result.model.kind === 'ready' || state === 'done' || state === 'running'))
    return result.model;
  const name = `The ${plan.method ?? 'saved'} model`;
  if (state === 'failed') return { kind: 'none', label: 'no model', detail: failure ?? '' };
  return state === 'cancelled'
    ? {
        kind: 'none',
        label: 'training cancelled',
        detail: `${name} is not trained: its training was cancelled.`,
      }
    : {
        kind: 'none',
        label: 'learning word order',
        detail: `${name} is still ${plan.method ? 'training' : 'loading'}.`,
      };
}

export function activeOrderModel(file: OpenFile): OrderModel | NoModel {
  return modelOf(activeOrderStudy(file));
}

/** `tree` is the block's. */
export function predictOrder(model: OrderModel, block: Block, tree: Tree): Linearization {
  return linearize(model.linearizerFor(tree, block.formerKeys), tree);
}
