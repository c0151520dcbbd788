import assert from 'node:assert/strict';
import { dirname } from 'node:path';
import * as vscode from 'vscode';
import { block } from '../support/documents';
import { gitIn } from '../support/git';
import {
  codeActionsAt,
  eventually,
  moveCursor,
  openTreebank,
  webview,
  runCodeAction,
  workbench,
} from './support/editor';

const GOATS = block('goats/NOUN/2/nsubj climb/VERB/0/root rocks/NOUN/2/obj', 'goats');
const BIRDS = block('birds/NOUN/2/nsubj sing/VERB/0/root', 'birds');

describe('a conflict that git has left', () => {
  const enableGit = (value?: boolean) =>
    vscode.workspace.getConfiguration('git').update('enabled', value, vscode.ConfigurationTarget.Global);
  const wasEnabled = vscode.workspace.getConfiguration('git').get<boolean>('enabled');
  before(async () => {
    await enableGit(true);
    await eventually(async () => (await vscode.extensions.getExtension('vscode.git')!.activate()).enabled);
  });
  after(() => enableGit(wasEnabled));

  it('is merged by a quick fix as far as can be, and Undo takes that back', async () => {
    const { document: first } = await openTreebank({ 'notes.txt': '' });
    const folder = dirname(first.uri.fsPath);
    const { git, branchOff } = gitIn(folder);
    const ours = GOATS.replace('VERB', 'AUX');
    branchOff('a.conllu', {
      base: GOATS + BIRDS,
      ours: ours + BIRDS.replace('VERB', 'ADJ'),
      theirs: GOATS.replace('\tobj', '\tobl') + BIRDS.replace('VERB', 'X'),
    });
    assert.equal(git('merge', 'other').status, 1);
    const editor = await vscode.window.showTextDocument(vscode.Uri.joinPath(first.uri, '../a.conllu'));
    const conflicted = editor.document.getText();

    await runCodeAction(
      await eventually(async () =>
        (await codeActionsAt(editor, 3)).find(({ title }) => title.startsWith('Merge this')),
      ),
    );
    const merged = `${ours.replace('\tobj', '\tobl')}<<<<<<< ours\n# sent_id = birds`;
    assert.equal(editor.document.getText().slice(0, merged.length), merged);
    assert.equal(editor.selection.active.line, 6);
    await (await workbench()).getByText('UPOS of “sing”: ADJ in ours, X in theirs.').first().waitFor();
    await vscode.commands.executeCommand('undo');
    await eventually(() => editor.document.getText() === conflicted);

    moveCursor(editor, 3);
    await vscode.commands.executeCommand('stemma.showPanel');
    await (await webview()).getByRole('button', { name: 'Merge Cell by Cell' }).click();
    await eventually(() => editor.document.getText().startsWith(merged));
  });
});
