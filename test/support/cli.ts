import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const STEMMA = join(__dirname, '../../dist/stemma.js');

/** Runs the built command. */
export function stemma(args: string[], options: { cwd?: string; input?: string | Uint8Array } = {}) {
  const run = spawnSync(process.execPath, [STEMMA, ...args], {
    ...options,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status: run.status, stdout: run.stdout, stderr: run.stderr };
}

export const jsonLines = (stdout: string) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
