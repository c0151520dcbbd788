import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { block } from '../support/documents';
import { toyBlocks } from '../support/toy-language';
import { eventually, openTreebank, workbench } from './support/editor';

const TREEBANK = toyBlocks(70).join('');

async function untilStatus(text: RegExp) {
  const item = (await workbench()).locator('[id="stemma.stemma.stemma.model"]');
  await eventually(async () => (assert.match((await item.textContent()) ?? '', text), true));
}

async function pick(label: string, path?: string) {
  const page = await workbench();
  const picking = vscode.commands.executeCommand('stemma.pickModel');
  await page.locator('.quick-input-title', { hasText: 'model of this treebank' }).waitFor();
  await page.locator('.quick-input-box input').fill(label);
  await page.locator('.quick-input-list .focused .label-name', { hasText: label }).waitFor();
  await page.keyboard.press('Enter');
  if (path !== undefined) {
    await page.locator('.quick-input-list .label-name', { hasText: '..' }).waitFor();
    await page.locator('.quick-input-box input').fill(path);
    await page.locator('.quick-input-list .label-name', { hasText: 'mine.stemma' }).waitFor();
    await page.keyboard.press('Enter');
  }
  await picking;
}

describe('the word-order model', () => {
  it('is picked for one treebank alone, outlasts a restart, and can go back to the settings', async () => {
    const { document } = await openTreebank({
      'xa_a-ud-dev.conllu': TREEBANK,
      'xb_b-ud-dev.conllu': TREEBANK,
    });
    await untilStatus(/precedence · \d+ trees/);
    await pick('avg');
    await untilStatus(/avg · \d+ trees/);
    await vscode.window.showTextDocument(vscode.Uri.joinPath(document.uri, '../xb_b-ud-dev.conllu'));
    await untilStatus(/precedence · \d+ trees/);
    await vscode.commands.executeCommand('stemma.restartServer');
    await vscode.window.showTextDocument(document.uri);
    await untilStatus(/avg · \d+ trees/);
    await pick('As the settings say');
    await untilStatus(/precedence · \d+ trees/);
  });

  it('is trained when a cancelled method is picked again', async () => {
    await openTreebank({ 'a.conllu': TREEBANK });
    await untilStatus(/precedence · \d+ trees/);
    await pick('gnn');
    await vscode.commands.executeCommand('stemma.cancelTraining');
    await untilStatus(/training cancelled/);
    await pick('gnn');
    await untilStatus(/learning word order|gnn · /);
    await vscode.commands.executeCommand('stemma.cancelTraining');
  });

  it('is read again when a retrained file is picked again', async () => {
    // Outside the workspace, no watcher tells the server of the new file.
    const folder = mkdtempSync(join(tmpdir(), 'stemma-model-'));
    const path = join(folder, 'mine.stemma');
    const { document } = await openTreebank({ 'a.conllu': toyBlocks(5).join('') });
    await untilStatus(/more trees needed/);
    for (const method of ['avg', 'precedence']) {
      const command = [join(process.env.STEMMA_ROOT!, 'dist/stemma.js'), 'train', document.uri.fsPath];
      execFileSync(process.execPath, [...command, '--method', method, '--out', path], {
        env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
      });
      await pick('A saved model', path);
      await untilStatus(new RegExp(`${method} · mine.stemma`));
    }
    rmSync(folder, { recursive: true });
  });
});

describe('the list of marked orders', () => {
  it('starts with the inverted sentence, and leads to the word that is out of place', async () => {
    const inverted = block('tavu/VERB/0/root bano/NOUN/1/nsubj', 'inverted');
    const editor = await openTreebank({ 'a.conllu': TREEBANK + inverted });
    await untilStatus(/precedence · \d+ trees · ρ 0\.9/);
    const page = await workbench();
    const listing = vscode.commands.executeCommand('stemma.listMarkedOrders');
    const first = page.locator('.quick-input-list .focused', { hasText: 'tavu [bano]' });
    assert.match(await first.innerText(), /“bano” \(nsubj\) comes after its head “tavu”/);
    await page.keyboard.press('Enter');
    await listing;
    await eventually(() => editor.selection.active.line === editor.document.lineCount - 3);
  });
});
