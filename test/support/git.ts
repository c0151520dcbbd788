import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Makes the folder a repository that no setting of the user's reaches. */
export function gitIn(cwd: string) {
  const env = { ...process.env, GIT_CONFIG_GLOBAL: join(cwd, '.git/none'), GIT_CONFIG_NOSYSTEM: '1' };
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org'];
  const git = (...args: string[]) => spawnSync('git', [...identity, ...args], { cwd, env, encoding: 'utf8' });
  git('init', '--initial-branch=main');

  function commit(name: string, text: string) {
    writeFileSync(join(cwd, name), text);
    git('add', name);
    git('commit', '--message', 'Annotate');
  }

  /** Leaves "main" with our version, and the branch "other" with theirs. */
  function branchOff(name: string, { base, ours, theirs }: Record<'base' | 'ours' | 'theirs', string>) {
    commit(name, base);
    git('switch', '--create', 'other');
    commit(name, theirs);
    git('switch', 'main');
    commit(name, ours);
  }

  return { git, commit, branchOff };
}

/** Git's own merge of the files `base`, `ours` and `theirs` in a folder. */
export function mergeByLines(cwd: string, ...flags: string[]) {
  return spawnSync('git', ['merge-file', '-p', ...flags, 'ours', 'base', 'theirs'], { cwd, encoding: 'utf8' })
    .stdout;
}
