import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { cleanTreebank, treebankWithMistakes, WRONG_TAGS } from '../support/mistakes';
import { eventually, openTreebank, webview, workbench } from './support/editor';
import { applyPreview, previewOf } from './support/preview';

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
    await (await webview()).locator('.second-tree .arc').first().waitFor({ state: 'attached' });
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

  it('accepts a tag and then a group, and a dismissed pattern survives a restart', async () => {
    const { document } = await openTreebank({ 'tags.conllu': WRONG_TAGS + cleanTreebank(800) });
    const original = document.getText();
    const choose = async (row: RegExp, button: string) => {
      await (await rowsOf('Review')).filter({ hasText: row }).click();
      const comparison = (await webview()).locator('.comparison', { hasText: row });
      await comparison.getByRole('button', { name: button, exact: true }).click();
    };
    await run('stemma.reviewTreebank');
    await eventually(async () => /2 × “mi”: PRON → DET/.test(await rowTexts('Review')));

    await choose(/sona/, 'Accept');
    const withVerb = original.replace('sona\tNOUN', 'sona\tVERB');
    await eventually(() => document.getText() === withVerb);

    await choose(/“zem”/, 'This is our convention');
    await eventually(async () => !/zem/.test(await rowTexts('Review')));

    await choose(/“mi”/, 'Accept all 2…');
    await previewOf(2);
    await applyPreview();
    await eventually(() => document.getText() === withVerb.replaceAll('mi\tPRON', 'mi\tDET'));
    await eventually(async () => (await (await rowsOf('Review')).count()) === 0);

    await run('stemma.restartServer');
    await vscode.window.showTextDocument(document, vscode.ViewColumn.One);
    await run('undo');
    await run('stemma.reviewAgain');
    await eventually(async () => /2 × “mi”/.test(await rowTexts('Review')));
    assert.doesNotMatch(await rowTexts('Review'), /zem/);
  });
});
