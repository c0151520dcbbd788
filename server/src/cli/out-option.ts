/** `--out FILE`, for every command that prints a result. The command itself only prints. */
import type { Command } from 'commander';

const STANDARD_OUTPUT = '-';

/** The file is written whole once the command has finished, so a failure leaves the former one. */
export function withOutOption(command: Command, updatedArgument?: number): Command {
  let save: (() => void) | undefined;
  return command
    .option('--out <file>', 'write the result to this file, as UTF-8, and not to standard output')
    .hook('preAction', async () => {
      const { out = STANDARD_OUTPUT } = command.opts<{ out?: string }>();
      if (out === STANDARD_OUTPUT) return;
      // These are loaded on demand, to keep `--help` and the server's start quick.
      const { writeAtomically } = await import('../workspace/files/disk');
      const { captureOutput, COULD_NOT_RUN } = await import('./output');
      const { checkOutputPath } = await import('./output-guard');
      checkOutputPath(out, command, { updatedArgument });
      const captured = captureOutput();
      save = () => {
        const hasFailedWholly = process.exitCode === COULD_NOT_RUN && captured.length === 0;
        if (!hasFailedWholly) writeAtomically(out, Buffer.concat(captured));
      };
    })
    .hook('postAction', () => save?.());
}
