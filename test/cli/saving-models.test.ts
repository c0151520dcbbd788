import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { STEMMA, stemma } from '../support/cli';
import { folderWith } from '../support/folder';
import { toyBlocks } from '../support/toy-language';

const TRAIN = ['train', 'toy.conllu', '--method', 'precedence', '--out'];
const withOldModel = () =>
  folderWith({ 'toy.conllu': toyBlocks(60).join(''), 'old.stemma': 'the old model' });
const oldModelIn = (cwd: string) => readFileSync(join(cwd, 'old.stemma'), 'utf8');

describe.skipIf(process.platform === 'win32')('saving a model over another', () => {
  it('keeps a symbolic link and the permissions', () => {
    const cwd = withOldModel();
    chmodSync(join(cwd, 'old.stemma'), 0o640);
    symlinkSync('old.stemma', join(cwd, 'link.stemma'));
    expect(stemma([...TRAIN, 'link.stemma'], { cwd }).status).toBe(0);
    expect(lstatSync(join(cwd, 'link.stemma')).isSymbolicLink()).toBe(true);
    expect(statSync(join(cwd, 'old.stemma')).mode & 0o777).toBe(0o640);
    expect(stemma(['evaluate', 'toy.conllu', '--model', 'old.stemma'], { cwd }).status).toBe(0);
  });

  it('leaves the old one whole, and no other file, when there is no room', () => {
    const cwd = withOldModel();
    const limited = [
      '-c',
      'trap "" XFSZ; ulimit -f 1; exec "$@"',
      'sh',
      process.execPath,
      STEMMA,
      ...TRAIN,
      'old.stemma',
    ];
    const { status, stderr } = spawnSync('sh', limited, { cwd, encoding: 'utf8' });
    expect({ status, stderr }).toEqual({
      status: 2,
      stderr: expect.stringMatching(/^stemma: Cannot write old\.stemma: .*\n$/),
    });
    expect(oldModelIn(cwd)).toBe('the old model');
    expect(readdirSync(cwd)).toEqual(['old.stemma', 'toy.conllu']);
  });

  it('leaves the old one whole when it is killed with the new one written but not yet in place', () => {
    const cwd = withOldModel();
    const dieAtRename = `import fs from 'node:fs'; fs.renameSync = () => process.kill(process.pid, 'SIGKILL');`;
    const args = ['--import', `data:text/javascript,${dieAtRename}`, STEMMA, ...TRAIN, 'old.stemma'];
    expect(spawnSync(process.execPath, args, { cwd }).signal).toBe('SIGKILL');
    expect(oldModelIn(cwd)).toBe('the old model');
  });

  it('is refused in a read-only folder', () => {
    const cwd = withOldModel();
    chmodSync(cwd, 0o555);
    // Root may write anywhere, so the command gives that up once it is loaded.
    const asNobody = `import fs from 'node:fs'; const { existsSync } = fs;
      fs.existsSync = (path) => { if (process.getuid() === 0 && path === 'old.stemma') process.setuid(65534); return existsSync(path); };
      (await import('node:module')).syncBuiltinESMExports();`;
    const args = [
      '--import',
      `data:text/javascript,${encodeURIComponent(asNobody)}`,
      STEMMA,
      ...TRAIN,
      'old.stemma',
    ];
    const { status, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
    chmodSync(cwd, 0o755);
    expect({ status, stderr }).toEqual({
      status: 2,
      stderr: 'stemma: Cannot write old.stemma: permission is denied.\n',
    });
    expect(oldModelIn(cwd)).toBe('the old model');
  });
});
