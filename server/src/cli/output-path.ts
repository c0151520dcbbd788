import { existsSync } from 'node:fs';
import { checkWritable, readBytes } from '../workspace/files/disk';
import { isTreebankName } from '../workspace/files/treebank-paths';
import { UserError } from '../workspace/user-error';

/** A line that starts with an ID and has eight cells or more. */
const WORD_LINE = /^\d+(?:\t[^\t\n]*){7}/m;
const SAMPLE_BYTES = 2 ** 16;

/** Fails before the work rather than after it. A slip of the shell's completion must not cost a treebank. */
export function checkOutputPath(path: string): void {
  checkWritable(path);
  if (!existsSync(path)) return;
  if (isTreebankName(path) || WORD_LINE.test(readBytes(path).toString('latin1', 0, SAMPLE_BYTES))) {
    throw new UserError(`Will not write over ${path}, which is a treebank. Choose another name.`);
  }
}
