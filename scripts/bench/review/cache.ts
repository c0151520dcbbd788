/** Keeps what is slow to measure, for as long as the files that it came from stay the same. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { warn } from '../../../server/src/cli/output';
import { readCached, writeCached } from '../../../server/src/workspace/files/cache';

/** A hash of the files in a folder and below it, whose paths from there match `pattern`. */
export function digestOf(folder: string, pattern = /./): string {
  const hash = createHash('sha256');
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
    const path = join(folder, name);
    if (pattern.test(name) && statSync(path).isFile()) hash.update(readFileSync(path));
  }
  return hash.digest('hex');
}

export async function cached<Result>(
  folder: string,
  key: readonly (string | number)[],
  make: () => Result | Promise<Result>,
): Promise<Result> {
  const known = readCached(folder, key.join(), warn) as Result | undefined;
  if (known) return known;
  const result = await make();
  writeCached(folder, key.join(), result, warn);
  return result;
}
