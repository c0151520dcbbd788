import { Command, Option } from 'commander';
import { examples } from './options';

export const lspCommand = new Command('lsp')
  .option('--stdio', 'talk over standard input and output, which is the default')
  // vscode-languageserver reads --clientProcessId itself, and exits when the editor's process has ended.
  .addOption(new Option('--clientProcessId <id>').hideHelp())
  .addHelpText('after', examples('stemma lsp --stdio'))
  .action(async () => (await import('../lsp/server')).startServer());
