/** A file's treebank, as the jobs that learn from it take it. */
import { basename } from 'node:path';
import type { Scheme } from '../../conllu/scheme';
import { fileIdentity } from '../files/file-identity';
import { findProjectSettings } from '../files/project-settings';
import { nameOfTreebank } from '../files/treebank-groups';
import { languageOfName, treebankFilesOf, treebankOf } from '../files/treebank-paths';
import type { SourceFile, TreebankSource } from './corpus';

/** `open` files count as they are in memory, and also if they are not on disk. No file counts twice. */
export function treebankSourceOf(path: string, open: readonly SourceFile[], scheme?: Scheme): TreebankSource {
  const { key } = treebankOf(path);
  const byIdentity = new Map<string, SourceFile>();
  for (const file of [...open, ...treebankFilesOf(path).map((sibling) => ({ path: sibling }))]) {
    const identity = fileIdentity(file.path);
    if (!byIdentity.has(identity)) byIdentity.set(identity, file);
  }
  const files = [...byIdentity.values()];
  return { key, name: files.length === 1 ? basename(files[0].path) : nameOfTreebank(key), scheme, files };
}

/** The one given, or that of `.stemma.json`, or that of the file's name. */
export function languageOf(path: string | undefined, given: string | undefined): string | undefined {
  return (
    given ?? (path === undefined ? undefined : (findProjectSettings(path)?.language ?? languageOfName(path)))
  );
}
