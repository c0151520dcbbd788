/** Lists the sentences of a file whose order is least expected, as `stemma linearize --sort surprise` does. */
import { FIND_MARKED_ORDERS } from '../protocol/marked-orders';
import { lastResult } from '../workspace/jobs/job';
import { activeOrderTask } from '../workspace/open/predictions';
import { messageOf } from '../workspace/user-error';
import { handle, signalOf, type ServerFeature } from './session';

export const serveMarkedOrders: ServerFeature = (session) => {
  handle(session, FIND_MARKED_ORDERS, async ({ uri }, token) => {
    const file = session.workspace.file(uri);
    if (!file) return [];
    const signal = signalOf(token);
    const { treebank, document, model, language } = file;
    // The job then finds the model in the cache, and does not train it a second time.
    if ('method' in model && model.method === 'precedence') await activeOrderTask(file).wait();
    const input = { path: document.sourcePath, uri, model, language };
    return lastResult(treebank.inWorker('findMarkedOrders', input, { lane: 'requested', signal })).catch(
      messageOf,
    );
  });
  return {};
};
