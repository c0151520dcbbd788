/** Stemma's only use of the network. It asks for five files by their fixed names, and sends nothing else. */
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, UserError } from '../user-error';
import { withDiskErrors, writeAtomically } from './disk';
import {
  DATA_FILES,
  downloadedDataPath,
  tableIn,
  usableLanguagesIn,
  type LanguageDataFile,
} from './language-data';

const TIME_LIMIT_MINUTES = 5;
/** The largest file has under 2 MB. */
const MAX_FILE_MEGABYTES = 50;

const CAUSES: Readonly<Partial<Record<string, string>>> = {
  EAI_AGAIN: 'the server cannot be found. Is this computer online?',
  ENOTFOUND: 'the server cannot be found. Is this computer online?',
  ECONNREFUSED: 'the server refuses the connection.',
  ECONNRESET: 'the connection broke before the end.',
  UND_ERR_SOCKET: 'the connection broke before the end.',
  UND_ERR_RES_CONTENT_LENGTH_MISMATCH: 'the connection broke before the end.',
  UND_ERR_CONNECT_TIMEOUT: 'the server does not answer.',
};

/** The five tables are saved as one file, so that the copy is wholly old or wholly new. Gives how many languages it has. */
export async function downloadLanguageData(address: string): Promise<number> {
  const folder = `${address.trim().replace(/\/$/, '')}/`;
  if (!URL.canParse(folder) || !/^https?:/i.test(folder))
    throw new UserError(`Cannot download the language data: “${address}” is no http or https address.`);
  const signal = AbortSignal.timeout(TIME_LIMIT_MINUTES * 60_000);
  const tables = new Map<LanguageDataFile, Record<string, unknown>>();
  for (const name of DATA_FILES) {
    const table = tableIn(await download(folder + name, signal), name);
    if (!table || Object.keys(table).length === 0)
      throw failure(folder + name, 'it is cut short, or is not UD’s language data.');
    tables.set(name, table);
  }
  const { usable, all } = usableLanguagesIn(tables);
  // A slip in one language's entry must not keep the data from everyone else.
  if (usable <= all / 2)
    throw failure(folder, 'the data is not in the form that this version of Stemma knows.');
  const path = downloadedDataPath();
  withDiskErrors('write', path, () => mkdirSync(dirname(path), { recursive: true }));
  writeAtomically(path, JSON.stringify(Object.fromEntries(tables)));
  return usable;
}

async function download(url: string, signal: AbortSignal): Promise<string> {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) {
      await response.body?.cancel();
      throw failure(url, `the server answers ${`${response.status} ${response.statusText}`.trim()}.`);
    }
    const pieces: Uint8Array[] = [];
    let size = 0;
    for await (const piece of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      pieces.push(piece);
      size += piece.length;
      if (size > MAX_FILE_MEGABYTES * 1e6) throw failure(url, `it has more than ${MAX_FILE_MEGABYTES} MB.`);
    }
    return new TextDecoder().decode(Buffer.concat(pieces));
  } catch (error) {
    if (error instanceof UserError) throw error;
    if (signal.aborted) throw failure(url, `it took more than ${TIME_LIMIT_MINUTES} minutes.`);
    const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    throw failure(url, CAUSES[cause.code ?? ''] ?? `${messageOf(cause)}.`);
  }
}

function failure(url: string, cause: string): UserError {
  return new UserError(`Cannot download ${url}: ${cause} Nothing was changed.`);
}
