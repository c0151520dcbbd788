/** Which files a path stands for, and which files make one treebank. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import picomatch from 'picomatch';
import { attempt, UserError, type OnFailure } from '../user-error';
import { withDiskErrors } from './disk';
import { distinctFiles, fileIdentity } from './file-identity';
import { findProjectSettings, type ProjectSettings } from './project-settings';

export const STANDARD_INPUT = '-';

/** What the names of a UD treebank's files share: `la_perseus-ud-` in `la_perseus-ud-train.conllu`. */
const UD_PREFIX = /^[a-z]{2,3}_[a-z0-9]+-s?ud-/i;
/** Folders that are not searched for treebank files. UD keeps sources and drafts in `not-to-release`. */
const SKIPPED_FOLDER = /^(?:\..*|node_modules|not-to-release)$/;

export interface Treebank {
  /** Identifies the treebank: the same for all of its files, however their paths are spelled. */
  readonly key: string;
  /** Whether sent_ids are unique across the files. Unprefixed files in one folder may each have a sentence 1. */
  readonly sharesSentIds: boolean;
}

interface SearchOptions {
  readonly ignoresGlobs?: boolean;
  /** Without `onFailure`, a path or a subfolder that cannot be read is a `UserError`. */
  readonly onFailure?: OnFailure;
}

/**
 * The given files, and the treebank files in and below the given folders, each once. In a folder, the globs of
 * `.stemma.json` apply unless `ignoresGlobs`.
 */
export function findTreebankFiles(
  paths: readonly string[],
  { ignoresGlobs, onFailure }: SearchOptions = {},
): string[] {
  const filesAt = (path: string): string[] => {
    if (path === STANDARD_INPUT || !withDiskErrors('read', path, () => statSync(path)).isDirectory())
      return [path];
    const found = filesIn(path, true, onFailure).filter(
      (file) => ignoresGlobs || isIncluded(findProjectSettings(file), file),
    );
    if (found.length > 0) return found;
    throw new UserError(
      `${path} has no .conllu, .conll, .conllup or .cupt file, or .stemma.json leaves them all out.`,
    );
  };
  return distinctFiles(paths.flatMap((path) => attempt(() => filesAt(path), onFailure) ?? []));
}

export function treebankOf(path: string): Treebank {
  const settings = findProjectSettings(path);
  if (path === STANDARD_INPUT || !isIncluded(settings, path))
    return { key: fileIdentity(path), sharesSentIds: false };
  if (settings?.include) return { key: settingsKey(settings), sharesSentIds: true };
  const prefix = UD_PREFIX.exec(basename(path))?.[0];
  return { key: join(fileIdentity(dirname(path)), `${prefix ?? ''}*`), sharesSentIds: prefix !== undefined };
}

/** The files of this file's treebank that are on disk, each once and in order. Their folder is spelled as in `path`. */
export function treebankFilesOf(path: string, onFailure?: OnFailure): string[] {
  const { key } = treebankOf(path);
  const settings = findProjectSettings(path);
  const spansFolders = settings !== undefined && key === settingsKey(settings);
  const folder = dirname(spansFolders ? settings.path : resolve(path));
  // An open file outlives its folder, as after a branch switch.
  const candidates = existsSync(folder) ? filesIn(folder, spansFolders, onFailure) : [];
  return distinctFiles(candidates.filter((file) => treebankOf(file).key === key));
}

export function isTreebankName(path: string): boolean {
  return /\.(?:conll(?:up?)?|cupt)$/i.test(path);
}

export function hasUdPrefix(path: string): boolean {
  return UD_PREFIX.test(basename(path));
}

/** `la` for `la_perseus-ud-train.conllu`, and `en` for `en_notes.conllu`. */
export function languageOfName(path: string): string | undefined {
  return /^([a-z]{2,3})_/.exec(basename(path))?.[1];
}

/** The key of a treebank that `include` defines. Two may link to one settings file, so only the folder is resolved. */
function settingsKey({ path }: ProjectSettings): string {
  return join(fileIdentity(dirname(path)), basename(path));
}

function isIncluded(settings: ProjectSettings | undefined, file: string): boolean {
  if (!settings) return true;
  const { include = ['**'], exclude = [] } = settings;
  const name = relative(dirname(settings.path), file).split(sep).join('/');
  // An `include` of exceptions alone starts from every file.
  const included = include.length > 0 && include.every(isException) ? ['**', ...include] : include;
  return matchesGlobs(name, included) && !matchesGlobs(name, exclude);
}

/** A glob that matches a folder matches all that is in it. An exception overrides the other globs. */
function matchesGlobs(name: string, globs: readonly string[]): boolean {
  const matches = (glob: string): boolean =>
    picomatch.isMatch(name, [glob, `${glob.replace(/\/$/, '')}/**`], { dot: true });
  return (
    globs.some((glob) => !isException(glob) && matches(glob)) &&
    !globs.some((glob) => isException(glob) && matches(glob.slice(1)))
  );
}

/** `!drafts` is an exception to the other globs of its list, while `!(a|b)` is a pattern. */
function isException(glob: string): boolean {
  return /^![^(]/.test(glob);
}

/** The treebank files in a folder, sorted. Links to folders are not followed, since they may form a cycle. */
function filesIn(folder: string, isRecursive: boolean, onFailure: OnFailure | undefined): string[] {
  return withDiskErrors('read', folder, () => readdirSync(folder, { withFileTypes: true }))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (!entry.isDirectory())
        return isTreebankName(entry.name) && !entry.name.startsWith('.') ? [path] : [];
      if (!isRecursive || SKIPPED_FOLDER.test(entry.name)) return [];
      return attempt(() => filesIn(path, true, onFailure), onFailure) ?? [];
    });
}
