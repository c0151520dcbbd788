import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { jsonLines, STEMMA, stemma } from '../support/cli';
import { block } from '../support/documents';
import { folderWith } from '../support/folder';
import { toyBlocks } from '../support/toy-language';

const GREEK = block('ὁ/DET/2/det λόγος/NOUN/3/nsubj μένει/VERB/0/root', 'grc');
const TOY = toyBlocks(60).join('') + GREEK;

function inFolder(files: Parameters<typeof folderWith>[0] = {}) {
  const cwd = folderWith({ 'toy.conllu': TOY, ...files });
  return {
    cwd,
    run: (line: string) => stemma(line.split(' '), { cwd }),
    read: (name: string) => readFileSync(join(cwd, name)),
  };
}

describe('--out', () => {
  it.each([
    'check toy.conllu',
    'stats toy.conllu --format json',
    'combine toy.conllu toy.conllu',
    'score toy.conllu toy.conllu',
    'draw toy.conllu --sentence grc',
  ])('saves just what "%s" prints', (line) => {
    const { run, read } = inFolder();
    const printed = run(line);
    expect(printed.stdout).not.toBe('');
    expect(run(`${line} --out result`)).toMatchObject({ status: printed.status, stdout: '' });
    expect(read('result').toString()).toBe(printed.stdout);
  });

  it.each(['linearize', 'evaluate', 'parse', 'review', 'report'])('is an option of %s', (command) => {
    expect(stemma([command, '--help']).stdout).toContain('--out <file>');
  });

  it('replaces a former result, but not when the command fails', () => {
    const { run, read } = inFolder({ 'result.txt': 'former', 'empty.conllu': '' });
    expect(run('stats empty.conllu --out result.txt').status).toBe(2);
    expect(run('check gone.conllu --out result.txt').status).toBe(2);
    expect(read('result.txt').toString()).toBe('former');
    expect(run('stats toy.conllu --out result.txt').status).toBe(0);
    expect(read('result.txt').toString()).toContain('Sentences');
  });

  it('never replaces an input, a treebank, a model or the settings', () => {
    const { cwd, run, read } = inFolder({
      'wide.txt': Buffer.from(`\uFEFF${GREEK}`, 'utf16le'),
      'spaces.txt': GREEK.replaceAll('\t', ' '),
      'notes.txt': 'no sentence',
      'features.txt': 'FORM 0',
      'old.conllu.gz': 'packed',
      '.stemma.json': '{}',
    });
    run('train toy.conllu --method avg --out m.stemma');
    symlinkSync('m.stemma', join(cwd, 'link'));
    for (const [line, cause] of [
      ['stats toy.conllu --out wide.txt', 'a treebank'],
      ['stats toy.conllu --out spaces.txt', 'a treebank'],
      ['stats toy.conllu --out old.conllu.gz', 'a treebank'],
      ['combine toy.conllu toy.conllu --out toy.conllu', 'a treebank'],
      ['check notes.txt --out notes.txt', 'an input'],
      ['draw toy.conllu --model m.stemma --out link', 'an input'],
      ['train toy.conllu --method revision --features features.txt --out features.txt', 'an input'],
      ['stats toy.conllu --out m.stemma', 'a model'],
      ['train toy.conllu --method avg --out new.stemma --curve m.stemma', 'a model'],
      ['stats toy.conllu --out .stemma.json', 'Stemma’s own'],
    ]) {
      const target = line.split(' ').at(-1);
      const before = read(target);
      expect(run(line), line).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
      expect(read(target)).toEqual(before);
    }
  });

  it('and --curve cannot name one new file', () => {
    const { run } = inFolder();
    expect(run('train toy.conllu --method avg --out m --curve ./m')).toMatchObject({
      status: 2,
      stderr: 'stemma: --out and --curve both name m.\n',
    });
  });

  it('replaces a model whose bytes look like a word’s line', () => {
    const { cwd, run, read } = inFolder();
    run('train toy.conllu --method avg --out m.stemma');
    writeFileSync(
      join(cwd, 'm.stemma'),
      Buffer.concat([read('m.stemma').subarray(0, 99), Buffer.from(GREEK)]),
    );
    expect(run('train toy.conllu --method avg --out m.stemma').status).toBe(0);
  });
});

it.skipIf(process.platform === 'win32').each(['> tree.svg', '--out tree.svg'])(
  'a result that the disk cuts short is a failure, with %s',
  (target) => {
    const script = `trap "" XFSZ; ulimit -f 1; exec "$@" ${target}`;
    const args = ['-c', script, 'sh', process.execPath, STEMMA, 'draw', 'toy.conllu'];
    expect(spawnSync('sh', args, { cwd: inFolder().cwd, encoding: 'utf8' })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^stemma: Cannot write .*\n$/),
    });
  },
);

describe('control characters in a treebank', () => {
  const ESCAPES = '\u001b[2J\u009b1m\u0007';
  const text = GREEK.replaceAll('λόγος', `λόγος${ESCAPES}`)
    .replace('nsubj', `nsubj${ESCAPES}`)
    .replace('grc', `grc${ESCAPES}`);

  it.each([
    'linearize odd.conllu --language en',
    'score odd.conllu odd.conllu',
    'score odd.conllu plain.txt',
    `stats ${ESCAPES}`,
  ])('are shown as text by %j', (line) => {
    const { stdout, stderr } = stemma(line.split(' '), {
      cwd: folderWith({ 'odd.conllu': text, 'plain.txt': GREEK }),
    });
    expect(stdout + stderr).toContain('\\u001b[2J\\u009b1m\\u0007');
    expect(stdout + stderr).not.toMatch(/(?!\n)\p{Cc}/u);
  });

  it('keep their value in JSON and in CoNLL-U', () => {
    const cwd = folderWith({ 'odd.conllu': text });
    const { stdout } = stemma('linearize odd.conllu --language en --format json'.split(' '), { cwd });
    expect(jsonLines(stdout)[0].sentId).toBe(`grc${ESCAPES}`);
    expect(stemma(['combine', 'odd.conllu', 'odd.conllu'], { cwd }).stdout).toBe(text);
  });
});

describe('a sentence too long for a parser to learn from', () => {
  const LONG = block(['go/VERB/0/root', ...Array<string>(250).fill('on/ADV/1/advmod')].join(' '), 'long');

  it('gives no model by itself, and is not counted among others', () => {
    const { cwd, run } = inFolder({ 'long.conllu': LONG, 'both.conllu': LONG + GREEK });
    expect(run('train long.conllu --method graph --out m.stemma')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('more than 250 words'),
    });
    expect(existsSync(join(cwd, 'm.stemma'))).toBe(false);
    expect(run('train both.conllu --method shift-reduce --out m.stemma').stderr).toContain(
      'on 1 tree (3 words)',
    );
  });
});
