/** Runs elkjs in a worker, so that a large poset never holds up the other views. */
import Elk, { type ELK } from 'elkjs/lib/elk-api';
import type { LayOut } from '../../server/src/drawing/poset';

let engine: Promise<ELK> | undefined;

export const layOut: LayOut = async (graph) => (await (engine ??= start())).layout(graph);

/** A webview's worker loads only from a blob. */
async function start(): Promise<ELK> {
  const source = await (await fetch(document.body.dataset.layoutWorker ?? '')).blob();
  return new Elk({ workerFactory: () => new Worker(URL.createObjectURL(source)), algorithms: ['layered'] });
}
