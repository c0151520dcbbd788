import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { isDismissedBy, isSameDismissal, nameArc, nameFinding } from '../../server/src/review/dismissal';
import { readDismissals } from '../../server/src/workspace/files/dismissals';
import { setDismissed } from '../../server/src/workspace/files/set-dismissed';
import { fixture, fixturePath, tree } from '../support/documents';
import { folderWith } from '../support/folder';

const name = (words: string, word: number, sentId?: string) => nameArc(tree(words), word, sentId);
const WORDS = 'the/DET/2/det dog/NOUN/3/nsubj saw/VERB/0/root the/DET/5/det dog/NOUN/3/obj';
const dismissed = name(WORDS, 4, 's1');

const tagName = (words: string, word: number) =>
  nameFinding(
    tree(words),
    { kind: 'upos', word, changes: [{ word, column: 'UPOS', old: '', value: '' }] },
    's1',
  );
const tag = tagName(WORDS, 4);
const pattern = { kind: 'upos', words: 'the', annotated: 'DET', suggested: 'PRON' } as const;

describe('a dismissal', () => {
  it('of a tag covers neither the word’s arc, nor its twin, nor a new tag', () => {
    expect(isSameDismissal(tag, tagName(WORDS.replace('obj', 'obl'), 4))).toBe(true);
    for (const other of [dismissed, tagName(WORDS, 1), tagName(WORDS.replace('DET/5', 'ADJ/5'), 4)])
      expect(isSameDismissal(tag, other)).toBe(false);
  });

  it('of a pattern covers every finding with that pattern', () => {
    expect(isDismissedBy([pattern], { name: tag, text: { pattern } })).toBe(true);
    expect(isDismissedBy([pattern], { name: tag, text: { pattern: { ...pattern, suggested: 'ADJ' } } })).toBe(
      false,
    );
  });

  it.each([
    ['a change to another arc', name(WORDS.replace('obj', 'obl'), 4, 's1')],
    ['a new sent_id', name(WORDS, 4, 's2')],
    [
      'a word inserted before it',
      name(
        'so/ADV/4/advmod the/DET/3/det dog/NOUN/4/nsubj saw/VERB/0/root the/DET/6/det dog/NOUN/4/obj',
        5,
        's1',
      ),
    ],
  ])('survives %s', (_, later) => expect(isSameDismissal(dismissed, later)).toBe(true));

  it.each([
    ['another relation', name(WORDS.replace('5/det', '5/amod'), 4, 's1')],
    ['another head with the same form', name(WORDS.replace('5/det', '2/det'), 4, 's1')],
    ['its twin in the sentence', name(WORDS, 1, 's1')],
    ['the same arc in another sentence', name(WORDS.replace('saw', 'bit'), 4, 's2')],
  ])('does not cover %s', (_, other) => expect(isSameDismissal(dismissed, other)).toBe(false));

  it('tells sentences without a sent_id apart', () => {
    expect(isSameDismissal(name(WORDS, 4), name(WORDS.replace('saw', 'bit'), 4))).toBe(false);
  });
});

describe('the file of dismissals', () => {
  const stored = fixture('formats/dismissals-1.jsonl');

  it('is read in version 1, whose hash still finds the sentence', () => {
    const words =
      'rema/NOUN/5/nsubj ena/ADJ/1/amod ta/DET/4/amod dosi/NOUN/5/obj kiri/VERB/0/root ./PUNCT/5/punct';
    expect(readDismissals(fixturePath('formats/dismissals-1.jsonl'))).toEqual([
      name(words, 3, 'wrong-relation'),
    ]);
  });

  it('takes version 2 with the first tag or pattern, and keeps the arcs of version 1', () => {
    const path = join(folderWith({ file: stored }), 'file');
    setDismissed(path, tag, true);
    setDismissed(path, pattern, true);
    expect(readFileSync(path, 'utf8')).toBe(fixture('formats/dismissals-2.jsonl'));
    expect(readDismissals(path)).toEqual([
      pattern,
      tag,
      ...readDismissals(fixturePath('formats/dismissals-1.jsonl')),
    ]);
    setDismissed(path, tag, false);
    setDismissed(path, pattern, false);
    expect(readFileSync(path, 'utf8')).toBe(stored);
  });

  it('gains one line, in order, and loses just that line', () => {
    const path = join(folderWith({ file: stored }), 'file');
    setDismissed(path, dismissed, true);
    setDismissed(path, dismissed, true);
    expect(readFileSync(path, 'utf8').split('\n')).toEqual(
      stored.split('\n').toSpliced(1, 0, JSON.stringify(dismissed)),
    );
    setDismissed(path, dismissed, false);
    expect(readFileSync(path, 'utf8')).toBe(stored);
  });

  it('keeps all that two processes dismiss at once', async () => {
    const folder = folderWith();
    const script = `
      const { setDismissed } = require('./server/src/workspace/files/set-dismissed.ts');
      const { readdirSync, writeFileSync } = require('node:fs');
      const [, path, gate, form] = process.argv;
      writeFileSync(gate + '/' + form, '');
      while (readdirSync(gate).length < 2);
      for (let occurrence = 0; occurrence < 40; occurrence++)
        setDismissed(path, { ...${JSON.stringify(dismissed)}, form, occurrence }, true);`;
    const args = ['--require', 'tsx/cjs', '--eval', script, join(folder, 'file'), folderWith()];
    await Promise.all(['a', 'b'].map((form) => promisify(execFile)(process.execPath, [...args, form])));
    expect(readDismissals(join(folder, 'file'))).toHaveLength(80);
    expect(readdirSync(folder)).toEqual(['file']);
  });

  it('is not blocked by the lock of a server that was killed', () => {
    const path = join(folderWith(), 'file');
    mkdirSync(`${path}.lock`);
    utimesSync(`${path}.lock`, 0, 0);
    setDismissed(path, dismissed, true);
    expect(readDismissals(path)).toEqual([dismissed]);
  });

  it('is read after a checkout with CRLF', () => {
    expect(readDismissals(join(folderWith({ file: stored.replaceAll('\n', '\r\n') }), 'file'))).toHaveLength(
      1,
    );
  });

  it.each([
    [stored.replace('"version":1', '"version":3'), 'it has version 3, for a newer Stemma'],
    [stored.slice(0, -20), 'line 2 is damaged'],
    [`${stored}<<<<<<< HEAD\n`, 'line 3 is the mark of a merge conflict'],
    ['notes\n', 'it does not start with'],
  ])('is refused by name, and left as it is (%#)', (text, cause) => {
    const path = join(folderWith({ file: text }), 'file');
    expect(() => setDismissed(path, dismissed, true)).toThrow(`Cannot use ${path}: ${cause}`);
    expect(readFileSync(path, 'utf8')).toBe(text);
  });
});
