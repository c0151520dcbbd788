/** Runs the built command, as a user would, and measures it. */
import { spawnSync } from 'node:child_process';

/** Node does not tell a parent its child's CPU time, so the child is made to write it to a fourth stream. */
const REPORT_CPU_TIME = `import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.cpuUsage())));`;

export function runCommand(stemma: string, args: readonly string[]): { stdout: string; cpuSeconds: number } {
  const hook = `data:text/javascript,${encodeURIComponent(REPORT_CPU_TIME)}`;
  const { status, stdout, output } = spawnSync(process.execPath, ['--import', hook, stemma, ...args], {
    stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(`This failed: stemma ${args.join(' ')}`);
  const { user, system } = JSON.parse(String(output[3])) as NodeJS.CpuUsage;
  return { stdout, cpuSeconds: (user + system) / 1e6 };
}
