import { execFileSync } from 'node:child_process';

/** The language server that this extension host started. */
export function serverId() {
  const processes = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,command='], {
    encoding: 'utf8',
  }).split('\n');
  const [id] = processes
    .map((line) => line.trim().split(/\s+/))
    .find(([, parent, ...command]) => Number(parent) === process.pid && command.includes('lsp'));
  return Number(id);
}
