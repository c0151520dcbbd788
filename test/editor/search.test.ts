import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { plantedTreebank } from '../support/planted-order';
import {
  codeActionsAt,
  eventually,
  moveCursor,
  openTreebank,
  runCodeAction,
  searchView,
  webview,
  workbench,
} from './support/editor';

const run = vscode.commands.executeCommand;
const sentence = (sentId: string, words: string) => {
  const rows = words.split(' ').map((word, index) => {
    const [form, upos, head, deprel] = word.split('/');
    return [index + 1, form, form.toLowerCase(), upos, '_', '_', head, deprel, '_', '_'].join('\t');
  });
  return `# sent_id = ${sentId}\n${rows.join('\n')}\n\n`;
};
const FILES = {
  'xx_toy-ud-test.conllu':
    sentence('a1', 'That/DET/2/det dog/NOUN/3/nsubj barks/VERB/0/root') +
    sentence('a2', 'I/PRON/2/nsubj saw/VERB/0/root that/PRON/2/obj'),
  'xx_toy-ud-train.conllu':
    sentence('b1', 'Dogs/NOUN/2/nsubj chase/VERB/0/root cats/NOUN/2/obj') +
    sentence('b2', 'Take/VERB/0/root that/DET/3/det bone/NOUN/1/obj'),
};

const cursor = () => {
  const { document, selection } = vscode.window.visibleTextEditors[0];
  return `${document.uri.path.replace(/.*-/, '')}:${selection.active.line}`;
};
const summaryIs = async (text: string) =>
  (await searchView()).locator('.summary', { hasText: text }).waitFor();
const insertAtTop = async ({ uri }: vscode.TextDocument, text: string) => {
  const edit = new vscode.WorkspaceEdit();
  edit.insert(uri, new vscode.Position(0, 0), text);
  await vscode.workspace.applyEdit(edit);
};

describe('the Search view', () => {
  after(() => run('workbench.view.explorer'));

  it('searches from a word, changes the request by a tick, and goes to a match by keyboard', async () => {
    const editor = await openTreebank(FILES);
    const [view, { keyboard }] = [await searchView(), await workbench()];
    moveCursor(editor, 1);
    await run('stemma.findSimilar');
    await summaryIs('2 matches');
    assert.match(await view.locator('textarea').inputValue(), /X \[lemma="that", upos=DET\]/);
    await view.getByRole('checkbox', { name: 'tag DET' }).click();
    await summaryIs('3 matches');

    await view.getByRole('option').first().click();
    await keyboard.press('End');
    await eventually(() => cursor() === 'train.conllu:7');
    await (await webview()).locator('.word[data-node="0"]', { hasText: 'that' }).first().waitFor();
    await (await webview()).locator('.word[data-node="1"]', { hasText: 'bone' }).first().waitFor();
    await keyboard.press('ArrowUp');
    await eventually(() => cursor() === 'test.conllu:8');
  });

  it('names a mistake as it is typed, and follows edits', async () => {
    const { document } = await openTreebank(FILES);
    const [view, { keyboard }] = [await searchView(), await workbench()];
    await run('stemma.search', { query: { request: '' } });
    await view.locator('textarea:focus:placeholder-shown').waitFor();
    await keyboard.type('pattern { V -[objj]-> O');
    await view.getByText('Line 1, column 24').waitFor();
    await keyboard.type(' }');
    await view.getByRole('button', { name: 'Use obj', exact: true }).click();
    await summaryIs('3 matches');
    await insertAtTop(document, sentence('a0', 'Eat/VERB/0/root it/PRON/1/obj'));
    await summaryIs('4 matches');
  });

  it('lists precedents from a hover, and their links outlast a change of the lines above', async () => {
    const editor = await openTreebank(FILES);
    const [view, page] = [await searchView(), await workbench()];
    moveCursor(editor, 1);
    await eventually(() => vscode.languages.getDiagnostics(editor.document.uri).length > 0);
    await run('editor.action.showHover');
    await page.locator('.monaco-hover a', { hasText: 'How is this annotated elsewhere?' }).click();
    await view.getByTitle('obj, PRON: 1').click();
    await eventually(async () => (await view.getByRole('option').count()) === 1);

    // A hidden view does not search again, so its link still has the old line.
    await run('workbench.view.explorer');
    await insertAtTop(editor.document, sentence('a0', 'Eat/VERB/0/root it/PRON/1/obj'));
    await view.locator('[role="option"]').dispatchEvent('click');
    await eventually(() => cursor() === 'test.conllu:12');
  });

  it('goes from an arc to the condition that decides its order, and on to an exception', async () => {
    const exception = sentence('odd', 'oddity/NOUN/0/root nth0/ADJ/1/amod').replace(
      '_\t1\tamod',
      'NumType=Ord\t1\tamod',
    );
    const text = plantedTreebank(({ isOrdinal }) => isOrdinal, 200).join('');
    const editor = await openTreebank({ 'xx_toy-ud-train.conllu': text + exception });
    const view = await searchView();
    const arcLine = text.split('\n').findIndex((line) => line.includes('amod'));
    await runCodeAction(
      await eventually(async () =>
        (await codeActionsAt(editor, arcLine)).find(({ title }) => title === 'What decides this order?'),
      ),
    );
    const condition = view.getByRole('listitem').filter({ hasText: 'D has NumType=Ord' });
    await condition.getByRole('button', { name: '1 exception' }).click();
    await eventually(async () => (await view.getByRole('option').count()) === 1);
    await view.getByRole('option', { name: 'oddity' }).click();
    await eventually(() => cursor() === `train.conllu:${editor.document.lineCount - 3}`);
    await (await webview()).getByText('this is an exception').waitFor();
  });

  it('opens on a row of the report', async () => {
    await openTreebank(FILES);
    await run('stemma.showReport');
    await (await webview()).getByRole('link', { name: 'det', exact: true }).click();
    await summaryIs('2 matches');
    await (await searchView()).getByRole('option', { name: 'Take' }).click();
    await eventually(() => cursor() === 'train.conllu:7');
  });
});
