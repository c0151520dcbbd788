/** A request in the Search view, from when the client sends it to the server until the results are back. */
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { CANCEL_TRAINING } from '../../../server/src/protocol/models';
import { EARLY_RESULTS, MATCHES_A_PAGE, RUN_SEARCH } from '../../../server/src/protocol/search';
import { decimal, grouped } from '../../../server/src/wording/figures';
import type { Client } from '../../lsp-client';
import { median } from '../speed/quantile';
import { startOn } from '../speed/server';

/** In milliseconds. The CPU time is that of all the server's threads. */
interface Moment {
  readonly wall: number;
  readonly cpu: number;
}

interface SearchTimes {
  readonly count: number;
  readonly firstResults: Moment;
  readonly wholeCount: Moment;
}

const RUNS = 5;
/** The first search reads the treebank into graphs, which the later ones reuse. */
const FIRST_REQUEST = 'pattern { X [upos=NOUN] }';
/** Linux counts CPU time in hundredths of a second. */
const MS_A_TICK = 10;
/** The server is idle once it has used no CPU for so long. */
const IDLE_MS = 3000;

/** A table with a row for each request. Each run follows that of another request. */
export async function timeSearchView(
  scratch: string,
  text: string,
  requests: readonly string[],
): Promise<string[][]> {
  const { client, uri } = await startOn(scratch, text, true);
  try {
    await client.open(uri, text).diagnostics();
    client.notify(CANCEL_TRAINING, null);
    for (let cpu = -1; cpu !== now(client).cpu;) {
      cpu = now(client).cpu;
      await pause(IDLE_MS);
    }
    const first = await timeSearch(client, uri, FIRST_REQUEST);
    const runs = requests.map((): SearchTimes[] => []);
    for (let run = 0; run < RUNS; run++)
      for (const [index, request] of requests.entries())
        runs[index].push(await timeSearch(client, uri, request));
    return [
      ['in the editor', 'matches', 'first results, ms', 'CPU ms', 'count, ms', 'CPU ms'],
      rowOf('the first search of all', [first]),
      ...requests.map((request, index) => rowOf(request, runs[index])),
    ];
  } finally {
    client.server.kill();
  }
}

async function timeSearch(client: Client, uri: string, request: string): Promise<SearchTimes> {
  client.forget(EARLY_RESULTS.method);
  const start = now(client);
  const elapsed = (): Moment => {
    const { wall, cpu } = now(client);
    return { wall: wall - start.wall, cpu: cpu - start.cpu };
  };
  const early = client.when(EARLY_RESULTS, ({ results }) => results.matches.length > 0).then(elapsed);
  const search = client.request(RUN_SEARCH, { uri, query: { request }, listed: MATCHES_A_PAGE, id: 0 });
  const firstResults = await Promise.race([early, search.then(elapsed)]);
  const outcome = await search;
  if (!outcome || !('matches' in outcome)) throw new Error(`${request} could not run.`);
  return { count: outcome.count, firstResults, wholeCount: elapsed() };
}

function now({ server }: Client): Moment {
  const [user, system] = readFileSync(`/proc/${server.pid ?? 0}/stat`, 'utf8')
    .split(' ')
    .slice(13, 15);
  return { wall: performance.now(), cpu: MS_A_TICK * (Number(user) + Number(system)) };
}

function rowOf(name: string, runs: readonly SearchTimes[]): string[] {
  const medians = (['firstResults', 'wholeCount'] as const).flatMap((moment) =>
    (['wall', 'cpu'] as const).map((clock) => decimal(median(runs.map((run) => run[moment][clock])), 0)),
  );
  return [name, grouped(runs[0].count), ...medians];
}
