/** The word-order models of an open file, and what they predict. Only `requestAllOrderTasks` starts any work. */
import { linearize, type Linearization } from '../../order/linearizer';
import { ORDER_METHODS, type OrderMethod } from '../../protocol/models';
import type { Tree } from '../../tree/tree';
import { changesToRetrain } from '../jobs/cross-fitting';
import { openOrderModel, orderModelOf, orderPlan, type NoModel, type OrderModel } from '../jobs/order-model';
import type { Block } from './document';
import type { Task } from './task';
import type { OpenFile } from './workspace';

export interface OrderResult {
  readonly model: OrderModel | NoModel;
  readonly changesToRerun: number;
}

/** The one that hovers and lenses use. */
export function activeOrderTask(file: OpenFile): Task<OrderResult> {
  if ('method' in file.model) return orderTask(file, file.model.method);
  const { path } = file.model;
  return file.treebank.task(`model ${path}`, {
    async *run() {
      yield { model: await openOrderModel(path, file.treebank.host.log), changesToRerun: Infinity };
    },
    changesToRerun: (result) => result.changesToRerun,
  });
}

export function orderTask({ treebank, language }: OpenFile, method: OrderMethod): Task<OrderResult> {
  return treebank.task(`order ${method} ${language ?? ''}`, {
    title: `Learning word order (${method})`,
    method,
    async *run(run, previous) {
      const stages =
        previous?.model.kind === 'ready' ? (['final'] as const) : (['preview', 'final'] as const);
      const input = {
        source: treebank.source(),
        plan: orderPlan(method),
        cache: treebank.cache(run),
        stages,
      };
      for await (const outcome of treebank.inWorker('selfTrain', input, run)) {
        const model = await orderModelOf(outcome, { name: treebank.name, language }, treebank.host.log);
        yield {
          model,
          changesToRerun: outcome.kind === 'trained' ? changesToRetrain(outcome.treebankTrees) : 1,
        };
      }
    },
    changesToRerun: (result) => result.changesToRerun,
  });
}

/** The active one first. The other methods join it, and are trained, only once there are enough trees. */
export function requestAllOrderTasks(file: OpenFile): Task<OrderResult>[] {
  const active = activeOrderTask(file);
  const model = modelOf(active);
  const isTooSmall = 'method' in file.model && (model.kind === 'none' || model.origin === 'bundled');
  const others = ORDER_METHODS.map((method) => orderTask(file, method)).filter((task) => task !== active);
  return isTooSmall ? [active] : [active, ...others.map((task) => task.request('requested'))];
}

/** The task's model, or why there is none now. */
export function modelOf({ result, state, failure, plan }: Task<OrderResult>): OrderModel | NoModel {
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
  return modelOf(activeOrderTask(file));
}

/** `tree` is the block's. */
export function predictOrder(model: OrderModel, block: Block, tree: Tree): Linearization {
  return linearize(model.linearizerFor(tree, block.formerKeys), tree);
}
