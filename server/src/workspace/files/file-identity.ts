/**
 * One file can have many paths: through symbolic links, in NFC or NFD, in another letter case, or with `c:` for `C:`.
 * Paths are shown and opened as they were given, and are compared only by their identity.
 */
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

/** The absolute path as the disk spells it, with every link followed. A file that is not there has one too. */
export function fileIdentity(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    const absolute = resolve(path);
    return dirname(absolute) === absolute
      ? absolute
      : join(fileIdentity(dirname(absolute)), basename(absolute));
  }
}

/** Each file once, in the order given. A file's own name is preferred to that of a link to it. */
export function distinctFiles(paths: Iterable<string>): string[] {
  const byIdentity = new Map<string, string>();
  for (const path of paths) {
    const identity = fileIdentity(path);
    const isOwnName = (name: string): boolean => basename(name) === basename(identity);
    const known = byIdentity.get(identity);
    if (known === undefined || (!isOwnName(known) && isOwnName(path))) byIdentity.set(identity, path);
  }
  return [...byIdentity.values()];
}

/**
 * The path under which its folder lists the file that an editor has opened. An editor may normalise a name or keep
 * a former letter case, and it may have opened a link to a file in the same folder.
 */
export function listedPathOf(path: string): string {
  const folder = dirname(path);
  if (existsSync(path)) {
    const identity = fileIdentity(path);
    return dirname(identity) === fileIdentity(folder) ? join(folder, basename(identity)) : path;
  }
  const folded = (name: string): string => name.normalize('NFC').toLowerCase();
  try {
    return join(
      folder,
      readdirSync(folder).find((name) => folded(name) === folded(basename(path))) ?? basename(path),
    );
  } catch {
    return path;
  }
}
