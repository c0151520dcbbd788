/** What the benchmarks' command lines share. */
import type { Command } from 'commander';
import { warn } from '../../server/src/cli/output';
import { messageOf } from '../../server/src/workspace/user-error';

/** A failure is one line and exit code 2, as it is for `stemma`. */
export function runBenchmark(command: Command): void {
  command.parseAsync().catch((error: unknown) => {
    warn(messageOf(error));
    process.exitCode = 2;
  });
}
