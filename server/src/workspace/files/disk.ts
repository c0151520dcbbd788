/** Reading and writing whole files, with failures put in plain words. */
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readFileSync,
  readSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { retryifySync } from 'stubborn-utils';
import writeFileAtomic from 'write-file-atomic';
import { messageOf, UserError } from '../user-error';

const CAUSES: Readonly<Partial<Record<string, string>>> = {
  EACCES: 'permission is denied',
  EBUSY: 'another program is using it',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it would be larger than this system allows',
  EISDIR: 'it is a folder',
  ELOCKED: 'another Stemma is writing it',
  ELOOP: 'its symbolic links go round in a circle',
  ENAMETOOLONG: 'its name is too long',
  ENOENT: 'there is no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a part of its path is not a folder',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ERR_FS_FILE_TOO_LARGE: 'it is too large',
};

/** What Windows answers while a virus scanner, an indexer or a sync client has the file open. */
const BUSY_CODES = ['EACCES', 'EBUSY', 'EPERM'];
const BUSY_TIMEOUT_MS = 2000;

/** Repeats `action` for as long as it fails with one of these codes, up to the time limit. */
export function retrying<Result>(codes: readonly string[], timeoutMs: number, action: () => Result): Result {
  const isRetriable = (error: unknown): boolean =>
    codes.includes((error as NodeJS.ErrnoException).code ?? '');
  return retryifySync(action, { isRetriable })({ timeout: timeoutMs })();
}

/** Runs `action`, and turns a failure of the file system into a `UserError`. */
export function withDiskErrors<Result>(verb: 'read' | 'write', path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    const cause = CAUSES[String(error.code)] ?? messageOf(error);
    throw new UserError(`Cannot ${verb} ${path}: ${cause}.`, { cause: error });
  }
}

export function readBytes(path: string): Buffer {
  return withDiskErrors('read', path, () => readFileSync(path));
}

export function readFirstBytes(path: string, count: number): Buffer {
  return withDiskErrors('read', path, () => {
    const file = openSync(path, 'r');
    try {
      const bytes = Buffer.alloc(count);
      return bytes.subarray(0, readSync(file, bytes));
    } finally {
      closeSync(file);
    }
  });
}

/** Reads a UTF-8 file, and drops its byte order mark. */
export function readText(path: string): string {
  return new TextDecoder().decode(readBytes(path));
}

/** A text that changes whenever the file does. */
export function changeStampOf(path: string): string {
  const { ctimeMs, size } = withDiskErrors('read', path, () => statSync(path));
  return `${ctimeMs} ${size}`;
}

/** Replaces a file, so that even after a crash it is wholly old or wholly new. Links and permissions survive. */
export function writeAtomically(path: string, data: string | Uint8Array): void {
  checkWritable(path);
  // write-file-atomic takes a short write on a full disk for a whole one, so the data goes in through its hook.
  const tmpfileCreated = (temporary: string): void => writeFileSync(temporary, data);
  withDiskErrors('write', path, () =>
    retrying(BUSY_CODES, BUSY_TIMEOUT_MS, () => writeFileAtomic.sync(path, '', { tmpfileCreated })),
  );
}

/** Throws a `UserError` if the file cannot be written, so that long work can fail before it starts. */
export function checkWritable(path: string): void {
  withDiskErrors('write', path, () => {
    if (!existsSync(path)) accessSync(`${dirname(path)}/`, constants.W_OK);
    else if (statSync(path).isFile()) accessSync(path, constants.W_OK);
    else throw new UserError(`Cannot write ${path}: it is a folder or a device.`);
  });
}
