import { expect, test } from 'vitest';
import {
  COLUMN_USAGE,
  HEAD_CHOICES,
  PLAN_EDIT,
  PLAN_SENTENCES,
  RELATION_CHOICES,
} from '../../server/src/protocol/editing';
import { block } from '../support/documents';
import { openInServer } from '../support/lsp';
import { annotated } from '../tokeniser/support';
import { cellOf, columnOf, visible } from './editing-support';

const HORSE = block('the/DET/2/det horse/NOUN/3/nsubj/Number=Sing runs/VERB/0/root', 's1');
const DOG = block('the/DET/3/det old/ADJ/3/amod dog/NOUN/4/nsubj/Number=Sing sleeps/VERB/0/root', 's2');
const BARE = block('a/DET/_/_ horse/_/_/_ sleeps/VERB/0/root', 's3').replace('horse\thorse', 'horse\t_');

test('an edit that needs no input is a code action, and changes only its sentence', async () => {
  const { document } = await openInServer({ 'a.conllu': HORSE + DOG + BARE });
  const actions = await document.codeActions(document.lineOf('\told'), 0, ['refactor.rewrite']);
  await document.run(actions.find(({ title }) => visible(title) === 'Delete “old”'));
  expect(document.text).toBe(
    HORSE + block('the/DET/2/det dog/NOUN/3/nsubj/Number=Sing sleeps/VERB/0/root', 's2') + BARE,
  );
  expect(actions.filter(({ command }) => command)).toEqual([]);
});

test('an edit that would be refused is not offered', async () => {
  const { document } = await openInServer({ 'a.conllu': HORSE });
  const titles = (await document.codeActions(document.lineOf('\truns'))).map(({ title }) => title);
  expect(titles.join('\n')).toMatch(/Delete/);
  expect(titles.join('\n')).not.toMatch(/Merge|Swap|the root|Dissolve|Join/);
});

test('a word is split where the cursor is', async () => {
  const { document } = await openInServer({ 'a.conllu': HORSE });
  const actions = await document.codeActions(document.lineOf('\truns'), '3\trun'.length);
  await document.run(actions.find(({ title }) => title.startsWith('Split the word')));
  expect(columnOf(document.text, 'FORM')).toEqual(['the', 'horse', 'run', 's']);
  expect(document.text).toContain('# text = the horse runs\n');
});

test('a cycle is refused with the reason', async () => {
  const { client, document } = await openInServer({ 'a.conllu': HORSE });
  const target = { uri: document.uri, line: document.lineOf('\thorse') };
  const { refusal } = await client.request(PLAN_EDIT, { ...target, edit: { kind: 'reattach', head: '1' } });
  expect(visible(refusal)).toMatch(/cycle: “the” \(1\) depends on “horse” \(2\)/);
});

test('a split sentence gets a sent_id that no file of the treebank has', async () => {
  const { client, document, open } = await openInServer({
    'xx_a-ud-dev.conllu': DOG,
    'xx_a-ud-test.conllu': HORSE,
  });
  const split = async () => {
    const target = { uri: document.uri, line: document.lineOf('\tdog') };
    const { edits } = await client.request(PLAN_EDIT, { ...target, edit: { kind: 'splitSentence' } });
    return /sent_id = (.*)/.exec(edits.map(({ newText }) => newText).join('\n'))[1];
  };
  const first = await split();
  open('xx_a-ud-test.conllu').replace('= s1', `= ${first}`);
  expect([first, 's2']).not.toContain(await split());
});

test('the pickers put the likeliest first, and a head that makes a cycle last', async () => {
  const { client, document } = await openInServer({ 'a.conllu': BARE + HORSE + DOG });
  const at = (part) => ({ uri: document.uri, line: document.lineOf(part) });
  const { choices: heads } = await client.request(HEAD_CHOICES, at('1\ta\t'));
  expect(heads[0]).toMatchObject({ value: '2', needsRelation: true });
  const { choices: relations } = await client.request(RELATION_CHOICES, { ...at('1\ta\t'), head: '2' });
  expect(relations[0].value).toBe('det');
  const { choices } = await client.request(HEAD_CHOICES, at('\tdog'));
  expect(choices.map(({ description }) => description.includes('cycle'))).toEqual([false, false, true, true]);
});

test('completion fills lemma, UPOS and FEATS at once, from a file that is not open', async () => {
  const { document } = await openInServer({ 'a.conllu': BARE, 'b.conllu': HORSE + DOG });
  const { items } = await document.ask('textDocument/completion', ...cellOf(document, '\thorse', 'LEMMA'));
  document.edit([items[0].textEdit, ...items[0].additionalTextEdits]);
  expect(document.text).toContain('2\thorse\thorse\tNOUN\t_\tNumber=Sing\t_\t_\t_\t_\n');
});

test.each([
  ['HEAD', '2 horse'],
  ['UPOS', 'DET'],
])('completion in %s offers %s first', async (column, label) => {
  const { document } = await openInServer({ 'a.conllu': BARE.replace('\tDET', '\t_') + HORSE + DOG });
  document.replace('1\ta\ta', '1\tthe\tthe');
  const { items } = await document.ask('textDocument/completion', ...cellOf(document, '1\tthe', column));
  expect(visible(items[0].label)).toBe(label);
});

test('a value that is typed in full stays first, and a lemma is not drawn out to its form', async () => {
  const likelier = block('days/NOUN/2/obl:tmod run/VERB/0/root', 's5');
  const { document } = await openInServer({
    'a.conllu': block('nights/NOUN/2/obl run/VERB/0/root') + likelier,
  });
  const offered = async (column, typed) => {
    const [line, start] = cellOf(document, '1\tdays', column);
    const { items } = await document.ask('textDocument/completion', line, start + typed.length);
    return items.map(({ textEdit }) => textEdit.newText);
  };
  expect((await offered('DEPREL', '')).slice(0, 2)).toEqual(['obl:tmod', 'obl']);
  expect((await offered('DEPREL', 'obl')).slice(0, 2)).toEqual(['obl', 'obl:tmod']);
  document.replace('days\tdays', 'daysies\tday');
  expect(await offered('LEMMA', 'day')).not.toContain('daysies');
});

test('Enter is told to pass over the columns that the treebank leaves empty', async () => {
  const withoutLemmas = (HORSE + BARE + DOG).replace(/^(\d\t\w+\t)\w+/gm, '$1_');
  const { client, document } = await openInServer({ 'a.conllu': withoutLemmas });
  await document.ask('textDocument/completion', 2);
  const { toFill } = await client.request(COLUMN_USAGE, { uri: document.uri });
  expect(toFill).toEqual(['UPOS', 'HEAD', 'DEPREL']);
});

test('plain text becomes sentences whose sent_ids count on, and the others stay', async () => {
  const { client, document } = await openInServer({ 'a.conllu': `${HORSE}It rains. We stay!\n\n${DOG}` });
  const plan = await client.request(PLAN_SENTENCES, { uri: document.uri, lines: { first: 0, last: 99 } });
  document.edit(plan.edits);
  expect(document.text.match(/(?<=sent_id = ).*/g)).toEqual(['s1', 's3', 's4', 's2']);
  expect(columnOf(document.text, 'FORM').slice(3, 9)).toEqual(['It', 'rains', '.', 'We', 'stay', '!']);
  expect(document.text.startsWith(HORSE) && document.text.endsWith(`\n\n${DOG}`)).toBe(true);
  expect(document.text.split('\n')[plan.focusLine]).toMatch(/^1\tIt\t/);
});

test('plain text follows the precedents of other files, and a correction that is not saved', async () => {
  const { client, document } = await openInServer({
    'a.conllu': `${annotated("xatij wa|' chanim")}Ami moo tij wa'.\n`,
    'b.conllu': annotated('Faatu moo=mu+a dem|.'),
  });
  const plan = await client.request(PLAN_SENTENCES, { uri: document.uri, lines: { first: 0, last: 99 } });
  expect(columnOf(plan.edits[0].newText, 'FORM')).toEqual(['Ami', 'moo', 'mu', 'a', 'tij', 'wa', "'", '.']);

  const range = { start: { line: 0, character: 0 }, end: { line: document.lineOf('Ami moo'), character: 0 } };
  document.edit([{ range, newText: annotated("xatij wa' chanim") }]);
  const actions = await document.codeActions(document.lineOf('Ami moo'), 0, ['refactor.rewrite']);
  await document.run(actions.find(({ title }) => title === 'Turn this paragraph into sentences'));
  expect(columnOf(document.text, 'FORM').slice(3)).toEqual(['Ami', 'moo', 'mu', 'a', 'tij', "wa'", '.']);
});

test('renaming reaches every file of the treebank, asks for a preview, and leaves forms alone', async () => {
  const capabilities = {
    workspace: { workspaceEdit: { documentChanges: true, changeAnnotationSupport: {} } },
  };
  const { document } = await openInServer({ 'a.conllu': HORSE, 'b.conllu': DOG }, { capabilities });
  const rename = (column, newName) =>
    document.ask('textDocument/rename', ...cellOf(document, '1\tthe', column), { newName });
  const { documentChanges, changeAnnotations } = await rename('LEMMA', 'THE');
  expect(documentChanges.map(({ edits }) => edits.map(({ range }) => range.start))).toEqual([
    [{ line: 2, character: 6 }],
    [{ line: 2, character: 6 }],
  ]);
  expect(Object.values(changeAnnotations)).toEqual([{ label: 'DET: the → THE', needsConfirmation: true }]);
  await expect(rename('DEPREL', 'de t')).rejects.toThrow(/space/);
  await expect(rename('HEAD', '3')).rejects.toThrow(/can be renamed/);
});
