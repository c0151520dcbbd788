import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { treebankWithMistakes } from '../support/mistakes';
import { eventually, openTreebank, webview, workbench } from './support/editor';

const run = vscode.commands.executeCommand;
const rowsOf = async (view: string) =>
  (await workbench())
    .locator('.pane', { has: (await workbench()).locator(`.pane-header[aria-label^="${view}"]`) })
    .locator('.monaco-list-row[aria-level="1"]');
const rowTexts = async (view: string) =>
  (await (await rowsOf(view)).allInnerTexts()).join('|').replace(/\s+/g, ' ');

async function chord(key: string) {
  const { keyboard } = await workbench();
  await keyboard.press(process.platform === 'darwin' ? 'Control+Meta+a' : 'Alt+a');
  await keyboard.press(key);
}

describe('the review', () => {
  after(() => run('workbench.view.explorer'));

  it('accepts one finding and dismisses another, and the dismissal survives a restart', async () => {
    const { document } = await openTreebank({ 'toy.conllu': treebankWithMistakes() });
    const original = document.getText();
    const cursorLine = () => vscode.window.visibleTextEditors[0].selection.active.line;
    await run('stemma.reviewTreebank');
    await eventually(async () => (await (await rowsOf('Review')).count()) === 2);
    await (await webview()).locator('[data-arc="proposed"]').first().waitFor({ state: 'attached' });
    if (cursorLine() !== 4) await chord('k');
    await (await webview()).locator('.comparison', { hasText: 'Should it be amod of “bano”' }).waitFor();

    await chord('y');
    await eventually(() => document.getText() === original.replace('6\tamod\t6:amod', '2\tamod\t2:amod'));
    await (await webview()).locator('.comparison', { hasText: 'Should it be det?' }).waitFor();
    await chord('z');
    await eventually(async () => (await (await rowsOf('Review')).count()) === 0);
    assert.match(
      readFileSync(join(document.uri.fsPath, '../.stemma-dismissed.jsonl'), 'utf8'),
      /wrong-relation/,
    );

    await run('stemma.restartServer');
    await vscode.window.showTextDocument(document, vscode.ViewColumn.One);
    await run('undo');
    assert.equal(document.getText(), original);
    await run('stemma.reviewAgain');
    // The undone mistake can be listed only by the new server, which then has the other one too.
    await eventually(async () => /olo/.test(await rowTexts('Review')));
    assert.equal(await (await rowsOf('Review')).count(), 1);
  });
});
