/** Installs the dependencies if they are missing or out of date. It is plain JavaScript, since it runs first. */
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** @type {(path: string) => number} */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  process.exitCode = spawnSync('npm ci --no-audit --no-fund', { shell: true, stdio: 'inherit' }).status ?? 1;
}
