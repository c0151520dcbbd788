import { expect, test } from 'vitest';
import { ShowMessageNotification } from 'vscode-languageserver/node';
import { PLAN_EDIT } from '../../server/src/protocol/editing';
import { block } from '../support/documents';
import { openInServer } from '../support/lsp';
import { columnOf, visible } from './editing-support';

const CANNOT = block('cats/NOUN/3/nsubj cannot/AUX/3/aux fly/VERB/0/root', 's1');
const CAN_NOT = block('owls/NOUN/4/nsubj can/AUX/4/aux not/PART/4/advmod swim/VERB/0/root', 's2');

test('a split takes its precedent from another file of the treebank', async () => {
  const { client, document } = await openInServer({ 'a.conllu': CANNOT, 'b.conllu': CAN_NOT });
  const edit = { kind: 'splitWord', offset: 3 };
  const { edits } = await client.request(PLAN_EDIT, {
    uri: document.uri,
    line: document.lineOf('\tcannot'),
    edit,
  });
  document.edit(edits);
  expect(columnOf(document.text, 'DEPREL')).toEqual(['nsubj', 'aux', 'advmod', 'root']);
  expect(columnOf(document.text, 'HEAD')).toEqual(['4', '4', '4', '0']);
});

test('the notes of an edit are shown once it is made, with no link, and not those of edits that were only offered', async () => {
  const text = CANNOT.replace('aux\t_\t_', 'aux\t_\t[a](b)=c').replace('\n1\t', '\n# text_de = Nein\n1\t');
  const { client, document } = await openInServer({ 'a.conllu': text });
  const actions = await document.codeActions(document.lineOf('\tcannot'), '2\tcan'.length);
  await document.run(actions.find(({ title }) => title.startsWith('Split the word')));
  await client.until(() => client.all(ShowMessageNotification.type).length > 0);
  expect(client.all(ShowMessageNotification.type).map(({ message }) => visible(message))).toEqual([
    'Check “[a]\u200B(b)” of “can”, written before its form changed.',
  ]);
});
