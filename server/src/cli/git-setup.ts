/** Makes git merge and show CoNLL-U files through Stemma, in one repository. No file that git tracks is touched. */
import { Command } from 'commander';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { readText, withDiskErrors, writeAtomically } from '../workspace/files/disk';
import { UserError } from '../workspace/user-error';
import { examples } from './options';
import { print } from './output';

const ATTRIBUTES = ['*.conllu merge=stemma diff=stemma', '*.conllup merge=stemma diff=stemma'];

export const gitSetupCommand = new Command('git-setup')
  .argument('[folder]', 'a folder in the repository', '.')
  .option('--write', 'make the changes, and do not only show them')
  .addHelpText('after', examples('stemma git-setup', 'stemma git-setup --write'))
  .action((folder: string, { write = false }: { write?: boolean }) => {
    if (!withDiskErrors('read', folder, () => statSync(folder)).isDirectory())
      throw new UserError(`${folder} is not a folder.`);
    const [attributesPath, configPath] = ['info/attributes', 'config'].map((name) =>
      resolve(folder, git(folder, 'rev-parse', '--git-path', name)),
    );
    const attributes = existsSync(attributesPath) ? readText(attributesPath) : '';
    const newLines = ATTRIBUTES.filter((line) => !attributes.split(/\r?\n/).includes(line));
    const config = git(folder, 'config', '--local', '--list').split('\n');
    const newSettings = settings().filter(([key, value]) => !config.includes(`${key}=${value}`));
    if (newLines.length + newSettings.length === 0) return print('This repository is set up already.');

    if (newSettings.length > 0) print(`In ${configPath}:`);
    for (const [key, value] of newSettings) print(`  ${key} = ${value}`);
    if (newLines.length > 0) print(`In ${attributesPath}:`);
    for (const line of newLines) print(`  ${line}`);
    if (!write) return print('Nothing is written yet. "stemma git-setup --write" writes this.');

    for (const [key, value] of newSettings) git(folder, 'config', '--local', '--replace-all', key, value);
    withDiskErrors('write', attributesPath, () => mkdirSync(dirname(attributesPath), { recursive: true }));
    writeAtomically(
      attributesPath,
      attributes.replace(/[^\n]$/, '$&\n') + newLines.map((line) => `${line}\n`).join(''),
    );
    print('Written. "git merge" and "git diff" now read CoNLL-U in this repository.');
  });

/**
 * The paths are absolute, since git started from an editor may have another PATH. A driver that merely failed would
 * leave our side with no markers, so git's own merge takes over where Stemma is gone or refuses a file.
 */
function settings(): [key: string, value: string][] {
  const [node, script] = [process.execPath, realpathSync(process.argv[1])].map(quoteForShell);
  const [nodeInDriver, scriptInDriver] = [node, script].map((path) => path.replaceAll('%', '%%'));
  const merge = `${nodeInDriver} ${scriptInDriver} merge %O %A %B --out %A --marker-size %L --name %P`;
  const byLines = 'git merge-file --marker-size=%L -L ours -L base -L theirs %A %O %B';
  return [
    ['merge.stemma.name', 'CoNLL-U, cell by cell'],
    [
      'merge.stemma.driver',
      `test -f ${scriptInDriver} && { ${merge}; s=$?; test $s -gt 1 || exit $s; }; ${byLines}`,
    ],
    ['diff.stemma.command', `${node} ${script} diff --`],
  ];
}

/** Git runs its commands in a POSIX shell, also on Windows. */
function quoteForShell(path: string): string {
  return `'${path.replaceAll("'", "'\\''")}'`;
}

function git(folder: string, ...args: string[]): string {
  const { error, status, stdout, stderr } = spawnSync('git', args, { cwd: folder, encoding: 'utf8' });
  if (error) throw new UserError('Cannot run git. Is it installed, and on the PATH?');
  if (status !== 0) throw new UserError(`Cannot set up ${resolve(folder)}. Git says: ${stderr}`);
  return stdout.trimEnd();
}
