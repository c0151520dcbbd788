import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findTreebankFiles } from '../../server/src/workspace/files/treebank-paths';
import { STEMMA, stemma } from '../support/cli';
import { block } from '../support/documents';
import { folderWith } from '../support/folder';

const sentence = (id: string) => block('dogs/NOUN/2/nsubj bark/VERB/0/root', id);
const UNNAMED = sentence('x').replace('# sent_id = x\n', '');

/** Runs the command with `hook`, which may replace functions of `fs`, run first. */
function stemmaAfter(hook: string, args: string[], cwd: string) {
  const module = `import fs from 'node:fs'; ${hook}; (await import('node:module')).syncBuiltinESMExports();`;
  const preload = ['--import', `data:text/javascript,${encodeURIComponent(module)}`];
  return spawnSync(process.execPath, [...preload, STEMMA, ...args], { cwd, encoding: 'utf8' });
}

describe('a file that cannot be used', () => {
  it.each([[[]], [['--fix']]])('is named once, and the others are checked (%j)', (flags) => {
    const cwd = folderWith({ 'xx_t-ud-b.conllu': new Uint8Array(9), 'xx_t-ud-c.conllu': UNNAMED });
    symlinkSync('gone', join(cwd, 'xx_t-ud-a.conllu'));
    const { status, stdout, stderr } = stemma(['check', '.', ...flags], { cwd });
    expect(status).toBe(2);
    expect(stderr.match(/^stemma: Cannot read \S+/gm)).toEqual([
      'stemma: Cannot read xx_t-ud-a.conllu:',
      'stemma: Cannot read xx_t-ud-b.conllu:',
    ]);
    expect(stdout).toContain(`1 file, 1 sentence, 2 words: ${flags.length > 0 ? '0 errors' : '1 error'}`);
  });

  it('is still checked if it is read-only, and the others are fixed', () => {
    const cwd = folderWith({ 'a.conllu': UNNAMED, 'b.conllu': UNNAMED });
    // Root may write anywhere, so the refusal is simulated.
    const hook = `const { accessSync } = fs; fs.accessSync = (path, mode) => {
      if (path === 'a.conllu') throw Object.assign(new Error(), { code: 'EACCES' }); accessSync(path, mode); }`;
    expect(stemmaAfter(hook, ['check', '--fix', '.'], cwd)).toMatchObject({
      status: 2,
      stderr: 'stemma: Cannot write a.conllu: permission is denied.\nFixed b.conllu.\n',
      stdout: expect.stringMatching(/^a\.conllu:1.*missing-sent-id[^]*2 files/),
    });
  });
});

it('--fix gives distinct sent_ids, and opens a file no more often in a larger treebank', () => {
  const mostOpenings = (count: number) => {
    const names = Array.from({ length: count }, (_, index) => `${index}/text.conllu`);
    const cwd = folderWith({
      '.stemma.json': '{ "include": ["**"] }',
      'z.conllu': sentence('text-1'),
      ...Object.fromEntries(names.map((name) => [name, UNNAMED + UNNAMED])),
    });
    const hook = `const { openSync } = fs; fs.openSync = (path, ...rest) => {
      if (String(path).endsWith('z.conllu')) console.error('opened'); return openSync(path, ...rest); }`;
    const { status, stderr } = stemmaAfter(hook, ['check', '--fix', '.'], cwd);
    expect(status).toBe(0);
    expect(readFileSync(join(cwd, 'z.conllu'), 'utf8')).toBe(sentence('text-1'));
    return stderr.match(/opened/g).length;
  };
  expect(mostOpenings(12)).toBe(mostOpenings(2));
});

it.each([
  [{ include: ['texts', '!texts/drafts'] }, 'texts/a'],
  [{ include: ['!texts/drafts/**'] }, 'top texts/a'],
  [{ exclude: ['texts', '!**/keep.conllu'] }, 'top texts/drafts/keep'],
  [{ exclude: ['!top.conllu'] }, 'top texts/a texts/drafts/b texts/drafts/keep'],
  [{ include: ['texts/drafts/!(b).conllu'] }, 'texts/drafts/keep'],
])('the globs %j choose %s', (settings, expected) => {
  const names = ['top', 'texts/a', 'texts/drafts/b', 'texts/drafts/keep'];
  const folder = folderWith({
    '.stemma.json': JSON.stringify(settings),
    ...Object.fromEntries(names.map((name) => [`${name}.conllu`, ''])),
  });
  const found = findTreebankFiles([folder]).map((path) => relative(folder, path).replaceAll('\\', '/'));
  expect(found.sort()).toEqual(
    expected
      .split(' ')
      .map((name) => `${name}.conllu`)
      .sort(),
  );
});

describe('wildcards that the shell left alone', () => {
  const cwd = () =>
    folderWith(
      Object.fromEntries(
        ['a (1)/b[x].conllu', 'a (1)/a.conllu', 'a (1)/c.conll', 'a (2)/d.conllu'].map((name) => [
          name,
          sentence('s'),
        ]),
      ),
    );

  it.each([
    ['a (1)/*.conllu', ['a (1)/a.conllu', 'a (1)/b[x].conllu']],
    ['a (?)/?.conllu', ['a (1)/a.conllu', 'a (2)/d.conllu']],
    ['./*/b[x].*', ['a (1)/b[x].conllu']],
    ['*2)', ['a (2)/d.conllu']],
  ])('are expanded in %s', (pattern, paths) => {
    const { stdout } = stemma(['check', join(pattern), '--format', 'json'], { cwd: cwd() });
    expect(JSON.parse(stdout).files.map(({ path }) => path)).toEqual(paths.map((path) => join(path)));
  });

  it('must match something, and only one file where one is needed', () => {
    const folder = cwd();
    expect(stemma(['draw', join(folder, '*', 'd.*')]).status).toBe(0);
    expect(stemma(['draw', '*/*.conllu'], { cwd: folder }).stderr).toContain('matches 3 files');
    expect(stemma(['stats', '*.txt'], { cwd: folder }).stderr).toContain('Cannot read *.txt');
  });
});

it('tries again to replace a file that another program holds for a moment', () => {
  const cwd = folderWith({ 'a.conllu': UNNAMED });
  const hook = `const { renameSync } = fs; let refusals = 3; fs.renameSync = (...paths) => {
    if (refusals-- > 0) throw Object.assign(new Error(), { code: 'EPERM' }); renameSync(...paths); }`;
  expect(stemmaAfter(hook, ['check', '--fix', '.'], cwd).status).toBe(0);
  expect(readdirSync(cwd)).toEqual(['a.conllu']);
});
