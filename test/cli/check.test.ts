import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { changed, LANGUAGE_DATA, OWLS } from '../checks/support';
import { stemma } from '../support/cli';
import { fixture } from '../support/documents';
import { folderWith } from '../support/folder';

const UNSORTED = changed(OWLS, 'Definite=Def|PronType=Art', 'PronType=Art|Definite=Def');
const TYPO = changed(OWLS, 's1', 's2', 'NOUN', 'NOUM');

describe('stemma check', () => {
  it('gives each problem its place in JSON, and exits by the errors', () => {
    const { status, stdout } = stemma(['check', '-', '--format', 'json'], { input: OWLS + TYPO });
    const problem = {
      line: 15,
      column: 12,
      code: 'unknown-upos',
      severity: 'error',
      message: '“NOUM” is not one of UD’s 17 tags. Did you mean NOUN or NUM?',
    };
    expect(JSON.parse(stdout)).toEqual({
      files: [{ path: '-', sentences: 2, words: 14, problems: [problem] }],
    });
    expect(status).toBe(1);
  });

  it('passes with warnings, but not an unfinished sentence under --strict', () => {
    const input = fixture('field/head-underscore.conllu');
    expect([[], ['--strict']].map((flags) => stemma(['check', '-', ...flags], { input }).status)).toEqual([
      0, 1,
    ]);
  });

  it('sums up a folder by rule', () => {
    const cwd = folderWith({ 'a.conllu': UNSORTED + TYPO, 'more/b.conll': TYPO, 'notes.txt': 'x' });
    const { stdout } = stemma(['check', '.'], { cwd });
    expect(stdout).toMatch(/^a\.conllu:3:17: error: .* \[unsorted-features\]\n/);
    expect(stdout).toMatch(/\nunknown-upos +error +2\nunsorted-features +error +1\n/);
    expect(stdout).toContain(
      '2 files, 3 sentences, 21 words: 3 errors, 0 warnings, 0 notes.\n--fix can mend 1 of them.',
    );
  });

  it('writes annotations for GitHub', () => {
    const cwd = folderWith({ 'a,b.conllu': changed(OWLS, 'NOUN', '100%') });
    expect(stemma(['check', '.', '--format', 'github'], { cwd }).stdout.split('\n')[0]).toBe(
      '::error file=a%2Cb.conllu,line=4,col=12,endColumn=16,title=unknown-upos::“100%25” is not one of UD’s 17 tags.',
    );
  });

  it('checks levels 4 and 5 with language data', () => {
    const cwd = folderWith({ ...LANGUAGE_DATA, 'qa_a.conllu': changed(OWLS, 'do\tAUX', 'did\tAUX') });
    expect(stemma(['check', 'qa_a.conllu', '--language-data', 'data'], { cwd }).stdout).toContain(
      '[aux-lemma]',
    );
  });

  it.each([
    [['gone.conllu'], 'there is no such file'],
    [['a.conllu', '--level', '4'], 'stemma language-data'],
    [['packed.conllu'], 'not UTF-8 or UTF-16 text'],
    [['-', '--fix'], 'standard input'],
  ])('cannot run on %j, and says why in one line', (args, cause) => {
    const cwd = folderWith({ 'a.conllu': OWLS, 'packed.conllu': gzipSync(OWLS) });
    const run = stemma(['check', ...args], { cwd });
    expect(run).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(/^stemma: .*\n$/) });
    expect(run.stderr).toContain(cause);
  });
});

describe('stemma check --fix', () => {
  it('makes the certain fixes, reports the rest, and does not write a second time', () => {
    const cwd = folderWith({ 'a.conllu': UNSORTED + TYPO });
    const path = join(cwd, 'a.conllu');
    const first = stemma(['check', '--fix', 'a.conllu'], { cwd });
    expect(first).toMatchObject({ status: 1, stderr: 'Fixed a.conllu.\n' });
    expect(first.stdout.match(/\[.*\]/g)).toEqual(['[unknown-upos]']);
    expect(readFileSync(path, 'utf8')).toBe(OWLS + TYPO);
    const { ino, mtimeMs } = statSync(path);
    expect(stemma(['check', '--fix', 'a.conllu'], { cwd }).stderr).toBe('');
    expect(statSync(path)).toMatchObject({ ino, mtimeMs });
  });

  it('never writes over bytes that it could not decode', () => {
    const bytes = Buffer.from(UNSORTED.replaceAll('owls', 'öwls'), 'latin1');
    const cwd = folderWith({ 'a.conllu': bytes });
    const { status, stdout, stderr } = stemma(['check', '--fix', 'a.conllu'], { cwd });
    expect({ status, stderr }).toEqual({
      status: 1,
      stderr: expect.stringContaining('Left a.conllu as it is'),
    });
    expect(stdout).toContain('a.conllu:2:14: error: These bytes are not UTF-8');
    expect(stdout).not.toContain('--fix can');
    expect(readFileSync(join(cwd, 'a.conllu'))).toEqual(bytes);
  });

  it('keeps what the settings allow, and picks sent_ids that no sibling has', () => {
    const stored = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    const cwd = folderWith({
      '.stemma.json': '{ "rules": { "non-unix-newline": "off", "byte-order-mark": "off" } }',
      'qa_a-ud-dev.conllu': stored(OWLS + changed(OWLS, '# sent_id = s1\n', '')),
      'qa_a-ud-test.conllu': TYPO,
    });
    expect(stemma(['check', '--fix', 'qa_a-ud-dev.conllu'], { cwd }).status).toBe(0);
    expect(readFileSync(join(cwd, 'qa_a-ud-dev.conllu'), 'utf8')).toBe(
      stored(OWLS + changed(OWLS, 's1', 's1-1')),
    );
  });
});
