/** A limit on work that cannot look at the clock itself, such as a user's regular expression. */
import { createContext, Script } from 'node:vm';

/** Each timed run starts a thread that watches it, so one run takes many items. */
const BATCH_ITEMS = 256;
/** No item is started later than this into a run, so that each has the whole limit. */
const LAST_START_MS = 100;

/** Like `map`, but an item that takes longer than the limit is stopped, and `onTimeout` gives its result or throws. */
export function* mapWithTimeLimit<Item, Result>(
  items: Iterable<Item>,
  limitMs: number,
  work: (item: Item) => Result,
  onTimeout: (item: Item) => Result,
): Generator<Result> {
  const script = new Script('run()');
  const context = createContext();
  for (const batch of batchesOf(items)) {
    for (let done = 0; done < batch.length;) {
      const results: Result[] = [];
      context.run = () => {
        const lastStart = performance.now() + LAST_START_MS;
        do results.push(work(batch[done + results.length]));
        while (done + results.length < batch.length && performance.now() < lastStart);
      };
      try {
        script.runInContext(context, { timeout: limitMs + LAST_START_MS, displayErrors: false });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
        if (done + results.length < batch.length) results.push(onTimeout(batch[done + results.length]));
      }
      done += results.length;
      yield* results;
    }
  }
}

function* batchesOf<Item>(items: Iterable<Item>): Generator<Item[]> {
  let batch: Item[] = [];
  for (const item of items) {
    if (batch.push(item) < BATCH_ITEMS) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}
