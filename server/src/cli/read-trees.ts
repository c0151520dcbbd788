import { isParserInput } from '../conllu/columns';
import { sentencesOf, type BlockSource, type Dialect } from '../conllu/file';
import { treeOf } from '../tree/graph';
import type { Tree } from '../tree/tree';
import { counted } from '../wording/figures';
import { listOf } from '../wording/lists';
import { streamTreebankFile } from '../workspace/files/treebank-file';
import { groupByTreebank } from '../workspace/files/treebank-groups';
import { findTreebankFiles, STANDARD_INPUT } from '../workspace/files/treebank-paths';
import { UserError } from '../workspace/user-error';
import { warn } from './output';

/** Streams the trees in these files and folders, and none from the other files of their treebank. */
export function readTrees(paths: readonly string[], adviceOnPooling?: string): Generator<Tree> {
  function* files(): Generator<BlockSource> {
    for (const path of findPooledFiles(paths, adviceOnPooling)) yield streamTreebankFile(path);
  }
  return treesIn(files(), paths);
}

/** The files at these paths, for a command that takes them as one treebank. Warns if they are of several. */
export function findPooledFiles(paths: readonly string[], advice = ''): string[] {
  const files = findTreebankFiles(paths);
  const warning = describePooling(files);
  if (warning !== undefined) warn(`${warning} ${advice}`.trim());
  return files;
}

export function describePooling(files: readonly string[]): string | undefined {
  const names = groupByTreebank(files).map(({ name }) => name);
  return names.length > 1
    ? `${names.length} treebanks are pooled as one: ${listOf(names, 'and')}.`
    : undefined;
}

/** The files' trees. Warns of sentences that are no trees, and fails, naming `paths`, if there is no tree at all. */
export function* treesIn(files: Iterable<BlockSource>, paths: readonly string[]): Generator<Tree> {
  let trees = 0;
  let others = 0;
  const dialects: Dialect[] = [];
  for (const file of files) {
    dialects.push(file.dialect);
    for (const { sentence } of sentencesOf(file)) {
      const tree = treeOf(sentence, file.dialect.scheme);
      if (tree) {
        trees++;
        yield tree;
      } else if (sentence.words.length > 0) others++;
    }
  }
  if (trees === 0) throw noTreesIn(paths, others, dialects);
  for (const format of new Set(dialects.flatMap(({ otherFormat }) => otherFormat ?? [])))
    warn(`Left out a file that is ${format}.`);
  if (others > 0) warn(`Left out ${counted(others, 'sentence')} with no tree. "stemma check" says why.`);
}

export function nameOfInput(path: string): string {
  return path === STANDARD_INPUT ? 'the input' : path;
}

export function whyFormatHasNoTrees({ columns, otherFormat }: Dialect): string | undefined {
  if (otherFormat !== undefined) return `there is no CoNLL-U sentence. It is ${otherFormat}`;
  if (columns.index.HEAD >= 0) return undefined;
  return `there is no HEAD column${isParserInput(columns) ? ' yet ("stemma parse" adds it)' : ''}`;
}

export function noTreesIn(
  paths: readonly string[],
  sentences: number,
  dialects: readonly Dialect[] = [],
): UserError {
  const place = paths.map(nameOfInput).join(', ');
  const causes = [...new Set(dialects.map(whyFormatHasNoTrees))];
  const ofSentences =
    sentences === 0
      ? 'there is no CoNLL-U sentence'
      : `${sentences === 1 ? 'the one sentence is' : `all ${counted(sentences, 'sentence')} are`} unfinished or broken ("stemma check" says how)`;
  const cause = (causes.length === 1 ? causes[0] : undefined) ?? ofSentences;
  return new UserError(`No trees in ${place}: ${cause}.`);
}
