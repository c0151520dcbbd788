import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { changed, OWLS } from '../checks/support';
import { STEMMA, stemma } from '../support/cli';
import { folderWith } from '../support/folder';

const CLEAN = Array.from({ length: 20 }, (_, index) => changed(OWLS, 's1', `s${index}`)).join('');
const FAULTY = CLEAN.trimEnd();
const FIX = [STEMMA, 'check', '--fix', 'a.conllu'];
const contentOf = (cwd: string) => readFileSync(join(cwd, 'a.conllu'), 'utf8');

/** Runs the command with `hook` run first. */
function fixWith(cwd: string, hook: string) {
  const module = `import fs from 'node:fs'; ${hook}; (await import('node:module')).syncBuiltinESMExports();`;
  return spawnSync(
    process.execPath,
    ['--import', `data:text/javascript,${encodeURIComponent(module)}`, ...FIX],
    { cwd, encoding: 'utf8' },
  );
}

describe.skipIf(process.platform === 'win32')('--fix', () => {
  it('keeps a symbolic link and the permissions', () => {
    const cwd = folderWith({ 'a.conllu': FAULTY });
    chmodSync(join(cwd, 'a.conllu'), 0o640);
    symlinkSync('a.conllu', join(cwd, 'link.conllu'));
    expect(stemma(['check', '--fix', 'link.conllu'], { cwd }).status).toBe(0);
    expect(lstatSync(join(cwd, 'link.conllu')).isSymbolicLink()).toBe(true);
    expect([statSync(join(cwd, 'a.conllu')).mode & 0o777, contentOf(cwd)]).toEqual([0o640, CLEAN]);
  });

  it('leaves the file whole, and no other, when there is no room', () => {
    const cwd = folderWith({ 'a.conllu': FAULTY });
    const run = spawnSync(
      'sh',
      ['-c', 'trap "" XFSZ; ulimit -f 1; exec "$@"', 'sh', process.execPath, ...FIX],
      { cwd, encoding: 'utf8' },
    );
    expect(run).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^stemma: Cannot write a\.conllu: .*\n$/),
    });
    expect([readdirSync(cwd), contentOf(cwd)]).toEqual([['a.conllu'], FAULTY]);
  });

  it('leaves the file whole when it is killed, and works the next time', () => {
    const cwd = folderWith({ 'a.conllu': FAULTY });
    expect(fixWith(cwd, `fs.renameSync = () => process.kill(process.pid, 'SIGKILL')`).signal).toBe('SIGKILL');
    expect(contentOf(cwd)).toBe(FAULTY);
    expect(stemma(['check', '--fix', '.'], { cwd }).stdout).toMatch(/^1 file, 20 sentences/);
  });

  it('is refused in a read-only folder', () => {
    const cwd = folderWith({ 'a.conllu': FAULTY });
    chmodSync(join(cwd, 'a.conllu'), 0o666);
    chmodSync(cwd, 0o555);
    // Root may write anywhere, so the command gives that up once it is loaded.
    const run = fixWith(
      cwd,
      `const { accessSync } = fs; fs.accessSync = (...args) => { if (process.getuid() === 0) process.setuid(65534); accessSync(...args); }`,
    );
    chmodSync(cwd, 0o755);
    expect(run).toMatchObject({
      status: 2,
      stderr: 'stemma: Cannot write a.conllu: permission is denied.\n',
    });
    expect(contentOf(cwd)).toBe(FAULTY);
  });

  it('does not write over what was saved while it worked', () => {
    const cwd = folderWith({ 'a.conllu': FAULTY });
    const run = fixWith(
      cwd,
      `const { closeSync } = fs; let isSaved = false;
      fs.closeSync = (file) => { if (!isSaved && fs.fstatSync(file).size === ${FAULTY.length}) { isSaved = true; fs.writeFileSync('a.conllu', 'newer'); } closeSync(file); }`,
    );
    expect(run).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('it changed while it was being fixed'),
    });
    expect(contentOf(cwd)).toBe('newer');
  });
});
