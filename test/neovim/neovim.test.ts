import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import which from 'which';
import { STEMMA } from '../support/cli';
import { block } from '../support/documents';
import { folderWith } from '../support/folder';
import { toyBlocks } from '../support/toy-language';

const nvim = which.sync('nvim', { nothrow: true });

it('works in Neovim with the documented set-up', ({ skip }) => {
  skip(!nvim && !process.env.STEMMA_REQUIRE_EDITORS, 'the Neovim test did NOT run: nvim is not on the PATH');
  const odd = block('olo/ADJ/2/amod/Number=Sing|Case=Nom bano/NOUN/3/nsubj tavu/VERB/0/root', 'odd');
  const folder = folderWith({ 'toy.conllu': odd + toyBlocks(90).join('') });
  const [, setUp] = /```lua\n([^`]*)```/.exec(readFileSync(join(__dirname, '../../docs/neovim.md'), 'utf8'));
  const command = [process.execPath, STEMMA].map((part) => `[[${part}]]`).join(', ');
  writeFileSync(join(folder, 'init.lua'), setUp.replace("{ 'stemma',", `{ ${command},`));

  const env = { ...process.env, XDG_CACHE_HOME: folder, XDG_STATE_HOME: folder };
  const args = [
    '--clean',
    '-n',
    '--headless',
    '-u',
    'init.lua',
    '-l',
    join(__dirname, 'session.lua'),
    'toy.conllu',
  ];
  const { stdout, stderr, status } = spawnSync('nvim', args, { cwd: folder, env, encoding: 'utf8' });

  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    diagnostics: [['unsorted-features', 2]],
    hover: expect.stringContaining('distance 1'),
    fixedLine: expect.stringContaining('Case=Nom|Number=Sing'),
    comparison: expect.stringMatching(/olo bano tavu\nPredicted: bano olo tavu/),
  });
});
