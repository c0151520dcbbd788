/**
 * Results that are slow to make, kept in the editor's storage. Any entry may be lost or damaged, and is then made
 * again. Two windows can share the folder, since an entry is replaced whole.
 */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { version } from '../../../../package.json';
import type { Observer } from '../jobs/job';
import { messageOf } from '../user-error';
import { readBytes, writeAtomically } from './disk';

/** The build writes a hash of the server's source here, since other code may make or read a result differently. */
const BUILD = process.env.STEMMA_BUILD ?? version;
const CHECKSUM_BYTES = 32;
const UNUSED_ENTRY_LIFE_MS = 30 * 24 * 60 * 60 * 1000;
/** The name of a cache entry, or of the temporary file that a killed write leaves. */
const ENTRY_NAME = /^[0-9a-f]{32}\.cache/;

/** Gives what `writeCached` was given under this key by this build of Stemma, so the caller knows its type. */
export function readCached(folder: string, key: string, log: Observer['log']): unknown {
  const path = entryPath(folder, key);
  if (!existsSync(path)) return undefined;
  try {
    const bytes = readBytes(path);
    const body = bytes.subarray(CHECKSUM_BYTES);
    if (!checksum(body).equals(bytes.subarray(0, CHECKSUM_BYTES))) throw new Error('It is damaged.');
    utimesSync(path, new Date(), new Date());
    return deserialize(body);
  } catch (error) {
    log(`The cache ${path} will be rebuilt. ${messageOf(error)}`);
    return undefined;
  }
}

/** A cache that cannot be written costs only time, so that is logged and no more. */
export function writeCached(folder: string, key: string, value: unknown, log: Observer['log']): void {
  try {
    mkdirSync(folder, { recursive: true });
    const body = serialize(value);
    writeAtomically(entryPath(folder, key), Buffer.concat([checksum(body), body]));
    removeUnusedEntries(folder);
  } catch (error) {
    log(`The result was not cached. ${messageOf(error)}`);
  }
}

function entryPath(folder: string, key: string): string {
  return join(folder, `${checksum(`${BUILD}\n${key}`).toString('hex', 0, 16)}.cache`);
}

function checksum(data: string | Uint8Array): Buffer {
  return createHash('sha256').update(data).digest();
}

function removeUnusedEntries(folder: string): void {
  for (const name of readdirSync(folder).filter((entry) => ENTRY_NAME.test(entry))) {
    const path = join(folder, name);
    const usedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - usedAt > UNUSED_ENTRY_LIFE_MS) rmSync(path, { force: true });
  }
}

/** The cache folder of the command, and of an editor that names no storage of its own. */
export function userCacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  return join(XDG_CACHE_HOME ?? LOCALAPPDATA ?? usual, 'stemma', 'results');
}
