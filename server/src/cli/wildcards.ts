/** `*` and `?` in a command's paths, for the shells that leave them to the program: PowerShell and cmd. */
import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { UserError } from '../workspace/user-error';

const WILDCARD = /[*?]/;

/** A hook that runs before the command's action. Every argument of every command is a path. */
export async function expandWildcards(command: Command): Promise<void> {
  const given = command.processedArgs as (string | string[] | undefined)[];
  for (const [index, argument] of given.entries()) {
    if (Array.isArray(argument)) given[index] = (await Promise.all(argument.map(pathsMatching))).flat();
    else if (argument !== undefined) {
      const paths = await pathsMatching(argument);
      if (paths.length > 1)
        throw new UserError(`${argument} matches ${paths.length} files, where one is needed.`);
      given[index] = paths[0];
    }
  }
}

/** The matches, sorted. As in a Unix shell, a pattern with no match stays, to be reported as a missing file. */
async function pathsMatching(pattern: string): Promise<string[]> {
  if (!WILDCARD.test(pattern) || existsSync(pattern)) return [pattern];
  const { convertPathToPattern, glob } = await import('tinyglobby');
  const folder = dirname(pattern.slice(0, pattern.search(WILDCARD) + 1));
  // Brackets and parentheses are common in names, and stand for themselves.
  const rest = convertPathToPattern(relative(folder, pattern)).replace(/\\(?=[*?])/g, '');
  const matches = await glob(rest, {
    cwd: folder,
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== 'win32',
  });
  return matches.length > 0 ? matches.sort().map((match) => join(folder, match)) : [pattern];
}
