import { Command } from 'commander';
import { compareFiles } from '../compare/compare-files';
import { readFile } from '../conllu/file';
import { readTreebankFile } from '../workspace/files/treebank-file';
import { UserError } from '../workspace/user-error';
import { readComparedFiles, refuseMergeConflict, refuseOtherText, unrelatedFiles } from './compared-files';
import { DIFF_REPORTERS, type DiffFormat } from './diff-reporters';
import { examples, formatOption } from './options';
import { print } from './output';
import { nameOfInput } from './read-trees';
import { tuneForShortRun } from './short-run';

interface DiffOptions {
  readonly format: DiffFormat;
  readonly summary?: boolean;
}

const FOUND_CHANGES = 1;
/** What git names as the other version of a file that was added or deleted, also on Windows. */
const NO_FILE = '/dev/null';
const GIT_MODE = /^(?:[0-7]{6}|\.)$/;

export const diffCommand = new Command('diff')
  .usage('[options] <old> <new>')
  .argument('<file...>', 'the old and the new file, or the arguments that git gives an external diff')
  .addOption(formatOption('json', 'markdown', 'html'))
  .option('--summary', 'only sum up like changes')
  .addHelpText(
    'after',
    examples(
      'stemma diff before.conllu after.conllu',
      'git show main:dev.conllu | stemma diff - dev.conllu --format markdown',
      'stemma diff anna.conllu ben.conllu --format html --out trees.html',
    ),
  )
  .action((paths: string[], options: DiffOptions) => {
    tuneForShortRun();
    if (paths.length === 2) diffFiles(paths, options);
    else if (paths.length >= 7 && GIT_MODE.test(paths[3]) && GIT_MODE.test(paths[6]))
      diffForGit(paths, options);
    else if (paths.length === 1 && process.env.GIT_DIFF_PATH_TOTAL) print(`${paths[0]} is not merged yet.`);
    else throw new UserError('Name two files: the old one and the new one.');
  });

function diffFiles(paths: readonly string[], { format, summary = false }: DiffOptions): void {
  const files = readComparedFiles(paths);
  files.forEach((file, index) => {
    refuseOtherText(file, paths[index]);
    refuseMergeConflict(file, paths[index]);
  });
  const { changes, areRelated } = compareFiles(files[0], files[1]);
  if (!areRelated) throw unrelatedFiles(paths[0], paths[1]);
  const [old, current] = paths.map(nameOfInput);
  DIFF_REPORTERS[format]({ names: { old, new: current }, changes, isSummary: summary });
  if (changes.length > 0) process.exitCode = FOUND_CHANGES;
}

/** Any status but 0 would end git's diff of the other files, so a file that cannot be compared only gets a line. */
function diffForGit(
  [path, oldPath, , , newPath, , , renamed = path]: readonly string[],
  { format, summary = false }: DiffOptions,
): void {
  try {
    const [old, current] = [oldPath, newPath].map((each) => {
      if (each === NO_FILE) return readFile('');
      const file = readTreebankFile(each);
      refuseOtherText(file, path);
      refuseMergeConflict(file, path);
      return file;
    });
    const { changes } = compareFiles(old, current);
    if (format === 'text') print(`diff ${path === renamed ? path : `${path} → ${renamed}`}`);
    DIFF_REPORTERS[format]({ names: { old: path, new: renamed }, changes, isSummary: summary });
    if (format === 'text' || format === 'markdown') print('');
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    print(`${path} differs. ${error.message} "git diff --no-ext-diff" shows its lines.`);
  }
}
