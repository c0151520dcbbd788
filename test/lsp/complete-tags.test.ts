import { expect, test } from 'vitest';
import { PLAN_COMPLETION } from '../../server/src/protocol/parsing';
import { block } from '../support/documents';
import { openInServer } from '../support/lsp';
import { toyBlocks } from '../support/toy-language';
import { columnOf } from './editing-support';

const UNTAGGED = block('ta/_/2/det bano/_/4/mine liku/_/4/obj tavu/_/0/root', 'untagged');

test('a sentence with arcs and no tags is tagged, and keeps its arcs', async () => {
  const { document } = await openInServer({ 'a.conllu': UNTAGGED, 'b.conllu': toyBlocks(20).join('') });
  await document.run((await document.codeActions(2)).find(({ title }) => title === 'Complete the tree'));
  expect(columnOf(document.text, 'UPOS')).toEqual(['DET', 'NOUN', 'NOUN', 'VERB']);
  expect(columnOf(document.text, 'HEAD')).toEqual(['2', '4', '4', '0']);
  expect(columnOf(document.text, 'DEPREL')).toEqual(['det', 'mine', 'obj', 'root']);
});

test('so it is where most of the treebank has no tags yet', async () => {
  const untagged = toyBlocks(20, 2)
    .join('')
    .replace(/\t[A-Z]+\t/g, '\t_\t');
  const { document } = await openInServer({
    'a.conllu': UNTAGGED + untagged,
    'b.conllu': toyBlocks(8).join(''),
  });
  await document.run((await document.codeActions(2)).find(({ title }) => title === 'Complete the tree'));
  expect(columnOf(document.text, 'UPOS').slice(0, 5)).toEqual(['DET', 'NOUN', 'NOUN', 'VERB', '_']);
});

test('in a treebank with no tags it is finished, and no parser is trained for it', async () => {
  const { client, document } = await openInServer({ 'a.conllu': UNTAGGED });
  const plan = await client.request(PLAN_COMPLETION, { uri: document.uri, lines: { first: 0, last: 0 } });
  expect(plan.refusal).toMatch(/a tag that the treebank can teach/);
});
