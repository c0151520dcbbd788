import assert from 'node:assert/strict';
import type { Locator } from 'playwright-core';
import * as vscode from 'vscode';
import { block } from '../support/documents';
import { toyBlocks } from '../support/toy-language';
import {
  codeActionsAt,
  eventually,
  moveCursor,
  openTreebank,
  runCodeAction,
  webview,
  workbench,
} from './support/editor';

/** The adjective stands before its noun, against the habit of the language. */
const ODD = block('olo/ADJ/2/amod bano/NOUN/4/nsubj liku/NOUN/4/obj tavu/VERB/0/root ./PUNCT/4/punct', 'odd');
const MARKUP = block('<img>/NOUN/2/nsubj tavu/VERB/0/root', 'markup');
const LONG = block(`tavu/VERB/0/root ${'bano/NOUN/1/obj '.repeat(39).trim()}`, 'long');
const TEXT = ODD + MARKUP + toyBlocks(60).join('') + LONG;

const middleOf = async (element: Locator) => {
  const { x, y, width, height } = (await element.boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
};

describe('the panel', () => {
  let editor: vscode.TextEditor;
  let panel: Awaited<ReturnType<typeof webview>>;
  const lineOf = (id: number) => id + 1;
  const arcInText = (id: number) => editor.document.lineAt(lineOf(id)).text.split('\t').slice(6, 8).join(' ');
  const word = (id: number) => panel.locator(`#tree .word[data-word="${id}"]`);
  const arc = (id: number, head: number) =>
    panel.locator(`[data-arc="basic"][data-word="${id}"][data-head="${head}"] .label`);
  const showsOrder = (order: string) => panel.locator(`#order svg[aria-label$=": ${order}"]`).waitFor();

  before(async () => {
    editor = await openTreebank({ 'toy.conllu': TEXT });
    const action = await eventually(async () =>
      (await codeActionsAt(editor, lineOf(1))).find(({ title }) => title.includes('attested order')),
    );
    await runCodeAction(action);
    panel = await webview();
  });

  beforeEach(async () => {
    await vscode.window.showTextDocument(editor.document, editor.viewColumn);
    if (editor.document.isDirty) await vscode.commands.executeCommand('workbench.action.files.revert');
    moveCursor(editor, lineOf(1));
    await showsOrder('bano olo liku tavu .');
  });

  it('draws the attested poset beside the predicted one, and says why a word moved', async () => {
    const posets = panel.locator('#poset svg.drawing');
    await posets.nth(1).waitFor();
    assert.match((await posets.nth(0).getAttribute('aria-label'))!, /olo before bano by 1/);
    assert.match((await posets.nth(1).getAttribute('aria-label'))!, /bano before olo by/);
    assert.equal(await posets.nth(1).locator('.edge').count(), 4);
    const xOf = async (id: number) => (await middleOf(posets.nth(1).locator(`.word[data-word="${id}"]`)))[0];
    assert.ok((await xOf(2)) < (await xOf(1)));
    await panel.locator('#why', { hasText: /amod comes after its head in 9\d% of \d+ cases/ }).waitFor();
  });

  it('opens a long sentence at the cursor’s word, and draws all the others', async () => {
    moveCursor(editor, editor.document.lineCount - 3);
    await word(40).waitFor();
    await eventually(async () => (await panel.locator('#tree .word').count()) === 40);
    const strip = (await panel.locator('#tree .strip').boundingBox())!;
    assert.ok((await middleOf(word(40)))[0] < strip.x + strip.width);
    assert.ok((await middleOf(word(1)))[0] < strip.x);
  });

  it('follows a changed weight, and leaves the file alone', async () => {
    await panel.locator('.mend').first().click();
    await showsOrder('olo bano liku tavu .');
    await panel.getByRole('button', { name: 'Reset' }).click();
    await showsOrder('bano olo liku tavu .');
    assert.equal(editor.document.getText(), TEXT);
  });

  it('marks a word in every view, and moves the cursor to it', async () => {
    await word(3).locator('[data-column="FORM"]').click();
    await eventually(() => editor.selection.active.line === lineOf(3));
    const marked = panel.locator('.word[data-word="3"][data-pointed][data-selected]');
    await eventually(async () => (await marked.count()) === 5);
  });

  it('follows the cursor and the typing, keeps markup as text, and says why there is no tree', async () => {
    moveCursor(editor, 10);
    await panel.locator('#tree .word', { hasText: '<img>' }).waitFor();
    assert.equal(await panel.locator('img').count(), 0);
    const { text, range } = editor.document.lineAt(11);
    await editor.edit((edit) => edit.replace(range, text.replace('0\troot', '1\tacl')));
    await panel.locator('.problems', { hasText: /circle/ }).waitFor();
    assert.equal(await panel.locator('#tree .arc').count(), 2);
  });

  it('drags an arc to a new head, and undoes it', async () => {
    const { mouse, keyboard } = await workbench();
    await word(1).scrollIntoViewIfNeeded();
    await mouse.move(...(await middleOf(arc(1, 2))));
    await mouse.down();
    await mouse.move(...(await middleOf(word(3))), { steps: 4 });
    await mouse.up();
    await arc(1, 3).waitFor();
    assert.equal(editor.document.getText(), TEXT.replace('2\tamod', '3\tamod'));
    await keyboard.press('ControlOrMeta+z');
    await arc(1, 2).waitFor();
    assert.equal(editor.document.getText(), TEXT);
  });

  it('changes a head and a relation by keyboard alone, and refuses a cycle', async () => {
    const { keyboard } = await workbench();
    const press = async (keys: string) => {
      for (const key of keys.split(' ')) await keyboard.press(key);
    };
    await vscode.commands.executeCommand('stemma.showPanel');
    await panel.locator('#tree .strip:focus').waitFor();
    await press('ArrowRight h Home Enter');
    await panel.locator('.notice', { hasText: /cycle/ }).waitFor();
    await press('ArrowLeft h ArrowRight ArrowRight Enter');
    await arc(1, 4).waitFor();
    await press('r');
    await panel.getByRole('option', { name: 'advmod' }).waitFor();
    await press('a d v m ArrowDown Enter');
    await eventually(() => arcInText(1) === '4 advmod');
    assert.equal(arcInText(2), '4 nsubj');
  });

  it('shows a second tree, and takes over the arc that is clicked', async () => {
    const arcs = [
      { word: 1, head: 3, deprel: 'amod' },
      { word: 2, head: 4, deprel: 'obl' },
    ];
    const comparison = { uri: editor.document.uri.toString(), line: 0, caption: 'Another tree', arcs };
    await vscode.commands.executeCommand('stemma.compareTrees', comparison);
    await panel.locator('.comparison', { hasText: '2 differences' }).waitFor();
    await panel.locator('.second-tree .arc[data-word="2"] .label').click();
    await panel.locator('.comparison', { hasText: '1 difference' }).waitFor();
    assert.deepEqual([arcInText(1), arcInText(2)], ['2 amod', '4 obl']);
    moveCursor(editor, 10);
    await panel.locator('.comparison').waitFor({ state: 'detached' });
  });

  it('exports a PNG', async () => {
    await panel.getByRole('button', { name: 'Export' }).click();
    await panel.getByRole('button', { name: 'Weighted posets as PNG' }).click();
    const page = await workbench();
    await eventually(async () =>
      (await page.locator('.quick-input-box input').inputValue()).endsWith('odd-poset.png'),
    );
    await page.locator('.quick-input-action').getByText('OK').click();
    const path = vscode.Uri.joinPath(editor.document.uri, '../odd-poset.png');
    await eventually(
      async () => Buffer.from(await vscode.workspace.fs.readFile(path)).toString('latin1', 1, 4) === 'PNG',
    );
  });

  it('draws the learning curve', async () => {
    const training = vscode.commands.executeCommand('stemma.trainModel');
    await (
      await workbench()
    )
      .locator('.quick-input-list .monaco-list-row', { hasText: 'precedence' })
      .click();
    await training;
    await panel.locator('.training[data-method="precedence"] .series circle').first().waitFor();
  });
});
