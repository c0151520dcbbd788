import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { block } from '../support/documents';
import {
  closeEditors,
  codeActionsAt,
  eventually,
  openTreebank,
  runCodeAction,
  workbench,
} from './support/editor';
import { serverId } from './support/server-process';

const CLEAN = block('dogs/NOUN/2/nsubj bark/VERB/0/root');
const BROKEN = CLEAN.replace('2\tnsubj', '9\tnsubj');

const codesIn = (uri: vscode.Uri) =>
  vscode.languages.getDiagnostics(uri).map(({ code }) => (code as { value: string }).value);
const untilCodes = (uri: vscode.Uri, codes: string[]) =>
  eventually(() => (assert.deepEqual(codesIn(uri), codes), true));

describe('under faults', () => {
  it('a killed server is started again, that is said once, and no edit is lost', async function () {
    if (process.platform === 'win32') this.skip();
    const editor = await openTreebank({ 'a.conllu': BROKEN });
    const { uri } = editor.document;
    await untilCodes(uri, ['unknown-head']);
    await vscode.commands.executeCommand('notifications.clearAll');
    process.kill(serverId(), 'SIGKILL');
    await editor.edit((edit) => edit.replace(new vscode.Range(0, 0, 9, 0), CLEAN.replace('NOUN', 'NOUM')));
    await untilCodes(uri, ['unknown-upos']);
    await vscode.commands.executeCommand('notifications.showList');
    const notes = (await workbench()).locator('.notifications-center .notification-list-item-message', {
      hasText: /server/i,
    });
    await notes.first().waitFor();
    assert.deepEqual(await notes.allInnerTexts(), [
      'Stemma’s server stopped and was started again. No edit was lost.',
    ]);
    await vscode.commands.executeCommand('notifications.clearAll');
  });

  it('a file may be replaced, renamed and deleted under the editor', async () => {
    const { uri } = (await openTreebank({ 'a.conllu': CLEAN })).document;
    writeFileSync(uri.fsPath, `# newdoc\n${BROKEN}`);
    await vscode.commands.executeCommand('workbench.action.files.revert');
    await untilCodes(uri, ['unknown-head']);

    const renamed = vscode.Uri.joinPath(uri, '../b.conllu');
    const rename = new vscode.WorkspaceEdit();
    rename.renameFile(uri, renamed);
    await vscode.workspace.applyEdit(rename);
    await untilCodes(renamed, ['unknown-head']);
    await untilCodes(uri, []);

    const editor = await vscode.window.showTextDocument(renamed);
    rmSync(renamed.fsPath);
    await editor.edit((edit) => edit.replace(new vscode.Range(0, 0, 9, 0), CLEAN));
    await untilCodes(renamed, []);
  });

  it('an untitled buffer is checked', async () => {
    await closeEditors();
    const document = await vscode.workspace.openTextDocument({ language: 'conllu', content: BROKEN });
    await vscode.window.showTextDocument(document);
    await untilCodes(document.uri, ['unknown-head']);
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  });

  it('a diff has the problems of its new side alone', async () => {
    const { uri } = (await openTreebank({ 'a.conllu': BROKEN })).document;
    const history = vscode.workspace.registerTextDocumentContentProvider('history', {
      provideTextDocumentContent: () => BROKEN + BROKEN,
    });
    const old = uri.with({ scheme: 'history' });
    await vscode.commands.executeCommand('vscode.diff', old, uri);
    await untilCodes(uri, ['unknown-head']);
    await codeActionsAt(vscode.window.activeTextEditor!, 2);
    assert.deepEqual(codesIn(old), []);
    history.dispose();
  });

  for (const [name, bytes] of Object.entries({
    CRLF: Buffer.from(CLEAN.replaceAll('\n', '\r\n')),
    'mixed line ends': Buffer.from(CLEAN.replace('\n', '\r\n')),
    'a byte order mark': Buffer.from(`\uFEFF${CLEAN}`),
    'UTF-16': Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'),
  })) {
    it(`a file with ${name} is mended for good`, async () => {
      const editor = await openTreebank({ 'a.conllu': bytes });
      const { uri } = editor.document;
      const { range } = await eventually(() => vscode.languages.getDiagnostics(uri)[0]);
      await runCodeAction(
        (await codeActionsAt(editor, range.start.line)).find(({ isPreferred }) => isPreferred)!,
      );
      await untilCodes(uri, []);
      await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), '# newdoc\n'));
      await editor.document.save();
      assert.equal(readFileSync(uri.fsPath, 'utf8'), `# newdoc\n${CLEAN}`);
    });
  }

  it('Restricted Mode checks as ever, but the folder names no model and no language data', async function () {
    if (process.env.STEMMA_RESTRICTED !== 'true') this.skip();
    assert.equal(vscode.workspace.isTrusted, false);
    const settings = () => vscode.workspace.getConfiguration('stemma');
    const folder = vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0].uri, '.vscode');
    const written = {
      'stemma.model': 'theirs.stemma',
      'stemma.languageData': 'data',
      'stemma.language': 'qa',
    };
    await vscode.workspace.fs.writeFile(
      vscode.Uri.joinPath(folder, 'settings.json'),
      Buffer.from(JSON.stringify(written)),
    );
    await eventually(() => settings().get('language') === 'qa');
    assert.deepEqual([settings().get('model'), settings().get('languageData')], ['', '']);
    await vscode.workspace.fs.delete(folder, { recursive: true });
    await eventually(() => settings().get('language') === '');

    const files = { 'qa_a.conllu': BROKEN, '.stemma.json': '{ "languageData": "data" }' };
    await untilCodes((await openTreebank(files)).document.uri, ['unknown-head']);
    await (
      await workbench()
    )
      .getByText('is not read in Restricted Mode')
      .first()
      .waitFor({ state: 'attached' });
  });
});
