import { Command, Option } from 'commander';
import { examples } from './options';

export const lspCommand = new Command('lsp')
  .option('--stdio', 'talk over standard input and output, which is the default')
  // The server's library reads this one itself, and ends the process when that one has gone.
  .addOption(new Option('--clientProcessId <id>').hideHelp())
  .addHelpText('after', examples('stemma lsp --stdio'))
  .action(async () => (await import('../lsp/server')).startServer());
