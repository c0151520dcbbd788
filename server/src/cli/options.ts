/** Arguments that several commands share. */
import { InvalidArgumentError, Option } from 'commander';

/** `--format`, whose choices are `text`, the default, and `others`. */
export function formatOption(...others: readonly string[]): Option {
  return new Option('--format <format>', 'the form of the output')
    .choices(['text', ...others])
    .default('text');
}

export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

/** The examples at the end of a command's help, for `addHelpText('after', …)`. */
export function examples(...commands: readonly string[]): string {
  return [`\nExample${commands.length > 1 ? 's' : ''}:`, ...commands.map((line) => `  $ ${line}`)].join('\n');
}
