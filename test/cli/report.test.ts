import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { jsonLines, stemma } from '../support/cli';
import { block } from '../support/documents';
import { folderWith } from '../support/folder';
import { cleanTreebank, treebankWithMistakes } from '../support/mistakes';

const SVO = block('dogs/NOUN/2/nsubj chase/VERB/0/root ,/PUNCT/2/punct it/PRON/2/obj');
const SOV = block('canis/NOUN/3/nsubj felem/NOUN/3/obj fugat/VERB/0/root');
const TWO = { 'en_a-ud-train.conllu': SVO, 'en_a-ud-test.conllu': SVO, 'la_b-ud-train.conllu': SOV };

function setUp(files: Record<string, string>) {
  const cwd = folderWith(files);
  return { cwd, run: (line: string) => stemma(line.split(' '), { cwd }) };
}

describe('several treebanks', () => {
  it('are pooled with a warning, and one is not', () => {
    const { run } = setUp(TWO);
    const warning = '2 treebanks are pooled as one: en_a and la_b.';
    expect(run('stats .').stderr).toBe(`${warning} Add --per-treebank to see them side by side.\n`);
    expect(run('report .').stdout).toContain(warning);
    expect(run('stats en_a-ud-train.conllu en_a-ud-test.conllu').stderr).toBe('');
  });

  it('each get a line or their columns with --per-treebank', () => {
    const { run } = setUp(TWO);
    expect(jsonLines(run('stats . --per-treebank --no-punct --format json').stdout)).toMatchObject([
      { treebank: 'en_a', words: 6, meanDistance: 1, clauses: { SVO: 2 }, clausesWithTwoNouns: { SVO: 0 } },
      {
        treebank: 'la_b',
        relations: { nsubj: { arcs: 1, before: 1, meanDistance: 2 } },
        predictability: null,
      },
    ]);
    expect(run('stats . --per-treebank').stdout).toMatch(/\nSOV +0 +0\.0% +1 +100\.0%\n/);
  });

  it('are told apart by their folders if they have one name', () => {
    const { run } = setUp({ 'old/x/la_b-ud-dev.conllu': SOV, 'new/x/la_b-ud-dev.conllu': SOV });
    const lines = jsonLines(run('stats old new --per-treebank --format json').stdout);
    expect(lines.map(({ treebank }) => treebank)).toEqual(['la_b (old)', 'la_b (new)']);
  });
});

describe('stemma report', () => {
  it('writes one page that needs nothing else, with the figures of stemma stats', () => {
    const { run } = setUp({ 'toy.conllu': treebankWithMistakes(98) + block('<b>/NOUN/2/<i> x/VERB/0/root') });
    const html = run('report toy.conllu').stdout;
    const text = html.replace(/<[^>]*>/g, ' ').replace(/ +/g, ' ');
    for (const flag of ['', ' --no-punct']) {
      const { words, baselines } = JSON.parse(run(`stats toy.conllu --format json${flag}`).stdout);
      expect(text).toContain(`101 sentences ${words} words`);
      expect(text).toContain(`Random projective ${baselines.randomProjective.toFixed(2)} `);
    }
    expect(text).toMatch(/amod 1 \d+ [\d.]+% advmod 1 /);
    expect(text).toMatch(/det SVG \d+ cases, 100% before/);
    expect(text).toMatch(/Linearizer \d\.\d\d /);
    expect(text).toMatch(/Predicted orders \d+ (0\.9\d|1\.00) /);
    expect(html).toContain('&lt;i&gt;');
    expect(html).not.toMatch(/<i>|<script|href="(?!data:)|src=|https?:/);
  });

  it('gives every table as TSV and JSON, and every chart as SVG', () => {
    const { cwd, run } = setUp(TWO);
    expect(run('report . --per-treebank --no-punct --export out').status).toBe(0);
    const read = (name: string) => readFileSync(join(cwd, 'out', name), 'utf8');
    expect(read('relations-no-punct.tsv')).toMatch(
      /^treebank\trelation\tarcs\tbefore\tmeanDistance\nen_a\tnsubj\t2\t1\t1\n/,
    );
    expect(read('distance-by-length-la_b-no-punct.svg')).toMatch(/^<svg .*random projective/s);
    const tables = JSON.parse(run('report . --per-treebank --no-punct --format json').stdout);
    expect(JSON.parse(read('baselines-no-punct.json'))).toEqual(tables.baselines);
    const saved = readdirSync(join(cwd, 'out'));
    expect(saved.filter((name) => name.endsWith('.tsv'))).toHaveLength(Object.keys(tables).length);
    expect(saved.filter((name) => name.endsWith('.svg'))).toHaveLength(6);
  });

  it('has no broken figure for a treebank of punctuation alone', () => {
    const { run } = setUp({ 'dots.conllu': block('./PUNCT/0/root') });
    for (const line of ['report dots.conllu', 'stats dots.conllu --no-punct']) {
      expect(run(line)).toMatchObject({ status: 0, stdout: expect.not.stringMatching(/NaN|Infinity/) });
    }
  });

  it('will not write over a treebank', () => {
    const { run } = setUp({ 'toy.conllu': cleanTreebank(1) });
    expect(run('report toy.conllu --out toy.conllu').status).toBe(2);
    expect(run('report toy.conllu').stdout).toMatch(/needs \d+ more/);
  });
});
