import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder';
import { toyBlocks } from '../support/toy-language';

test('the parsing benchmark scores a method, and does not measure it twice', () => {
  const folder = folderWith({ 'a.conllu': toyBlocks(30).join(''), 'b.conllu': toyBlocks(5, 2).join('') });
  const args = [
    join(folder, 'a.conllu'),
    join(folder, 'b.conllu'),
    '--results',
    folder,
    '--methods',
    'shift-reduce',
  ];
  const bench = () =>
    spawnSync(process.execPath, ['--import', 'tsx', 'scripts/bench/parsing.ts', ...args], {
      encoding: 'utf8',
    });

  const first = bench();
  expect(first.stdout).toContain('| shift-reduce | 100.00 | 100.00 |');
  expect(first.stderr).toContain('Measuring shift-reduce');
  expect(bench()).toMatchObject({ stdout: first.stdout, stderr: '' });
});
