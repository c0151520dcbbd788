import assert from 'node:assert/strict';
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
const seeing = (sentId: string, objectCase = 'Nom') =>
  block(`he/PRON/2/nsubj/Case=Nom sees/VERB/0/root it/PRON/2/obj/Case=${objectCase}`, sentId);
const OBJECTS = `% message: {O} is an object.
rule object_case { pattern { V -[obj]-> O; O [Case=Nom] } commands { O.Case = Acc } }
`;
const FILES = { 'a.conllu': seeing('a'), 'b.conllu': seeing('b') + seeing('c'), 'own.grs': OBJECTS };
const openBeside = ({ uri }: vscode.TextDocument, name: string) =>
  vscode.workspace.openTextDocument(vscode.Uri.joinPath(uri, '..', name));
const messagesIn = ({ uri }: vscode.TextDocument) =>
  vscode.languages.getDiagnostics(uri).map(({ message }) => message);

describe('rewriting', () => {
  it('runs a rule from its lens on two files, with one match unticked, and is undone at once', async () => {
    const { document } = await openTreebank(FILES);
    await vscode.window.showTextDocument(await openBeside(document, 'own.grs'), vscode.ViewColumn.Two);
    const lenses = (await workbench()).locator('.codelens-decoration');
    await lenses.getByText('3 matches').waitFor();
    await lenses.getByText('Rewrite…').click();
    await (await previewOf(3)).last().click();
    await (await webview()).getByText('2 changes in 2 sentences of 2 files').waitFor();
    assert.equal(await (await webview()).locator('.trees svg').count(), 6);
    await applyPreview();

    const other = await openBeside(document, 'b.conllu');
    const hasTexts = (a: string, b: string) => () => document.getText() === a && other.getText() === b;
    await eventually(hasTexts(seeing('a', 'Acc'), seeing('b', 'Acc') + seeing('c')));
    await undoInFiles(2, hasTexts(FILES['a.conllu'], FILES['b.conllu']));
  });

  it('makes a correction everywhere', async () => {
    const editor = await openTreebank(FILES);
    const { document } = editor;
    const start = document.positionAt(document.getText().lastIndexOf('Nom'));
    await editor.edit((edit) => edit.replace(new vscode.Range(start, start.translate(0, 3)), 'Acc'));
    moveCursor(editor, start.line);
    void run('stemma.changeEverywhere');
    const page = await workbench();
    await page.locator('.quick-input-widget').getByText('relation obj').waitFor();
    await page.keyboard.press('Enter');
    await previewOf(2);
    await applyPreview();
    const other = await openBeside(document, 'b.conllu');
    await eventually(() => other.getText() === seeing('b', 'Acc') + seeing('c', 'Acc'));
    await vscode.window.showTextDocument(
      vscode.workspace.textDocuments.find(
        ({ isUntitled, languageId }) => isUntitled && languageId === 'grew',
      )!,
    );
    await run('workbench.action.revertAndCloseActiveEditor');
  });

  it('mends a misspelt relation in a rule file, and completes from the treebank', async () => {
    const { document } = await openTreebank({ ...FILES, 'own.grs': OBJECTS.replace('[obj]', '[objj]') });
    const rules = await openBeside(document, 'own.grs');
    const editor = await vscode.window.showTextDocument(rules, vscode.ViewColumn.Two);
    const at = rules.positionAt(rules.getText().indexOf('objj'));
    const { items } = await run<vscode.CompletionList>('vscode.executeCompletionItemProvider', rules.uri, at);
    assert.deepEqual(items.map(({ label }) => label).sort(), ['nsubj', 'obj', 'root']);
    const fix = await eventually(async () =>
      (await codeActionsAt(editor, at.line, at.character)).find(({ title }) => title === 'Change to obj'),
    );
    await runCodeAction(fix);
    await eventually(() => rules.getText() === OBJECTS && messagesIn(rules).length === 0);
  });

  it('shows the treebank’s own rule as a diagnostic, and fixes it', async () => {
    const editor = await openTreebank({
      ...FILES,
      '.stemma.json': '{ "version": 2, "ruleFiles": ["own.grs"] }',
    });
    const { document } = editor;
    const isReported = () => messagesIn(document).some((message) => message.includes('is an object.'));
    await eventually(isReported);
    await runCodeAction(
      await eventually(async () =>
        (await codeActionsAt(editor, 4)).find(({ title }) => title === 'Apply the rule object_case'),
      ),
    );
    await eventually(() => document.getText() === seeing('a', 'Acc') && !isReported());
  });
});
