import { basename, resolve } from 'node:path';
import { findProjectSettings } from '../workspace/files/project-settings';
import { readTreebankFile } from '../workspace/files/treebank-file';
import { STANDARD_INPUT } from '../workspace/files/treebank-paths';
import type { TreebankSource } from '../workspace/jobs/corpus';
import { findPooledFiles, nameOfInput, treesIn } from './read-trees';

/** Reads these files and folders as one treebank. Warns of sentences that are no trees, and fails if all are. */
export function readSource(paths: readonly string[], adviceOnPooling?: string): TreebankSource {
  const found = findPooledFiles(paths, adviceOnPooling);
  const scheme = findProjectSettings(found[0])?.scheme;
  const files = found.map((path) => ({ path, ...readTreebankFile(path, { scheme }) }));
  const trees = treesIn(files, paths);
  while (!trees.next().done);
  const names = paths.map((path) => (path === STANDARD_INPUT ? nameOfInput(path) : basename(resolve(path))));
  return {
    key: JSON.stringify(found.map((path) => resolve(path))),
    name: names.length > 3 ? `${names[0]} and ${names.length - 1} more` : names.join(', '),
    scheme,
    files: files.map(({ path, blocks }) => ({ path, blocks })),
  };
}
