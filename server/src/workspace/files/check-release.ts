/** Checks a treebank's folder as UD does before a release: its data strictly, and the repository around it. */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { checkRepositoryFiles, DOCUMENT_NAMES, prefixFor, splitOf } from '../../checks/release/files';
import { checkReadme } from '../../checks/release/readme';
import { SPLITS, type Repository } from '../../checks/release/repository';
import { checkOverlap, checkSplits, summariseDataFile } from '../../checks/release/splits';
import { sentencesOf } from '../../conllu/file';
import { attempt, UserError, type OnFailure } from '../user-error';
import type { CheckOptions } from './check-context';
import { checkFiles, type FileProblem, type FileReport } from './check-files';
import { readBytes, withDiskErrors } from './disk';
import { streamTreebankFile } from './treebank-file';
import { isTreebankName } from './treebank-paths';

const CHECKS = [checkRepositoryFiles, checkReadme, checkSplits, checkOverlap];

export function dataFilesToRelease(folder: string, options: CheckOptions): string[] {
  return entriesOf(folder, options)
    .filter(isTreebankName)
    .map((entry) => join(folder, entry));
}

/** A report for the folder and for each other entry that has a problem, and then one for each data file. */
export function* checkRelease(
  folder: string,
  options: CheckOptions,
  onFailure?: OnFailure,
): Generator<FileReport> {
  const repository = readRepository(folder, options, onFailure);
  const found = new Map<string, FileProblem[]>();
  for (const check of CHECKS) {
    for (const { entry = '', line = 0, severity = 'error', code, message } of check(repository)) {
      const path = entry === '' ? folder : join(folder, entry.replace(/\/$/, ''));
      if (!found.has(path)) found.set(path, []);
      found
        .get(path)
        ?.push({ line: line + 1, column: 1, endColumn: 1, code, severity, message, isFixable: false });
    }
  }
  const inOrder = (problems: readonly FileProblem[]): FileProblem[] =>
    problems.toSorted((a, b) => a.line - b.line);
  const dataFiles = repository.entries.filter(isTreebankName).map((entry) => join(folder, entry));
  for (const [path, problems] of found)
    if (!dataFiles.includes(path)) yield { path, sentences: 0, words: 0, problems: inOrder(problems) };
  for (const report of checkFiles(dataFiles, { ...options, strict: true }, onFailure))
    yield { ...report, problems: inOrder([...(found.get(report.path) ?? []), ...report.problems]) };
}

function readRepository(folder: string, options: CheckOptions, onFailure?: OnFailure): Repository {
  const name = basename(resolve(folder));
  const entries = entriesOf(folder, options);
  const prefix = prefixFor(name, entries);
  const documents = DOCUMENT_NAMES.filter((entry) => entries.includes(entry)).map((entry) => {
    const bytes = readBytes(join(folder, entry));
    return [
      entry,
      { text: bytes.toString(), sha256: createHash('sha256').update(bytes).digest('hex') },
    ] as const;
  });
  const data = SPLITS.flatMap((split) =>
    entries
      .filter((entry) => splitOf(entry, { name, prefix }) === split)
      .flatMap((entry) => {
        const read = (): Repository['data'][number] =>
          summariseDataFile(
            entry,
            split,
            sentencesOf(streamTreebankFile(join(folder, entry), { allowsUndecodable: true })),
          );
        return attempt(read, onFailure) ?? [];
      }),
  );
  return { name, entries, prefix, documents: new Map(documents), data };
}

function entriesOf(folder: string, { isUntrusted }: CheckOptions): string[] {
  if (folder === '-' || !withDiskErrors('read', folder, () => statSync(folder)).isDirectory())
    throw new UserError(`The release check takes a treebank’s folder, and ${folder} is none.`);
  const entries = withDiskErrors('read', folder, () => readdirSync(folder, { withFileTypes: true }));
  // Git may run programs that the repository's own configuration names.
  const ignored = isUntrusted
    ? []
    : ignoredByGit(
        folder,
        entries.map(({ name }) => name),
      );
  return entries
    .filter(({ name }) => !ignored.includes(name))
    .map((entry) => (entry.isDirectory() ? `${entry.name}/` : entry.name))
    .sort();
}

/** What git ignores never reaches UD. Without git, nothing is ignored. */
function ignoredByGit(folder: string, names: readonly string[]): string[] {
  if (!existsSync(join(folder, '.git'))) return [];
  const input = names.map((name) => `./${name}\0`).join('');
  const { error, stdout } = spawnSync('git', ['check-ignore', '-z', '--stdin'], {
    cwd: folder,
    input,
    encoding: 'utf8',
  });
  return error ? [] : stdout.split('\0').map((path) => path.slice(2));
}
