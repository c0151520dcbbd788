/** `--out FILE`, for every command that prints a result. The command itself only prints. */
import type { Command } from 'commander';
import { writeAtomically } from '../workspace/files/disk';
import { captureOutput, COULD_NOT_RUN } from './output';
import { checkOutputPath } from './output-guard';

const STANDARD_OUTPUT = '-';

/** The file is written whole once the command has finished, so a failure leaves the former one. */
export function withOutOption(command: Command): Command {
  let save: (() => void) | undefined;
  return command
    .option('--out <file>', 'write the result to this file, as UTF-8, and not to standard output')
    .hook('preAction', () => {
      const { out = STANDARD_OUTPUT } = command.opts<{ out?: string }>();
      if (out === STANDARD_OUTPUT) return;
      checkOutputPath(out, command);
      const captured = captureOutput();
      save = () => {
        const hasFailedWholly = process.exitCode === COULD_NOT_RUN && captured.length === 0;
        if (!hasFailedWholly) writeAtomically(out, Buffer.concat(captured));
      };
    })
    .hook('postAction', () => save?.());
}
