import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';
import { cleanTreebank, WRONG_HEAD, WRONG_RELATION } from '../support/mistakes';
import { eventually, openTreebank, webview, workbench } from './support/editor';

const run = vscode.commands.executeCommand;

async function pressUndo() {
  // Commands reach the window in order, so after this one it has the context keys that were set before.
  await run('notifications.hideToasts');
  await (await workbench()).keyboard.press('ControlOrMeta+z');
}

describe('accepting a finding', () => {
  after(() => run('workbench.view.explorer'));

  it('by a double click, in the panel or the list, accepts one without a warning, and Ctrl+Z reaches it from the next file', async () => {
    await openTreebank({ 'a.conllu': WRONG_HEAD + cleanTreebank(), 'b.conllu': WRONG_RELATION });
    const page = await workbench();
    const shown = () => vscode.window.visibleTextEditors[0].document;
    await run('stemma.reviewTreebank');
    const rows = page
      .locator('.pane', { has: page.locator('.pane-header[aria-label^="Review"]') })
      .locator('.monaco-list-row[aria-level="1"]');
    await eventually(async () => (await rows.count()) === 2);
    const accept = (await webview()).locator('.comparison').getByRole('button', { name: 'Accept' });
    await accept.waitFor();
    await run('notifications.clearAll');
    const first = shown();
    const original = first.getText();

    await accept.dblclick();
    await eventually(async () => shown() !== first && (await rows.count()) === 1);
    const second = shown();
    assert.notEqual(first.getText(), original);

    await pressUndo();
    await eventually(() => first.getText() === original && shown() === first);
    assert.equal(second.isDirty, false);

    await eventually(async () => (await rows.count()) === 2);
    await rows.first().and(page.locator('[aria-selected="true"]')).waitFor();
    await run('stemma.nextFinding');
    const row = rows.and(page.locator('[aria-selected="true"]'));
    // Any sooner, these clicks would count as part of the first double click.
    await pause(500);
    await row.hover();
    await row.getByRole('button', { name: 'Accept' }).dblclick();
    await eventually(async () => (await rows.count()) === 1);
    const changed = () => [first, second].filter((document) => document.isDirty);
    await eventually(() => changed().length === 1 && shown() !== changed()[0]);
    await pressUndo();
    await eventually(() => changed().length === 0);

    await run('notifications.showList');
    assert.equal(await page.locator('.notifications-center .codicon-warning').count(), 0);
    await run('notifications.hideList');
  });
});
