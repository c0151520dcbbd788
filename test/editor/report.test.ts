import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as vscode from 'vscode';
import { block } from '../support/documents';
import { eventually, openTreebank, searchView, webview, workbench } from './support/editor';

describe('the report', () => {
  it('sets two treebanks side by side, leaves out punctuation, leads from a bar to its sentences, and saves a table', async () => {
    const { document } = await openTreebank({
      'en_a-ud-train.conllu': block('dogs/NOUN/2/nsubj chase/VERB/0/root cats/NOUN/2/obj'),
      'la_b-ud-train.conllu': block('canis/NOUN/4/nsubj ,/PUNCT/4/punct felem/NOUN/4/obj fugat/VERB/0/root'),
    });
    const folder = dirname(document.uri.fsPath);
    const page = await workbench();
    void vscode.commands.executeCommand('stemma.compareTreebanks');
    await page.getByPlaceholder('Tick the treebanks').fill('la_b');
    await page
      .locator('.quick-input-list .monaco-list-row', { hasText: 'la_b' })
      .filter({ hasText: basename(folder) })
      .click();
    await page.keyboard.press('Enter');

    const report = await webview();
    await report.getByLabel('Leave out punctuation').check();
    await report
      .getByRole('group', { name: /^nsubj in la_b/ })
      .getByRole('link', { name: /^2 before/ })
      .click();
    await (await searchView()).getByRole('option', { name: /canis/ }).waitFor();

    await report.locator('[title="Save as clause-order-no-punct.tsv"]').click();
    await eventually(async () =>
      (await page.locator('.quick-input-box input').inputValue()).endsWith('.tsv'),
    );
    await page.keyboard.press('Enter');
    await eventually(
      () =>
        assert.match(
          readFileSync(join(folder, 'clause-order-no-punct.tsv'), 'utf8'),
          /\nla_b\S*\tSOV\t1\t1\n/,
        ) ?? true,
    );
  });
});
