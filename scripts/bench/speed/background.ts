/** What the server's background work costs: with many treebanks, on reopening, unasked, interrupted and at exit. */
import { fork, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { FILE_STATUS, TRAIN, TRAINING_REPORT } from '../../../server/src/protocol/models';
import { REVIEW_QUEUE, START_REVIEW } from '../../../server/src/protocol/review';
import { connectTo, type Client, type OpenDocument } from '../../lsp-client';
import { STEMMA } from '../../project';
import { NO_REVIEW } from './server';

/** Since the server started, as it reports itself. */
export interface Usage {
  readonly cpuSeconds: number;
  readonly peakMegabytes: number;
  readonly workersStarted: number;
  readonly mostWorkers: number;
}

const REPORT_USAGE = `
let [workersStarted, workers, mostWorkers] = [0, 0, 0];
process.on('worker', (worker) => {
  workersStarted++;
  mostWorkers = Math.max(mostWorkers, ++workers);
  worker.once('exit', () => workers--);
});
process.on('message', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const [cpuSeconds, peakMegabytes] = [(userCPUTime + systemCPUTime) / 1e6, (maxRSS * 1024) / 1e6];
  process.send({ cpuSeconds, peakMegabytes, workersStarted, mostWorkers });
});`;

/** Longer than the server waits before a review, and than an idle worker lives. */
const IDLE_MS = 6000;
const IDLE_CPU_SECONDS = 0.05;
const POLL_MS = 100;

/** Opens each text as a treebank of its own, lets all unasked work end, and closes them. */
export function measureOpening(
  scratch: string,
  texts: readonly string[],
): Promise<{ open: Usage; closed: Usage }> {
  return withServer(newFolder(scratch), {}, async (client) => {
    const documents = texts.map((text) => openIn(client, newFolder(scratch), text));
    const open = await usageWhenIdle(client);
    for (const document of documents) document.close();
    return { open, closed: await usageWhenIdle(client) };
  });
}

/** The CPU seconds of a first opening, and of a second in another server after the first sentence was deleted. */
export async function measureReopening(
  scratch: string,
  text: string,
): Promise<{ first: number; second: number }> {
  const [cache, folder] = [newFolder(scratch), newFolder(scratch)];
  const open = (current: string): Promise<number> =>
    withServer(cache, {}, async (client) => {
      openIn(client, folder, current);
      return (await usageWhenIdle(client)).cpuSeconds;
    });
  return { first: await open(text), second: await open(text.slice(text.indexOf('\n\n') + 2)) };
}

/** The CPU seconds of a whole review, and of the rest of one whose server was killed after two folds of three. */
export async function measureInterruption(
  scratch: string,
  text: string,
): Promise<{ whole: number; rest: number }> {
  const folder = newFolder(scratch);
  const review = (cache: string, killedAfterFolds = Infinity): Promise<number> =>
    withServer(cache, { ...NO_REVIEW, method: 'avg' }, async (client) => {
      const { uri } = openIn(client, folder, text);
      await client.when(FILE_STATUS, ({ isTraining }) => !isTraining);
      const entries = (): number =>
        readdirSync(cache, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.cache'))
          .length;
      const [before, lastEntry] = [await usageOf(client), entries() + killedAfterFolds];
      client.notify(START_REVIEW, { uri });
      while (entries() < lastEntry && (await client.request(REVIEW_QUEUE, { uri }))?.isRunning)
        await pause(POLL_MS);
      return (await usageOf(client)).cpuSeconds - before.cpuSeconds;
    });
  const cache = newFolder(scratch);
  await review(cache, 2);
  return { rest: await review(cache), whole: await review(newFolder(scratch)) };
}

/** The seconds from `shutdown` to the end of the process, while two trainings and a review run. */
export function timeShutdown(scratch: string, text: string): Promise<number> {
  return withServer(newFolder(scratch), {}, async (client) => {
    const { uri } = openIn(client, newFolder(scratch), text);
    client.request(TRAIN, { uri, method: 'gnn' }).catch(() => undefined);
    client.notify(START_REVIEW, { uri });
    await client.when(TRAINING_REPORT, ({ method, fraction }) => method === 'gnn' && fraction > 0);
    const [asked, exited] = [performance.now(), once(client.server, 'exit')];
    await client.connection.sendRequest('shutdown');
    client.send('exit', undefined);
    await exited;
    return (performance.now() - asked) / 1000;
  });
}

async function withServer<Result>(
  cache: string,
  settings: Record<string, unknown>,
  use: (client: Client) => Promise<Result>,
): Promise<Result> {
  const server = fork(STEMMA, ['lsp', '--stdio'], {
    env: { ...process.env, XDG_CACHE_HOME: cache },
    execArgv: ['--import', `data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`],
    silent: true,
  }) as ChildProcessWithoutNullStreams;
  try {
    return await use(await connectTo(server, { isStemmaClient: true, settings }));
  } finally {
    server.kill('SIGKILL');
  }
}

function newFolder(scratch: string): string {
  return mkdtempSync(join(scratch, 'background-'));
}

function openIn(client: Client, folder: string, text: string): OpenDocument {
  const path = join(folder, 'treebank.conllu');
  writeFileSync(path, text);
  return client.open(pathToFileURL(path).href, text);
}

async function usageOf({ server }: Client): Promise<Usage> {
  server.send('usage');
  return (await once(server, 'message'))[0] as Usage;
}

async function usageWhenIdle(client: Client): Promise<Usage> {
  for (let before = await usageOf(client); ;) {
    await pause(IDLE_MS);
    const now = await usageOf(client);
    if (now.cpuSeconds - before.cpuSeconds < IDLE_CPU_SECONDS) return now;
    before = now;
  }
}
