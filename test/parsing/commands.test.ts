import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { rows } from '../compare/versions';
import { stemma } from '../support/cli';
import { block, fixturePath } from '../support/documents';
import { folderWith } from '../support/folder';
import { toyBlocks } from '../support/toy-language';
import { withoutArcs } from './support';

const TRAIN = toyBlocks(40).join('');
const GOLD = toyBlocks(5, 2).join('');
const MODEL = fixturePath('formats/parser-ensemble-1.stemma');

const runWith = (files: Record<string, string>, command: string) =>
  stemma(
    command.split(' ').map((word) => (word === 'MODEL' ? MODEL : word)),
    { cwd: folderWith(files) },
  );

describe('train', () => {
  test("saves a parser with the user's feature model, which parse then uses", () => {
    const cwd = folderWith({ 'train.conllu': TRAIN, 'mine.txt': '\uFEFFCPOSTAG -2 -1 0 1 2\r\n' });
    const flags =
      '--method shift-reduce --learner maxent --direction backward --features mine.txt --out m.stemma';
    expect(stemma(['train', 'train.conllu', ...flags.split(' ')], { cwd }).status).toBe(0);
    expect(readFileSync(join(cwd, 'm.stemma'), 'latin1')).toMatch(/"maxent".*CPOSTAG -2.*"backward"/);
    const parsed = stemma(['parse', '-', '--model', 'm.stemma'], { cwd, input: withoutArcs(GOLD) });
    expect(parsed).toEqual({ status: 0, stdout: GOLD, stderr: '' });
  });

  test('names the line of a mistake in the feature model, and saves nothing', () => {
    const cwd = folderWith({ 'train.conllu': TRAIN, 'mine.txt': 'LEMMA 0\nFORM 12\n' });
    const run = stemma('train train.conllu --method revision --features mine.txt --out m.stemma'.split(' '), {
      cwd,
    });
    expect(run.stderr).toBe(
      'stemma: Cannot use the feature model mine.txt: on line 2, positions run from -9 to 9.\n',
    );
    expect(run.status).toBe(2);
    expect(existsSync(join(cwd, 'm.stemma'))).toBe(false);
  });
});

describe('parse', () => {
  test('changes no byte but those of the empty cells, and leaves a hopeless sentence with the reason', () => {
    const tokens = (text: string) => text.replace('1\t', '1-2\tx\t_\t_\t_\t_\t_\t_\t_\t_\n1\t');
    const cycle = block('ta/DET/2/_ bano/NOUN/1/_ tavu/VERB/_/_');
    const file = (text: string) => `\uFEFF${cycle}${tokens(text).trimEnd()}`.replaceAll('\n', '\r\n');
    const run = runWith({ 'a.conllu': file(withoutArcs(GOLD)) }, 'parse a.conllu --model MODEL');
    expect(run.stdout).toBe(file(GOLD));
    expect(run.stderr).toBe(
      'a.conllu:1: This sentence is left as it is. The heads of “ta” (1) and “bano” (2) form a cycle.\n',
    );
    expect(run.status).toBe(0);
  });

  test('keeps a wrong arc, unless told to overwrite', () => {
    const files = { 'a.conllu': block('ta/DET/4/mine bano/NOUN/_/_ liku/NOUN/_/_ tavu/VERB/_/_') };
    const finished = (first: string) =>
      block(`ta/DET/${first} bano/NOUN/4/nsubj liku/NOUN/4/obj tavu/VERB/0/root`);
    expect(runWith(files, 'parse a.conllu --model MODEL').stdout).toBe(finished('4/mine'));
    expect(runWith(files, 'parse a.conllu --model MODEL --overwrite').stdout).toBe(finished('2/det'));
  });

  test("without a model, learns from the file's finished sentences, or says that they are too few", () => {
    const run = runWith({ 'a.conllu': TRAIN + withoutArcs(GOLD) }, 'parse a.conllu');
    expect(run.stdout).toBe(TRAIN + GOLD);
    expect(run.stderr).toContain('self-trained on 40 trees of a.conllu');
    const few = runWith({ 'a.conllu': withoutArcs(GOLD) }, 'parse a.conllu');
    expect(few).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('has 0 finished trees'),
    });
  });

  test('warns when a parser that cannot tag meets bare words', () => {
    const cwd = folderWith({ 'a.conllu': TRAIN, 'bare.conllu': block('bano/_/_/_ tavu/_/_/_') });
    stemma('train a.conllu --method shift-reduce --out m.stemma'.split(' '), { cwd });
    const run = stemma('parse bare.conllu --model m.stemma'.split(' '), { cwd });
    expect(run).toMatchObject({ status: 0, stderr: expect.stringContaining('Parsed 2 words with no UPOS') });
  });

  test('refuses a model of word order', () => {
    const cwd = folderWith({ 'a.conllu': TRAIN });
    stemma('train a.conllu --method avg --out m.stemma'.split(' '), { cwd });
    const run = stemma('parse a.conllu --model m.stemma'.split(' '), { cwd });
    expect(run).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"avg", not of one for parsing'),
    });
  });
});

describe('combine', () => {
  test("prints the first file with the majority's arcs", () => {
    const files = {
      a: block('x/A/3/amod y/B/0/root z/C/2/obj', 'first'),
      b: block('x/D/2/nsubj y/E/0/root z/F/2/obl'),
      c: block('x/D/2/nsubj y/E/_/_ z/F/2/obl'),
    };
    expect(runWith(files, 'combine a b c').stdout).toBe(block('x/A/2/nsubj y/B/0/root z/C/2/obl', 'first'));
  });

  test('finds sentences in another order, and with --align lets other tokens vote', () => {
    const first = block('x/A/3/amod y/B/0/root z/C/2/obj', 'first');
    const second = block('p/A/0/root q/B/1/obj', 'second');
    const other = second + block('x/A/2/nsubj y/B/0/root z/C/2/obj', 'first');
    const voted = first.replace('3\tamod', '2\tnsubj') + second;
    expect(runWith({ a: first + second, b: other }, 'combine a b b').stdout).toBe(voted);
    const files = { a: first + second, b: block('w/D/3/cc x/A/3/nsubj y/B/0/root z/C/3/obj', 'first') };
    expect(runWith(files, 'combine a b b')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--align'),
    });
    expect(runWith(files, 'combine a b b --align')).toMatchObject({
      stdout: voted,
      stderr: expect.stringContaining('b lacks 1 sentence of a.'),
    });
  });

  test('prints nothing if a later sentence is missing from a file', () => {
    const run = runWith({ a: GOLD, b: toyBlocks(4, 2).join('') }, 'combine a b');
    expect(run).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('b lacks sentence 5'),
    });
  });
});

describe('score', () => {
  const files = {
    gold: block('magna/ADJ/3/amod venit/VERB/0/root navis/NOUN/2/nsubj:pass ./PUNCT/2/punct'),
    system: block('magna/ADJ/2/amod venit/VERB/0/root navis/NOUN/2/nsubj ./PUNCT/2/punct'),
  };

  test('counts punctuation, compares whole labels, and breaks its figures down', () => {
    const scores = JSON.parse(runWith(files, 'score gold system --format json').stdout);
    expect(scores).toMatchObject({
      words: 4,
      uas: 75,
      las: 50,
      projective: { words: 3, uas: 100 },
      nonProjective: { words: 1, uas: 0 },
      confusions: [{ gold: 'nsubj:pass', system: 'nsubj', count: 1 }],
    });
    expect(scores.byDistance).toContainEqual({ distance: '2', words: 2, uas: 50, las: 50 });
    expect(scores.byRelation).toContainEqual({
      relation: 'punct',
      words: 1,
      uas: 100,
      las: 100,
      predicted: 1,
      precision: 100,
    });
    expect(runWith(files, 'score gold system').stdout).toMatch(
      /All +4 +75.00 +50.00[^]*nsubj:pass taken for nsubj +1/,
    );
  });

  test.each([
    [
      'magna/_/_/_ vidit/_/_/_',
      'word 2 of sentence 1 (s1): gold has “venit” on line 4, but system has “vidit” on line 4',
    ],
    ['magna/_/_/_', 'gold has “venit” on line 4, but in system the sentence ends on line 3'],
  ])('names the first difference from %s', (words, message) => {
    const run = runWith({ ...files, system: block(words) }, 'score gold system');
    expect(run).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
    expect(run.stderr).toContain('--align');
  });

  test('--align gives F1 over the words of both files, without subtypes, across sentence boundaries', () => {
    const system =
      block('mag/X/2/dep na/ADJ/3/amod venit/VERB/0/root') + block('navis/NOUN/0/root ./PUNCT/1/punct');
    const scores = JSON.parse(
      runWith({ ...files, system }, 'score gold system --align --format json').stdout,
    );
    expect(scores).toMatchObject({ words: 4, uas: 200 / 9, las: 200 / 9 });
    expect(scores.measures).toMatchObject({
      Words: { correct: 3, gold: 4, system: 5, precision: 60, recall: 75 },
      Sentences: { correct: 0, gold: 1, system: 2 },
    });
    expect(runWith(files, 'score gold system --align').stdout).toMatch(
      /\nLAS .* 75.00\nLAS with subtypes .* 50.00/,
    );
  });

  test('--align pairs the words of multiword tokens by their forms', () => {
    const gold = rows('a', '1-2 au', '1 à ADP 3 case', '2 le DET 3 det', '3 lit NOUN 0 root');
    const system = rows('a', '1-2 au', '1 À ADP 3 case', '2 la DET 3 det', '3 lit NOUN 0 root');
    const { measures } = JSON.parse(
      runWith({ gold, system }, 'score gold system --align --format json').stdout,
    );
    expect(measures).toMatchObject({
      Tokens: { f1: 100 },
      LAS: { correct: 2 },
      CLAS: { correct: 1 },
      MLAS: { correct: 0 },
    });
  });
});
