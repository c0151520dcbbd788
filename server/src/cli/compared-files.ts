/** Reading the files that a command compares. */
import { sentencesOf, sentencesWithWords } from '../conllu/file';
import { otherSidesIn } from '../conllu/conflicts';
import { countLineEnds } from '../conllu/blocks';
import { readTreebankFile, type TreebankFile } from '../workspace/files/treebank-file';
import { STANDARD_INPUT } from '../workspace/files/treebank-paths';
import { UserError } from '../workspace/user-error';
import { nameOfInput, noTreesIn } from './read-trees';

export function readComparedFiles(paths: readonly string[]): TreebankFile[] {
  if (paths.filter((path) => path === STANDARD_INPUT).length > 1)
    throw new UserError('Only one of the files can be standard input.');
  return paths.map((path) => readTreebankFile(path));
}

/** Files that annotate one text, so that each must have words. */
export function readAnnotations(paths: readonly string[]): TreebankFile[] {
  const files = readComparedFiles(paths);
  const empty = files.findIndex((file) => file.dialect.otherFormat ?? sentencesWithWords(file).next().done);
  if (empty >= 0) throw noTreesIn([paths[empty]], 0, [files[empty].dialect]);
  return files;
}

/** All but the first `goldFiles` are parsers' output, which CoNLL-2009 keeps in columns of their own. */
export function readParses(paths: readonly string[], goldFiles = 0): TreebankFile[] {
  return readAnnotations(paths).map((file, index) => {
    const { dialect } = file;
    if (dialect.columns.index.HEAD < 0) throw noTreesIn([paths[index]], 0, [dialect]);
    const { predicted } = dialect.columns;
    return predicted && index >= goldFiles ? { ...file, dialect: { ...dialect, columns: predicted } } : file;
  });
}

/** An empty file passes, and so does one with comments alone: a treebank starts that way. */
export function refuseOtherText(file: TreebankFile, path: string): void {
  let hasOtherText = false;
  for (const { sentence } of sentencesOf(file)) {
    if (sentence.excess ?? sentence.rows.some((row) => row.kind === 'word' && row.cells.length > 1)) return;
    hasOtherText ||= sentence.rows.length + sentence.strays.length > 0;
  }
  if (!hasOtherText) return;
  const name = file.dialect.otherFormat === undefined ? '' : ` It is ${file.dialect.otherFormat}.`;
  throw new UserError(`Cannot read ${nameOfInput(path)}: there is no CoNLL-U sentence in it.${name}`);
}

/** Only our side of a conflict is read, so a change on the other would pass unseen. */
export function refuseMergeConflict({ blocks }: TreebankFile, path: string): void {
  const index = blocks.findIndex((block) => otherSidesIn(block).ranges.length > 0);
  if (index < 0) return;
  const line = countLineEnds(blocks.slice(0, index).join('')) + 1;
  throw new UserError(
    `${nameOfInput(path)} has a merge conflict, in the sentence at line ${line}. Resolve it first.`,
  );
}

export function unrelatedFiles(first: string, second: string): UserError {
  return new UserError(
    `${nameOfInput(first)} and ${nameOfInput(second)} are unrelated: they have hardly a sentence in common.`,
  );
}
