import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder';
import { toyBlocks } from '../support/toy-language';

test("the benchmark sets its figures beside the paper's, and measures only what is missing", () => {
  const [train, test] = [toyBlocks(30).join(''), toyBlocks(5, 2).join('')];
  const folder = folderWith({
    'UD_Telugu-MTG/te-ud-train.conllu': train,
    'UD_Telugu-MTG/te-ud-test.conllu': test,
    'Toy/toy-train.conllu': train,
    'Toy/toy-test.conllu': test,
  });
  const results = join(folder, 'results');
  const script = ['--import', 'tsx', 'scripts/bench/word-order.ts'];
  const bench = () =>
    spawnSync(process.execPath, [...script, folder, '--methods', 'avg', '--results', results], {
      encoding: 'utf8',
    });
  const measured = (stderr: string) => stderr.match(/^.*(?=: avg$)/gm);

  const first = bench();
  expect(measured(first.stderr)).toEqual(['Toy', 'Telugu-MTG']);
  const { spearman } = JSON.parse(readFileSync(join(results, 'Telugu-MTG.avg.json'), 'utf8'));
  expect(first.stdout.replace(/ +/g, ' ')).toContain(
    `| Telugu-MTG | 0.916 | ${spearman.toFixed(3)} | 0.931 |`,
  );
  expect(readFileSync(join(results, 'learning-curves.svg'), 'utf8')).toContain('Toy: ρ on dev');

  rmSync(join(results, 'Toy.avg.json'));
  expect(measured(bench().stderr)).toEqual(['Toy']);
});
