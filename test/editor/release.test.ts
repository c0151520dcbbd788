import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { OWLS } from '../checks/support';
import { serveLanguageData } from '../support/data-server';
import { README, REPOSITORY } from '../support/repository';
import { eventually, openTreebank, workbench } from './support/editor';

const run = vscode.commands.executeCommand;
const codesAt = (uri: vscode.Uri) =>
  vscode.languages.getDiagnostics(uri).map(({ code }) => (typeof code === 'object' ? code.value : code));

describe('release day', () => {
  const setAddress = (address: string) =>
    vscode.workspace
      .getConfiguration('stemma')
      .update('languageDataAddress', address, vscode.ConfigurationTarget.Global);

  it('offers the language data, and after the download checks to level 5 and gives its date', async () => {
    const server = await serveLanguageData();
    try {
      await setAddress(server.address);
      const { document } = await openTreebank({
        'qa_owls-ud-test.conllu': OWLS.replace('do\tAUX', 'did\tAUX'),
      });
      const page = await workbench();
      const offer = page.locator('.notification-toast', { hasText: 'language data' });
      await offer.waitFor();
      assert.deepEqual(server.requests, []);
      await offer.getByRole('button', { name: 'Download' }).click();
      await eventually(() => codesAt(document.uri).includes('aux-lemma'));
      await page.locator('[id="status.languageStatus"]').click();
      await page.getByText(/Checks up to level 5/).waitFor();
      await page.getByText(/language data of \d{4}-\d\d-\d\d/).waitFor();
      await page.keyboard.press('Escape');
    } finally {
      await setAddress('');
      server.close();
    }
  });

  it('lists the README’s problems, until they are mended', async () => {
    const { document } = await openTreebank({
      ...REPOSITORY,
      'README.md': README.replace('news', 'new'),
      'notes.txt': '',
    });
    const readme = vscode.Uri.joinPath(document.uri, '../README.md');
    await run('stemma.checkRelease');
    assert.deepEqual(codesAt(readme), ['readme-metadata']);
    writeFileSync(readme.fsPath, README);
    await eventually(() => codesAt(readme).length === 0);
    await vscode.workspace.fs.delete(vscode.Uri.joinPath(readme, '..'), { recursive: true });
    await eventually(() =>
      vscode.languages
        .getDiagnostics()
        .every(([, all]) => all.every(({ source }) => source !== 'stemma release')),
    );
    await run('workbench.action.closePanel');
  });
});
