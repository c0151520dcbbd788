/** The word-order models of an open file, and what they predict. Only `requestAllOrderTasks` starts any work. */
import { linearize, type Linearization } from '../../order/linearizer';
import { ORDER_METHODS, type OrderMethod } from '../../protocol/models';
import type { Tree } from '../../tree/tree';
import { changesToRetrain, stagesOf } from '../jobs/cross-fitting';
import { openOrderModel, orderModelOf, orderPlan, type NoModel, type OrderModel } from '../jobs/order-model';
import type { Block } from './document';
import type { Task } from './task';
import type { OpenFile } from './workspace';

export type OrderTask = Task<OrderModel | NoModel>;

/** The one that hovers and lenses use. */
export function activeOrderTask(file: OpenFile): OrderTask {
  if ('method' in file.model) return orderTask(file, file.model.method);
  const { path } = file.model;
  return file.treebank.task<OrderModel | NoModel>(`model ${path}`, {
    async *run() {
      yield await openOrderModel(path, file.treebank.host.log);
    },
    changesToRerun: () => Infinity,
  });
}

export function orderTask({ treebank, language }: OpenFile, method: OrderMethod): OrderTask {
  return treebank.task<OrderModel | NoModel>(`order ${method} ${language ?? ''}`, {
    title: `Learning word order (${method})`,
    method,
    async *run(run, previous) {
      const input = { plan: orderPlan(method, language), stages: stagesOf(previous?.kind === 'ready') };
      for await (const outcome of treebank.inWorker('selfTrain', input, run))
        yield await orderModelOf(outcome, { name: treebank.name, language }, treebank.host.log);
    },
    changesToRerun: (model) =>
      model.kind === 'ready' && model.treebankTrees ? changesToRetrain(model.treebankTrees) : 1,
  });
}

/** The active one first. The other methods join it, and are trained, only once there are enough trees. */
export function requestAllOrderTasks(file: OpenFile): OrderTask[] {
  const active = activeOrderTask(file);
  const model = modelOf(active);
  const isTooSmall = 'method' in file.model && (model.kind === 'none' || model.origin === 'bundled');
  const others = ORDER_METHODS.map((method) => orderTask(file, method)).filter((task) => task !== active);
  return isTooSmall ? [active] : [active, ...others.map((task) => task.request('requested'))];
}

/** The task's model, or why there is none now. */
export function modelOf({ result, state, failure, plan }: OrderTask): OrderModel | NoModel {
  if (result && (result.kind === 'ready' || state === 'done' || state === 'running')) return result;
  const name = `The ${plan.method ?? 'saved'} model`;
  const none = (label: string, detail = ''): NoModel => ({ kind: 'none', label, detail });
  if (state === 'failed') return none('no model', failure);
  return state === 'cancelled'
    ? none('training cancelled', `${name} is not trained: its training was cancelled.`)
    : none('learning word order', `${name} is still ${plan.method ? 'training' : 'loading'}.`);
}

export function activeOrderModel(file: OpenFile): OrderModel | NoModel {
  return modelOf(activeOrderTask(file));
}

/** `tree` is the block's. */
export function predictOrder(model: OrderModel, block: Block, tree: Tree): Linearization {
  return linearize(model.linearizerFor(tree, block.formerKeys), tree);
}
