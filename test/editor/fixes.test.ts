import assert from 'node:assert/strict';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { block } from '../support/documents';
import {
  codeActionsAt,
  eventually,
  moveCursor,
  openTreebank,
  runCodeAction,
  webview,
  workbench,
} from './support/editor';
import { applyPreview, previewOf, undoInFiles } from './support/preview';

const run = vscode.commands.executeCommand;
const dogs = (sentId: string) => block('dogs/NOUN/2/nsubj/Case=Nom|Number=Plur bark/VERB/0/root', sentId);
const CLEAN = dogs('a');
const UNSORTED = CLEAN.replace('Case=Nom|Number=Plur', 'Number=Plur|Case=Nom');
const crlf = (text: string) => text.replaceAll('\n', '\r\n');
const beside = ({ uri }: vscode.TextDocument, name: string) => join(uri.fsPath, '..', name);
const untilOnDisk = (path: string, text: string) =>
  eventually(() => (assert.equal(readFileSync(path, 'utf8'), text), true));

describe('Fix All', () => {
  const SAVED_FILES = {
    CRLF: crlf(CLEAN),
    'a byte order mark': `\uFEFF${UNSORTED}`,
    'UTF-16': Buffer.from(`\uFEFF${crlf(UNSORTED)}`, 'utf16le'),
    'a spreadsheet’s marks': crlf(CLEAN.replace(/^#.*|^(?=\n)/gm, `$&${'\t'.repeat(9)}`)),
  };
  const setActionsOnSave = (actions: object | undefined) =>
    vscode.workspace
      .getConfiguration('editor')
      .update('codeActionsOnSave', actions, vscode.ConfigurationTarget.Global);

  async function leavesEachClean(fix: () => Thenable<unknown>) {
    for (const bytes of Object.values(SAVED_FILES)) {
      const editor = await openTreebank({ 'a.conllu': bytes });
      const { document } = editor;
      await eventually(() => vscode.languages.getDiagnostics(document.uri).length > 0);
      await fix();
      await untilOnDisk(document.uri.fsPath, CLEAN);
      await eventually(() => vscode.languages.getDiagnostics(document.uri).length === 0);
      // The editor must not bring the old encoding back with the next save.
      await eventually(() => document.encoding === 'utf8' && document.eol === vscode.EndOfLine.LF);
      await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), '# newdoc\n'));
      await document.save();
      await untilOnDisk(document.uri.fsPath, `# newdoc\n${CLEAN}`);
    }
  }

  it('leaves a CRLF, marked, UTF-16 or spreadsheet file clean in one run', () =>
    leavesEachClean(() => run('stemma.fixAll')));

  it('does so on saving too', async () => {
    await setActionsOnSave({ 'source.fixAll.stemma': 'explicit' });
    try {
      await leavesEachClean(() => run('workbench.action.files.save'));
    } finally {
      await setActionsOnSave(undefined);
    }
  });
});

describe('a previewed edit', () => {
  const renamed = (text: string) => text.replaceAll('\tdogs\tNOUN', '\tdog\tNOUN');

  async function renameLemma(editor: vscode.TextEditor) {
    const page = await workbench();
    await eventually(async () => (await codeActionsAt(editor, 2)).length > 0);
    moveCursor(editor, 2, 8);
    await run('workbench.action.focusActiveEditorGroup');
    await page.keyboard.press('F2');
    await page.locator('.rename-box input:focus').fill('dog');
    await page.keyboard.press('Enter');
  }

  it('of a rename opens all ticked, edits a linked file once, and is one undo step', async () => {
    const editor = await openTreebank({ 'a.conllu': dogs('a'), 'b.conllu': dogs('b') + dogs('c') });
    const { document } = editor;
    if (process.platform !== 'win32') symlinkSync('b.conllu', beside(document, 'link.conllu'));
    await renameLemma(editor);
    const boxes = await previewOf(3);
    assert.equal(await (await webview()).locator('input[type="checkbox"]:not(:checked)').count(), 0);
    await boxes.last().click();
    await applyPreview();
    await untilOnDisk(document.uri.fsPath, renamed(dogs('a')));
    await untilOnDisk(beside(document, 'b.conllu'), renamed(dogs('b')) + dogs('c'));

    const other = await vscode.workspace.openTextDocument(beside(document, 'b.conllu'));
    await undoInFiles(2, () => document.getText() === dogs('a') && other.getText() === dogs('b') + dogs('c'));
  });

  it('follows a sentence that has moved before Apply, and leaves out one that has changed', async () => {
    const editor = await openTreebank({ 'a.conllu': dogs('a'), 'b.conllu': dogs('b') + dogs('c') });
    const path = beside(editor.document, 'b.conllu');
    await renameLemma(editor);
    await previewOf(3);
    writeFileSync(path, `# newdoc\n${dogs('b')}${dogs('c')}`);
    await applyPreview();
    await untilOnDisk(path, `# newdoc\n${dogs('b')}${renamed(dogs('c'))}`);
    await (
      await workbench()
    )
      .getByText('Left out 1 sentence of b.conllu')
      .first()
      .waitFor({ state: 'attached' });
  });

  it('reaches more files than the editor keeps loaded', async () => {
    const names = Array.from({ length: 100 }, (_, index) => `f${index}`);
    const editor = await openTreebank(
      Object.fromEntries(names.map((name) => [`${name}.conllu`, dogs(name)])),
    );
    await renameLemma(editor);
    await (await webview()).getByText('100 changes in 100 sentences of 100 files').waitFor();
    await applyPreview();
    for (const name of names)
      await untilOnDisk(beside(editor.document, `${name}.conllu`), renamed(dogs(name)));
  });

  it('fixes all like it across the treebank', async () => {
    const slip = (sentId: string) => dogs(sentId).replace('NOUN', 'NOUM');
    const editor = await openTreebank({
      'a.conllu': slip('a'),
      'b.conllu': slip('b').replace('VERB', 'VERBB'),
    });
    const action = await eventually(async () =>
      (await codeActionsAt(editor, 2)).find(({ title }) =>
        title.startsWith('Fix all like it in the treebank'),
      ),
    );
    await runCodeAction(action);
    await previewOf(3);
    await applyPreview();
    await untilOnDisk(editor.document.uri.fsPath, dogs('a'));
    await untilOnDisk(beside(editor.document, 'b.conllu'), dogs('b'));
  });
});
