/** The files of `stemma rewrite`: reading them all before the work, and saving them all after it. */
import type { Command } from 'commander';
import { changeStampOf, checkWritable, writeAtomically } from '../workspace/files/disk';
import { encodeWithFixes } from '../workspace/files/fix-storage';
import { readTreebankFile, type TreebankFile } from '../workspace/files/treebank-file';
import { findTreebankFiles, STANDARD_INPUT } from '../workspace/files/treebank-paths';
import { UserError } from '../workspace/user-error';
import { printDocument } from './output';
import { checkOutputPath } from './output-guard';

export const STANDARD_OUTPUT = '-';

export interface Destination {
  readonly write?: true;
  readonly out?: string;
}

export interface FileToRewrite extends TreebankFile {
  readonly path: string;
  /** From before the file was read. */
  readonly stamp: string | undefined;
}

export function readFilesToRewrite(
  paths: readonly string[],
  { write, out }: Destination,
  command: Command,
): FileToRewrite[] {
  const found = findTreebankFiles(paths);
  if (write && found.includes(STANDARD_INPUT))
    throw new UserError('--write cannot change standard input. Use --out.');
  if (out !== undefined && found.length > 1)
    throw new UserError(`--out takes one input, and there are ${found.length}. Use --write.`);
  if (out !== undefined && out !== STANDARD_OUTPUT) checkOutputPath(out, command);
  return found.map((path) => ({ path, stamp: write && changeStampOf(path), ...readTreebankFile(path) }));
}

/** Each file keeps its encoding. No file is written until all are known to be writable and as they were read. */
export function saveRewrittenFiles(
  inputs: readonly FileToRewrite[],
  outputs: readonly (readonly string[])[],
  { write, out }: Destination,
): void {
  const bytesOf = (index: number): Uint8Array =>
    encodeWithFixes(outputs[index].join(''), inputs[index].storage, []);
  if (out === STANDARD_OUTPUT) printDocument(outputs[0].join(''));
  else if (out !== undefined) writeAtomically(out, bytesOf(0));
  if (!write) return;
  const changed = [...inputs.entries()].filter(([index, { blocks }]) =>
    blocks.some((block, at) => block !== outputs[index][at]),
  );
  for (const [, { path, stamp }] of changed) {
    checkWritable(path);
    if (changeStampOf(path) !== stamp)
      throw new UserError(`Will not write over ${path}: it changed while it was being rewritten.`);
  }
  for (const [index, { path }] of changed) writeAtomically(path, bytesOf(index));
}
