/** What a first review costs, in CPU seconds. */
import { warn } from '../../../server/src/cli/output';
import { readSource } from '../../../server/src/cli/read-source';
import { decimal } from '../../../server/src/wording/figures';
import { review } from '../../../server/src/workspace/jobs/review';
import { buildOrExit, STEMMA } from '../../project';
import { markdownTable } from '../markdown-table';
import { runCommand } from '../run-command';

/** Call it before any other review in this process, whose compiled code would make the first findings come sooner. */
export async function speedTable(folder: string): Promise<string> {
  const start = process.cpuUsage();
  const input = { source: readSource([folder]), stages: ['preview' as const] };
  await review(input, { onProgress: () => undefined, log: warn }).next();
  const { user, system } = process.cpuUsage(start);
  buildOrExit();
  const { cpuSeconds } = runCommand(STEMMA, ['review', folder, '--kind', 'all', '--no-cache']);
  return markdownTable([
    ['first run, all kinds', 'CPU seconds'],
    ['the editor’s first findings', decimal((user + system) / 1e6, 1)],
    ['`stemma review --kind all`', decimal(cpuSeconds, 1)],
  ]);
}
