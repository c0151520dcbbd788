/** Keeps `--out` and `--curve` from replacing what cannot be made again. A slip of the shell's completion is enough. */
import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { basename, sep } from 'node:path';
import { checkWritable, readFirstBytes } from '../workspace/files/disk';
import { fileIdentity } from '../workspace/files/file-identity';
import { isTreebankName } from '../workspace/files/treebank-paths';
import { UserError } from '../workspace/user-error';

/** An option that names something on disk says so in its placeholder, as `--model <model>` does. */
const PATH_PLACEHOLDER = /<.*(?:file|folder|model).*>/i;
const OUTPUT_OPTIONS = ['out', 'curve', 'export'];
/** A line that starts with an ID and has eight cells or more, or a comment that only a treebank has. */
const TREEBANK_LINE = /^(?:"?\d+"?(?:\t[^\t\n\r]*){7}|"?#\s*(?:sent_id|global\.columns)\s*=)/m;
const COMPRESSED_ENDING = /\.(?:gz|bz2|xz|zip|zst)$/i;
const MODEL_SIGNATURE = /^STEMMA\r?\n/;
const SAMPLE_BYTES = 2 ** 16;

interface Exceptions {
  /** A model is replaced only by a model. */
  readonly isModel?: boolean;
  /** The index of an argument whose next version the output is, as `merge` makes that of OURS. */
  readonly updatedArgument?: number;
}

/**
 * Refuses, before the work starts, an output path that cannot be written, or that holds one of the command's inputs,
 * a treebank or Stemma's settings.
 */
export function checkOutputPath(
  path: string,
  command: Command,
  { isModel = false, updatedArgument }: Exceptions = {},
): void {
  checkWritable(path);
  if (!existsSync(path)) return;
  const refuse = (what: string): never => {
    throw new UserError(`Will not write over ${path}, which is ${what}. Choose another name.`);
  };
  const identity = fileIdentity(path);
  if (
    updatedArgument !== undefined &&
    fileIdentity(command.processedArgs[updatedArgument] as string) === identity
  )
    return;
  // Without its zero bytes, the ASCII in UTF-16 reads as it does in any other encoding.
  const start = readFirstBytes(path, SAMPLE_BYTES).toString('latin1').replaceAll('\0', '');
  const holdsModel = MODEL_SIGNATURE.test(start);
  const hasTreebankName = [path, identity].some((name) =>
    isTreebankName(name.replace(COMPRESSED_ENDING, '')),
  );
  if (!holdsModel && start !== '' && (hasTreebankName || TREEBANK_LINE.test(start))) refuse('a treebank');
  if (isInput(identity, command)) refuse('an input of this command');
  if (holdsModel && !isModel) refuse('a model');
  if (/^\.stemma.*\.jsonl?$/i.test(basename(path))) refuse('a file of Stemma’s own');
}

/** Of a folder among the arguments only the treebanks are read, but of one named by an option, any file may be. */
function isInput(identity: string, command: Command): boolean {
  const optionPaths = command.options
    .filter((option) => PATH_PLACEHOLDER.test(option.flags) && !OUTPUT_OPTIONS.includes(option.name()))
    .flatMap((option) => (command.getOptionValue(option.attributeName()) as string | undefined) ?? []);
  return (
    (command.processedArgs as string[]).flat().some((path) => path && fileIdentity(path) === identity) ||
    optionPaths.some((path) => (identity + sep).startsWith(fileIdentity(path) + sep))
  );
}
