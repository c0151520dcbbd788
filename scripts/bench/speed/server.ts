/** The language server as an editor feels it: opening, typing, and the memory that both take. */
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { Position } from '../../../server/src/protocol/editing';
import { FILE_STATUS, type FileStatus } from '../../../server/src/protocol/models';
import { REVIEW_QUEUE, START_REVIEW, type ReviewQueue } from '../../../server/src/protocol/review';
import { VISIBLE_LINES } from '../../../server/src/protocol/session';
import { connectTo, type Client, type OpenDocument } from '../../lsp-client';
import { STEMMA } from '../../project';
import { quantile } from './quantile';

export interface EditorTimes {
  readonly openingMs: number;
  /** The 95th percentiles, from a keystroke until both its diagnostics and a hover have come. */
  readonly atFirstMs: number;
  readonly whileTrainingMs: number;
  readonly keystrokeMs: number;
  readonly megabytes: number;
}

export interface ReviewTimes {
  readonly firstSeconds: number;
  readonly seconds: number;
  readonly keystrokeMs: number;
  /** Sampled four times a second. */
  readonly peakMegabytes: number;
}

const KEYSTROKES = 200;
/** A fast typist's pace. */
const KEYSTROKE_GAP_MS = 40;
const LINES_A_SCREEN = 50;
const BREATH_MS = 1000;
const IDLE_MS = 3000;
const POLL_MS = 250;

/** The review would otherwise start by itself after the training. It is timed apart. */
export const NO_REVIEW = { rules: { 'suspicious-arc': 'off' } };

/** With `reportsLines` the client is Stemma's own, and otherwise a plain one. */
export async function timeEditing(
  scratch: string,
  text: string,
  reportsLines: boolean,
): Promise<EditorTimes> {
  const { client, uri } = await startOn(scratch, text, reportsLines);
  try {
    const opened = performance.now();
    const document = client.open(uri, text);
    await document.diagnostics();
    const openingMs = performance.now() - opened;
    const cursor = placeCursor(client, document, reportsLines);
    const atFirstMs = await timeTyping(client, document, cursor);
    // The rest of the file’s diagnostics wait for a pause, and are sent with every keystroke after it.
    await pause(BREATH_MS);
    const whileTrainingMs = await timeTyping(client, document, cursor);
    await untilIdle(client);
    const keystrokeMs = await timeTyping(client, document, cursor);
    return { openingMs, atFirstMs, whileTrainingMs, keystrokeMs, megabytes: megabytesOf(client) };
  } finally {
    client.server.kill();
  }
}

/** The review is asked for as soon as the training has ended. */
export async function timeReview(scratch: string, text: string): Promise<ReviewTimes> {
  const { client, uri } = await startOn(scratch, text, true);
  let peakMegabytes = 0;
  const waitUntil = async (holds: () => boolean | Promise<boolean>): Promise<number> => {
    do {
      await pause(POLL_MS);
      peakMegabytes = Math.max(peakMegabytes, megabytesOf(client));
    } while (!(await holds()));
    return performance.now() / 1000;
  };
  const queue = (): Promise<ReviewQueue | null> => client.request(REVIEW_QUEUE, { uri });
  try {
    const document = client.open(uri, text);
    const trained = await waitUntil(() => client.all(FILE_STATUS).at(-1)?.isTraining === false);
    client.notify(START_REVIEW, { uri });
    const first = await waitUntil(async () =>
      queue().then((now) => !now?.isRunning || now.findings.length > 0),
    );
    const keystrokeMs = await timeTyping(client, document, placeCursor(client, document, true));
    const last = await waitUntil(async () => !(await queue())?.isRunning);
    return { firstSeconds: first - trained, seconds: last - trained, keystrokeMs, peakMegabytes };
  } finally {
    client.server.kill();
  }
}

/** Opens a few sentences beside a closed file of any size. */
export async function timeSelfTraining(
  path: string,
  text: string,
  cache: string,
): Promise<{ seconds: number; status: FileStatus }> {
  const client = await start(cache, true);
  try {
    const opened = performance.now();
    client.open(pathToFileURL(path).href, text);
    const status = await client.when(FILE_STATUS, ({ isTraining }) => !isTraining);
    return { seconds: (performance.now() - opened) / 1000, status };
  } finally {
    client.server.kill();
  }
}

export async function startOn(
  scratch: string,
  text: string,
  isStemmaClient: boolean,
): Promise<{ client: Client; uri: string }> {
  const folder = mkdtempSync(join(scratch, 'editing-'));
  const path = join(folder, 'treebank.conllu');
  writeFileSync(path, text);
  return { client: await start(folder, isStemmaClient), uri: pathToFileURL(path).href };
}

function start(cache: string, isStemmaClient: boolean): Promise<Client> {
  const env = { ...process.env, XDG_CACHE_HOME: cache };
  return connectTo(spawn(process.execPath, [STEMMA, 'lsp', '--stdio'], { env }), {
    isStemmaClient,
    settings: NO_REVIEW,
  });
}

/** A plain client is told nothing of training, so this waits until the server has used no CPU for a while. */
async function untilIdle(client: Client): Promise<void> {
  for (;;) {
    const before = processField(client, 'time');
    await pause(IDLE_MS);
    if (processField(client, 'time') === before) return;
  }
}

/** At the start of a form in the middle of the file. */
function placeCursor(client: Client, { uri, text }: OpenDocument, reportsLines: boolean): Position {
  const wordLines = text
    .split('\n')
    .flatMap((line, index) => (/^\d+\t/.test(line) ? [{ index, form: line.indexOf('\t') + 1 }] : []));
  const { index: line, form: character } = wordLines[wordLines.length >> 1];
  if (reportsLines)
    client.notify(VISIBLE_LINES, {
      uri,
      ranges: [{ first: line - LINES_A_SCREEN / 2, last: line + LINES_A_SCREEN / 2 }],
    });
  return { line, character };
}

/** Types a letter into a form and takes it out again, over and over. */
async function timeTyping(
  client: Client,
  document: OpenDocument,
  { line, character }: Position,
): Promise<number> {
  const times: number[] = [];
  for (let stroke = 0; stroke < KEYSTROKES; stroke++) {
    const range = { start: { line, character }, end: { line, character: character + (stroke % 2) } };
    const typed = performance.now();
    document.sendEdits([{ range, newText: stroke % 2 === 0 ? 'x' : '' }]);
    await Promise.all([document.diagnostics(), document.hover(line)]);
    times.push(performance.now() - typed);
    client.forget('textDocument/publishDiagnostics');
    await pause(KEYSTROKE_GAP_MS);
  }
  return quantile(times, 0.95);
}

function megabytesOf(client: Client): number {
  return (Number(processField(client, 'rss')) * 1024) / 1e6;
}

function processField({ server }: Client, field: string): string {
  return execFileSync('ps', ['-o', `${field}=`, '-p', String(server.pid)], { encoding: 'utf8' });
}
