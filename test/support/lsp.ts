import { fork } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import { connectTo, type ClientOptions } from '../../scripts/lsp-client';
import { STEMMA } from './cli';
import { folderWith } from './folder';

export type { Client, OpenDocument } from '../../scripts/lsp-client';

/** The built server, for one test, with a cache of its own. By default the client is a plain one. */
export async function startServer(
  options: ClientOptions & { env?: Record<string, string>; execArgv?: string[] } = {},
) {
  const env = { ...process.env, XDG_CACHE_HOME: folderWith(), ...options.env };
  const server = fork(STEMMA, ['lsp', '--stdio'], { env, silent: true, execArgv: options.execArgv ?? [] });
  onTestFinished(() => void server.kill());
  return connectTo(server, options);
}

/** Writes the files into a new folder, starts a server, and opens the first file. */
export async function openInServer(
  files: Record<string, string | Uint8Array>,
  options: Parameters<typeof startServer>[0] = {},
) {
  const folder = folderWith(files);
  const client = await startServer(options);
  const open = (name: string) =>
    client.open(pathToFileURL(join(folder, name)).href, readFileSync(join(folder, name), 'utf8'));
  return { client, folder, open, document: open(Object.keys(files)[0]) };
}
