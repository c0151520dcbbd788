import { expect, test } from 'vitest';
import { block } from '../support/documents';
import { openInServer } from '../support/lsp';

test.each([
  ['_', 'has no head yet'],
  ['99', 'has HEAD “99”, which is no word of this sentence'],
  ['1', 'is given as its own head'],
])('a HEAD of %s is described as what it is', async (head, description) => {
  const { document } = await openInServer({ 'a.conllu': block(`dog/NOUN/${head}/nsubj runs/VERB/0/root`) });
  expect(await document.hover(2)).toContain(`“dog” ${description}`);
});

test('the usual distance counts only the cases that it is the median of', async () => {
  const after = block('roof/NOUN/0/root house/NOUN/1/nmod');
  const before = block('house/NOUN/2/nmod roof/NOUN/0/root');
  const { document } = await openInServer({ 'a.conllu': after + after.replaceAll('roof', 'door') + before });
  await expect
    .poll(() => document.hover(3), { timeout: 30_000 })
    .toContain('1, after its head (median of 2 cases on that side, of 3 cases in all)');
});

test('every comment of a sentence has the sentence’s hover', async () => {
  const { document } = await openInServer({ 'a.conllu': block('dog/NOUN/2/nsubj runs/VERB/0/root') });
  for (const comment of ['# sent_id', '# text'])
    expect(await document.hover(document.lineOf(comment))).toContain('Total distance 1');
});

test('a terminal escape in a cell does not reach a hover', async () => {
  const { document } = await openInServer({
    'a.conllu': block('d\x1b[2Jog/NOUN/2/ns\x9bubj runs\x07/VERB/0/root'),
  });
  for (const line of [2, 3]) {
    const hover = await document.hover(line);
    expect(hover).toContain('\uFFFD');
    expect(hover).not.toMatch(/(?!\n)\p{Cc}/u);
  }
});
