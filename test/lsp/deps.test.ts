import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PLAN_COMPLETION } from '../../server/src/protocol/parsing';
import { toyBlocks } from '../support/toy-language';
import { stemma } from '../support/cli';
import { block } from '../support/documents';
import { folderWith } from '../support/folder';
import { openInServer } from '../support/lsp';

const withDeps = (text: string) => text.replace(/\t(\d+)\t([a-z]+)\t_\t/g, '\t$1\t$2\t$1:$2\t');
const OWLS = block('owls/NOUN/2/nsubj hunt/VERB/0/root eat/VERB/2/conj', 'owls');
const ENHANCED = withDeps(OWLS).replace('2:nsubj', '2:nsubj|3:nsubj');
const CATS = block('cats/NOUN/2/nsubj sleep/VERB/0/root', 'cats');

test.each([
  ['fills the DEPS that are missing', ENHANCED + CATS, /^Copy HEAD/, ENHANCED + withDeps(CATS)],
  ['empties DEPS that are mere copies', withDeps(OWLS) + CATS, /^Empty the DEPS/, OWLS + CATS],
])('the quick fix for uneven DEPS %s', async (_, text, title, fixed) => {
  const { document } = await openInServer({ 'a.conllu': text });
  await document.diagnostics((all) => all.some(({ code }) => code === 'edeps-only-sometimes'));
  const actions = await document.codeActions(document.lineOf('1\tcats'));
  await document.run(actions.find((action) => title.test(action.title)));
  expect(document.text).toBe(fixed);
  await document.diagnostics((all) => all.length === 0);
});

test('the command makes that fix only when its rule is named', () => {
  const cwd = folderWith({ 'a.conllu': ENHANCED + CATS });
  const textAfter = (...flags: string[]) => {
    stemma(['check', ...flags, 'a.conllu'], { cwd });
    return readFileSync(join(cwd, 'a.conllu'), 'utf8');
  };
  expect(stemma(['check', 'a.conllu'], { cwd }).stdout).not.toContain('--fix');
  expect(textAfter('--fix-rule', 'edeps-identical-to-basic-trees')).toBe(ENHANCED + CATS);
  expect(textAfter('--fix-rule', 'edeps-only-sometimes')).toBe(ENHANCED + withDeps(CATS));
});

test.each([
  ['gets DEPS in a file that has them', ENHANCED, withDeps],
  ['gets none in a file that has none', OWLS, (text: string) => text],
])('a completed tree %s', async (_, first, expected) => {
  const [gold] = toyBlocks(1, 2).map((text) => text.replace(/sent_id = .*/, 'sent_id = new'));
  const bare = gold.replace(/\t\d+\t\w+(?=\t_\t_$)/gm, '\t_\t_');
  const { client, document } = await openInServer({
    'a.conllu': bare + first,
    'b.conllu': toyBlocks(20).join(''),
  });
  const { edits } = await client.request(PLAN_COMPLETION, {
    uri: document.uri,
    lines: { first: 0, last: 0 },
  });
  document.edit(edits);
  expect(document.text).toBe(expected(gold) + first);
});
