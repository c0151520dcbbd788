/** The code actions that compare orders. Stemma's client opens its panel; any other gets the comparison as text. */
import { MessageType } from 'vscode-languageserver/node';
import { spearman } from '../order/measures';
import { COMPARE_LINEARIZERS, COMPARE_ORDERS, type LineParams } from '../protocol/session';
import type { Tree, WordId } from '../tree/tree';
import { spellOrder } from '../views/spell-order';
import { correlation } from '../wording/figures';
import { isolate } from '../wording/forms';
import { activeOrderTask, requestAllOrderTasks, modelOf, predictOrder } from '../workspace/open/predictions';
import { commandAt, placeOfLine, treeAt } from './places';
import { showMessage, type ServerFeature, type Session } from './session';

export const NO_TREE = 'No order is predicted until the sentence is a tree.';

const TITLES = {
  [COMPARE_ORDERS]: 'Compare predicted and attested order',
  [COMPARE_LINEARIZERS]: 'Compare the orders of all the linearizers',
};

/** How long an answer as text waits for models that are still training. */
const TRAINING_WAIT_MS = 10_000;

export const serveCompareOrders: ServerFeature = (session) => {
  session.actionSources.push((place) =>
    treeAt(place)
      ? Object.entries(TITLES).map(([id, title]) => ({ title, command: commandAt(place, id, title) }))
      : [],
  );
  for (const id of session.isStemmaClient ? [] : Object.keys(TITLES)) {
    session.commands.set(id, async (target) => {
      const message = await compareAsText(session, target, id === COMPARE_LINEARIZERS);
      showMessage(session, MessageType.Info, message);
      return message;
    });
  }
  return {};
};

export function inOrder(tree: Tree, order?: readonly WordId[]): string {
  return isolate(spellOrder(tree, order));
}

async function compareAsText(session: Session, target: LineParams, isAll: boolean): Promise<string> {
  const place = placeOfLine(session, target);
  const tree = place && treeAt(place);
  if (!place || !tree) return NO_TREE;
  const deadline = performance.now() + TRAINING_WAIT_MS;
  const active = activeOrderTask(place.file);
  await active.waitForResult(TRAINING_WAIT_MS);
  const tasks = isAll ? requestAllOrderTasks(place.file) : [active];
  await Promise.all(tasks.map((task) => task.waitForResult(Math.max(deadline - performance.now(), 0))));
  const lines = tasks.map(modelOf).map((model) => {
    if (model.kind === 'none') return model.detail;
    const { order } = predictOrder(model, place.block, tree);
    return `Predicted: ${inOrder(tree, order)}  (ρ ${correlation(spearman(order))}, ${model.label})`;
  });
  return [`Attested:  ${inOrder(tree)}`, ...lines].join('\n');
}
