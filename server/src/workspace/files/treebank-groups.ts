/** Files sorted into the treebanks that they belong to, and what each treebank is called. */
import { basename, dirname, relative, resolve, sep } from 'node:path';
import { SETTINGS_FILE_NAME } from './project-settings';
import { STANDARD_INPUT, treebankOf } from './treebank-paths';

export interface TreebankGroup {
  readonly name: string;
  readonly paths: readonly string[];
}

/** In the order of their first files. */
export function groupByTreebank(paths: readonly string[]): TreebankGroup[] {
  const byKey = new Map<string, string[]>();
  for (const path of paths) {
    const { key } = treebankOf(path);
    byKey.set(key, [...(byKey.get(key) ?? []), path]);
  }
  const groups = Array.from(byKey, ([key, own]) => ({
    name: own[0] === STANDARD_INPUT ? 'the input' : nameOfTreebank(key),
    paths: own,
  }));
  return withDistinctNames(groups, (group) => group.paths[0]);
}

/** `la_perseus` for the files with that UD prefix, and otherwise the folder's name. */
export function nameOfTreebank(key: string): string {
  const name = basename(key);
  return name === '*' || name === SETTINGS_FILE_NAME
    ? basename(dirname(key))
    : name.replace(/-s?ud-\*$/i, '');
}

/** Namesakes, such as two releases of one treebank, each get the first folder or file in which their paths differ. */
export function withDistinctNames<Named extends { readonly name: string }>(
  treebanks: readonly Named[],
  pathOf: (treebank: Named) => string,
): Named[] {
  return treebanks.map((treebank) => {
    const namesakes = treebanks.filter((other) => other !== treebank && other.name === treebank.name);
    const turns = namesakes.map((other) =>
      relative(resolve(pathOf(other)), resolve(pathOf(treebank)))
        .split(sep)
        .find((step) => step !== '..'),
    );
    return turns.length === 0
      ? treebank
      : { ...treebank, name: `${treebank.name} (${[...new Set(turns)].join(', ')})` };
  });
}
