import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder';
import { toyBlocks } from '../support/toy-language';

test('the parsing benchmark scores each method, and measures only what is missing', () => {
  const folder = folderWith({ 'a.conllu': toyBlocks(30).join(''), 'b.conllu': toyBlocks(5, 2).join('') });
  const args = [
    join(folder, 'a.conllu'),
    join(folder, 'b.conllu'),
    '--results',
    folder,
    '--methods',
    'shift-reduce',
    'graph',
  ];
  const bench = () =>
    spawnSync(process.execPath, ['--import', 'tsx', 'scripts/bench/parsing.ts', ...args], {
      encoding: 'utf8',
    });

  expect(bench().stdout).toMatch(/\| graph +\| 100.00 \| 100.00 \|/);
  rmSync(join(folder, 'a+b/shift-reduce.json'));
  expect(bench().stderr.match(/^Measuring .*/gm)).toEqual(['Measuring shift-reduce']);
});
