#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { messageOf, UserError } from '../workspace/user-error';
import { checkCommand } from './check';
import { combineCommand } from './combine';
import { drawCommand } from './draw';
import { evaluateCommand } from './evaluate';
import { linearizeCommand } from './linearize';
import { lspCommand } from './lsp';
import { examples } from './options';
import { warn } from './output';
import { parseCommand } from './parse';
import { reportCommand } from './report';
import { reviewCommand } from './review';
import { scoreCommand } from './score';
import { statsCommand } from './stats';
import { trainCommand } from './train';

const COULD_NOT_RUN = 2;

const COMMANDS: readonly Command[] = [
  checkCommand,
  statsCommand,
  trainCommand,
  linearizeCommand,
  evaluateCommand,
  parseCommand,
  combineCommand,
  scoreCommand,
  drawCommand,
  reviewCommand,
  reportCommand,
  lspCommand,
];

const program = new Command('stemma')
  .description('Check dependency treebanks, and learn their word order and their trees.')
  .version(version)
  .addHelpText('after', examples('stemma check my-treebank/', 'stemma help train'))
  .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, '')) })
  .exitOverride();
for (const command of COMMANDS) program.addCommand(command.copyInheritedSettings(program));

// A reader such as `head` may leave early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(new UserError(`Cannot write the output: ${error.message}.`));
  process.exit();
});

program.parseAsync().catch(fail);

function fail(error: unknown): void {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  process.exitCode = COULD_NOT_RUN;
  if (error instanceof UserError) complain(error.message);
  else if (!(error instanceof CommanderError)) {
    complain(`Internal error: ${messageOf(error)} (STEMMA_DEBUG=1 shows where).`);
    if (process.env.STEMMA_DEBUG && error instanceof Error) warn(error.stack ?? '');
  }
}

function complain(message: string): void {
  warn(`stemma: ${message.trim().replace(/\s*\n\s*/g, ' ')}`);
}
