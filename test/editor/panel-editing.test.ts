import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { block } from '../support/documents';
import { closeEditors, eventually, moveCursor, openTreebank, webview, workbench } from './support/editor';
import { serverId } from './support/server-process';

const TEXT = `# sent_id = edited
# text = id quoque videt
1\tid\tis\tPRON\t_\tCase=Acc|Gender=Neut|Number=Plur\t3\tobj\t_\tGloss=it|Note=kept
2\tquoque\tquoque\tADV\t_\t_\t3\tadvmod\t_\t_
3\tvidet\tvideo\tVERB\t_\t_\t0\troot\t_\t_

${block('quoque/PRON/2/obl venit/VERB/0/root', 'other')}`;

describe('editing in the panel', () => {
  let editor: vscode.TextEditor;
  let panel: Awaited<ReturnType<typeof webview>>;
  let page: Awaited<ReturnType<typeof workbench>>;
  const label = (id: number) => panel.locator(`[data-arc="basic"][data-word="${id}"] .label`);
  const becomes = (text: string) => eventually(() => (assert.equal(editor.document.getText(), text), true));
  const press = async (keys: string) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  const treeHasFocus = () => panel.locator('#tree .strip:focus').waitFor();

  beforeEach(async () => {
    editor = await openTreebank({ 'la.conllu': TEXT });
    moveCursor(editor, 2);
    await vscode.commands.executeCommand('stemma.showPanel');
    [panel, page] = [await webview(), await workbench()];
    await label(1).waitFor();
    await vscode.commands.executeCommand('stemma.showPanel');
    await treeHasFocus();
  });

  it('saves what was typed, and a suggestion only if it was picked', async () => {
    await press('f');
    await page.keyboard.type('Case=Acc|Gender=Neut');
    await panel.getByRole('option', { name: 'Number=Plur' }).waitFor();
    await press('Enter ArrowRight l q u o');
    await panel.getByRole('option', { name: 'quoque' }).waitFor();
    await press('Enter r o b');
    await panel.getByRole('option', { name: /^obl / }).click();
    await becomes(
      TEXT.replace('|Number=Plur', '').replace('quoque\tADV', 'quo\tADV').replace('advmod', 'obl'),
    );
  });

  it('takes a click that slips for a click, in any direction', async () => {
    const { x, y, width, height } = (await label(2).boundingBox())!;
    for (const [right, down] of [
      [6, 0],
      [-6, 0],
      [0, 6],
      [-9, 9],
      [0, -12],
    ]) {
      await page.mouse.move(x + width / 2, y + height / 2);
      await page.mouse.down();
      await page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 3 });
      await page.mouse.up();
      assert.equal(await panel.locator('.cell-editor input:focus').inputValue(), 'advmod');
      await press('Escape');
    }
    await press('t X Enter');
    await becomes(TEXT.replace('ADV', 'X'));
  });

  it('types into the relation after a double click on it', async () => {
    await label(2).dblclick();
    await page.keyboard.type('obl\n', { delay: 150 });
    await becomes(TEXT.replace('advmod', 'obl'));
  });

  it('makes every one of several quick edits, each on top of the one before', async () => {
    await press(
      'f End | X = Y Enter f End | Z = Y Enter r n s u b j Enter r o b j Enter ArrowRight h Home Enter t X Enter',
    );
    await becomes(TEXT.replace('Plur', 'Plur|X=Y|Z=Y').replace('ADV\t_\t_\t3', 'X\t_\t_\t1'));
  });

  it('undoes and redoes again and again, goes on with the keys, and saves', async () => {
    const withTag = (tag: string) => TEXT.replace('PRON', tag);
    await press('t A Enter t B Enter t C Enter');
    await becomes(withTag('C'));
    for (const [keys, tag] of [
      ['z', 'B'],
      ['z', 'A'],
      ['Shift+z', 'B'],
    ]) {
      await press(`ControlOrMeta+${keys}`);
      await becomes(withTag(tag));
      await treeHasFocus();
    }
    // The page has no focus for a moment after each undo, so the second key must be there before the first is done.
    await panel.locator('#tree .strip').evaluate((tree) => {
      const init = { key: 'z', code: 'KeyZ', ctrlKey: true, bubbles: true, cancelable: true };
      for (let times = 0; times < 2; times++) tree.dispatchEvent(new KeyboardEvent('keydown', init));
    });
    await becomes(TEXT);
    await treeHasFocus();
    await press('t D ControlOrMeta+s');
    await eventually(() => readFileSync(editor.document.uri.fsPath, 'utf8') === withTag('D'));
  });

  it('leaves the cursor where it was put in the text, although a move in the tree was still waiting', async function () {
    if (process.platform === 'win32') this.skip();
    const server = serverId();
    process.kill(server, 'SIGSTOP');
    try {
      await press('t A Enter ArrowRight');
      await page.locator('.view-line', { hasText: 'other' }).click();
      await eventually(() => editor.selection.active.line === 6);
    } finally {
      process.kill(server, 'SIGCONT');
    }
    await becomes(TEXT.replace('PRON', 'A'));
    await vscode.commands.executeCommand('stemma.showPanel');
    assert.equal(editor.selection.active.line, 6);
  });

  it('shows one key of MISC as a row, and edits only that key', async () => {
    await panel.getByRole('button', { name: 'Show' }).click();
    await panel.getByLabel('MISC:Gloss').click();
    try {
      await press('Escape');
      await panel.locator('[data-word="1"] [data-column="MISC:Gloss"]', { hasText: 'it' }).click();
      await page.keyboard.type('this\n');
      await becomes(TEXT.replace('Gloss=it', 'Gloss=this'));
    } finally {
      await vscode.workspace.getConfiguration('stemma.panel').update('columns', undefined, true);
    }
  });

  it('shows a treebank first, if none is showing', async () => {
    await closeEditors();
    await vscode.commands.executeCommand('stemma.showPanel');
    await (await webview()).locator('#tree .word').first().waitFor();
    assert.equal(vscode.window.visibleTextEditors[0].document.languageId, 'conllu');
  });
});
