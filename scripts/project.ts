/** What the scripts share: where the project is, and how to run its tools. */
import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { join } from 'node:path';

export const ROOT = join(__dirname, '..');
export const STEMMA = join(ROOT, 'dist/stemma.js');
export const SAMPLE = join(ROOT, 'client/sample/en_sample-ud-train.conllu');

/** Whether it succeeded. Its output is the script's own. */
export function runNode(args: readonly string[], options: SpawnSyncOptions = {}): boolean {
  return spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;
}

export function buildOrExit(): void {
  if (!runNode(['--import', 'tsx', 'scripts/build.ts'])) process.exit(1);
}
