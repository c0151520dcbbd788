#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { messageOf, UserError } from '../workspace/user-error';
import { commandsFor } from './commands';
import { examples } from './options';
import { COULD_NOT_RUN, reportFailure, warn } from './output';

const program = new Command('stemma')
  .description('Check dependency treebanks, and learn their word order and their trees.')
  .version(version)
  .addHelpText('after', examples('stemma check my-treebank/', 'stemma help train'))
  .configureOutput({ outputError: (message) => reportFailure(message.replace(/^error: /, '')) })
  .exitOverride();

// A reader such as `head` may leave early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(new UserError(`Cannot write the output: ${error.message}.`));
  process.exit();
});

run().catch(fail);

async function run(): Promise<void> {
  for (const command of await commandsFor(process.argv.slice(2)))
    program.addCommand(command.copyInheritedSettings(program));
  await program.parseAsync();
}

function fail(error: unknown): void {
  if (error instanceof UserError) reportFailure(error.message);
  else if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : COULD_NOT_RUN;
  else {
    reportFailure(`Internal error: ${messageOf(error)} (STEMMA_DEBUG=1 shows where).`);
    if (process.env.STEMMA_DEBUG && error instanceof Error) warn(error.stack ?? '');
  }
}
