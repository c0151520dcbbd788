import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { jsonLines, stemma } from '../support/cli';
import { block, fixture } from '../support/documents';
import { folderWith } from '../support/folder';
import { toyBlocks } from '../support/toy-language';

const JSON_FORMAT = ['--format', 'json'];
const UNFINISHED = block('dogs/NOUN/_/_ bark/VERB/0/root', 'unfinished');

function withModel(files = {}) {
  const cwd = folderWith({ 'train.conllu': toyBlocks(120).join(''), ...files });
  expect(
    stemma(['train', 'train.conllu', '--method', 'precedence', '--out', 'toy.stemma'], { cwd }),
  ).toMatchObject({ status: 0, stdout: '' });
  return cwd;
}

describe('stats', () => {
  it('measures what it is given, from standard input too', () => {
    const input =
      block('men/NOUN/2/nsubj came/VERB/0/root singing/VERB/1/acl') +
      block('dogs/NOUN/2/nsubj bark/VERB/0/root');
    expect(JSON.parse(stemma(['stats', '-', ...JSON_FORMAT], { input }).stdout)).toEqual({
      sentences: 2,
      words: 5,
      nonProjectiveArcs: 1,
      nonProjectiveSentences: 1,
      wordsInGaps: 1,
      illNested: 0,
      gapDegree: { 0: 1, 1: 1 },
      edgeDegree: { 0: 1, 1: 1 },
      meanDistance: 4 / 3,
      baselines: {
        random: expect.closeTo(11 / 9),
        randomProjective: expect.closeTo(7 / 6),
        leastProjective: 1,
      },
    });
    expect(stemma(['stats', '-'], { input }).stdout).toMatch(/Non-projective arcs +1 +20\.00%/);
  });

  it('counts words, not lines', () => {
    const { stdout } = stemma(['stats', '-', ...JSON_FORMAT], {
      input: fixture('field/multiword-tokens.conllu'),
    });
    expect(JSON.parse(stdout)).toMatchObject({ sentences: 1, words: 9 });
  });
});

describe('train, linearize and evaluate', () => {
  it('learn a language, and leave one-word sentences out of the score', () => {
    const cwd = withModel({ 'test.conllu': toyBlocks(30, 2).join('') + block('tavu/VERB/0/root') });
    const { stdout } = stemma(
      ['evaluate', 'test.conllu', '--model', 'toy.stemma', '--shuffle', '1', ...JSON_FORMAT],
      { cwd },
    );
    expect(JSON.parse(stdout)).toEqual({
      sentences: 30,
      spearman: 1,
      exactMatch: 1,
      bleu: 100,
      projectivity: 1,
      attestedProjectivity: 1,
    });
  });

  it('answer for every sentence in order, with null for one that is no tree', () => {
    const input = UNFINISHED + block('tavu/VERB/0/root bano/NOUN/1/nsubj', 'turned');
    const { stdout } = stemma(['linearize', '-', '--model', 'toy.stemma', ...JSON_FORMAT], {
      cwd: withModel(),
      input,
    });
    expect(jsonLines(stdout)).toEqual([
      { sentId: 'unfinished', order: null, poset: [] },
      { sentId: 'turned', order: [2, 1], poset: [{ from: 2, to: 1, weight: 1 }] },
    ]);
  });

  it('give the same model for the same data and seed', () => {
    const [first, second] = [withModel(), withModel()].map((cwd) => readFileSync(join(cwd, 'toy.stemma')));
    expect(first.equals(second)).toBe(true);
  });

  it('choose a model as the editor does, say which, and write nothing', () => {
    const files = {
      'xx_toy-ud-test.conllu': toyBlocks(3, 2).join(''),
      'xx_toy-ud-train.conllu': toyBlocks(90).join(''),
    };
    const cwd = folderWith(files);
    const { stdout, stderr } = stemma(['linearize', 'xx_toy-ud-test.conllu'], { cwd });
    expect(stderr).toMatch(/self-trained on the \d+ trees of xx_toy/);
    expect(stdout.match(/ρ 1\.00/g)).toHaveLength(3);
    expect(readdirSync(cwd)).toEqual(Object.keys(files));
  });

  it('use the bundled model for a few English sentences', () => {
    const cwd = folderWith({
      'en_few.conllu': block('barked/VERB/0/root dog/NOUN/1/nsubj old/ADJ/2/amod the/DET/2/det'),
    });
    const { stdout, stderr } = stemma(['linearize', 'en_few.conllu'], { cwd });
    expect(stderr).toContain('bundled English model');
    expect(stdout).toContain('predicted  the old dog barked');
  });
});

describe('linearize by surprise', () => {
  const input =
    UNFINISHED +
    block('bano/NOUN/2/nsubj tavu/VERB/0/root', 'usual') +
    block('tavu/VERB/0/root bano/NOUN/1/nsubj', 'turned');
  const REASON = /“bano” \(nsubj\) comes after its head “tavu”: 1 chance in [\d,]+\./;
  const run = (cwd: string, ...flags: string[]) =>
    stemma(['linearize', '-', '--model', 'toy.stemma', ...flags], { cwd, input });

  it('sorts, takes the top, and gives reasons', () => {
    const cwd = withModel();
    const lines = (...flags: string[]) => jsonLines(run(cwd, ...flags, ...JSON_FORMAT).stdout);
    const sorted = lines('--sort', 'surprise');
    expect(sorted).toMatchObject([
      {
        sentId: 'turned',
        order: [2, 1],
        surprise: expect.toSatisfy((bits) => bits > 3),
        reasons: [expect.stringMatching(REASON)],
      },
      { sentId: 'usual', surprise: 0, reasons: [] },
      { sentId: 'unfinished', line: 1, order: null, surprise: null, reasons: [] },
    ]);
    expect(lines('--top', '1')).toEqual(sorted.slice(0, 1));
    expect(lines('--reasons')).toEqual(sorted.toReversed());
    expect(run(cwd, '--top', '1').stdout).toMatch(
      new RegExp(`^turned .* surprise [\\d.]+ bits\n.*\n.*\n  ${REASON.source}\n\n$`),
    );
  });

  it('is refused for a model that has no probabilities', () => {
    const cwd = folderWith({ 'train.conllu': toyBlocks(20).join('') });
    stemma(['train', 'train.conllu', '--method', 'avg', '--out', 'toy.stemma'], { cwd });
    expect(run(cwd, '--reasons')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/avg.*precedence/),
    });
  });
});

describe('a command that cannot run', () => {
  const refusal = (args: string, cwd: string) => {
    const { status, stdout, stderr } = stemma(args.split(' '), { cwd });
    expect({ status, stdout, lines: stderr.trimEnd().split('\n').length }).toEqual({
      status: 2,
      stdout: '',
      lines: 1,
    });
    return stderr;
  };

  it.each([
    ['stats missing.conllu', /missing\.conllu.*no such file/],
    ['stats empty.conllu', /No trees in empty\.conllu/],
    ['evaluate unfinished.conllu', /No trees in unfinished\.conllu.*unfinished or broken/],
    ['linearize few.conllu', /needs \d+ more/],
    ['linearize few.conllu --model missing.stemma', /missing\.stemma.*no such file/],
    ['linearize few.conllu --model few.conllu', /The model few\.conllu/],
    ['train few.conllu --method avg --out few.conllu', /Will not write over few\.conllu/],
    ['train few.conllu --method avg --out nowhere/a.stemma', /Cannot write nowhere\/a\.stemma/],
    ['train few.conllu --method best --out a.stemma', /best.*precedence/],
    ['evaluate few.conllu --shuffle soon', /whole number/],
    ['lineraize few.conllu', /linearize/],
  ])('names the cause in one line: %s', (args, cause) => {
    const cwd = folderWith({
      'empty.conllu': '',
      'unfinished.conllu': UNFINISHED,
      'few.conllu': toyBlocks(3).join(''),
    });
    expect(refusal(args, cwd)).toMatch(cause);
  });

  it('names a model that is cut short', () => {
    const cwd = withModel();
    writeFileSync(join(cwd, 'toy.stemma'), readFileSync(join(cwd, 'toy.stemma')).subarray(0, 900));
    expect(refusal('evaluate train.conllu --model toy.stemma', cwd)).toMatch(
      /The model toy\.stemma is (damaged|cut short)/,
    );
  });
});

describe('--help', () => {
  it('has an example for every command', () => {
    const commands = [...stemma(['--help']).stdout.matchAll(/^ {2}([a-z]+) {2,}\w/gm)].map(
      ([, name]) => name,
    );
    expect(commands).toEqual(
      expect.arrayContaining(['check', 'stats', 'train', 'linearize', 'evaluate', 'lsp']),
    );
    for (const name of commands) expect(stemma([name, '--help']).stdout).toContain(`$ stemma ${name}`);
  });
});
