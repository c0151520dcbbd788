/** Every method of learning, by the name that commands, settings and model files use. */
import type { Parameters } from '../../learning/model-format';
import { average } from '../../order/average';
import { hideOrder } from '../../order/hide-order';
import type { Method } from '../../order/linearizer';
import { precedence } from '../../order/precedence/precedence';
import { isParserMethod, PARSER_METHOD_NAMES, PARSER_METHODS } from '../../parsing/methods';
import type { ParserOptions } from '../../parsing/parser';
import { ORDER_METHODS, type OrderMethod } from '../../protocol/models';
import type { Tree } from '../../tree/tree';
import type { Observer } from './job';

export const METHOD_NAMES = [...ORDER_METHODS, ...PARSER_METHOD_NAMES] as const;
export type MethodName = (typeof METHOD_NAMES)[number];

export function isOrderMethod(name: string): name is OrderMethod {
  return ORDER_METHODS.some((method) => method === name);
}

export async function orderMethod(name: OrderMethod, log: Observer['log']): Promise<Method> {
  // TensorFlow.js is large, so it loads only for a model that needs it.
  if (name === 'gnn') return (await import('./tensorflow')).loadGnn(log);
  return { avg: average, precedence }[name];
}

export async function trainMethod(
  name: MethodName,
  trees: Iterable<Tree>,
  options: ParserOptions,
  log: Observer['log'],
): Promise<Parameters> {
  if (isParserMethod(name)) return PARSER_METHODS[name].train([...trees], options);
  const method = await orderMethod(name, log);
  return method.train(Array.from(trees, hideOrder), { ...options, dev: options.dev?.map(hideOrder) });
}
