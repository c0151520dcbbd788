import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { dirname } from 'node:path';
import * as vscode from 'vscode';
import { block } from '../support/documents';
import { eventually, moveCursor, openTreebank, webview, workbench } from './support/editor';

const run = vscode.commands.executeCommand;

const OWLS = block('red/ADJ/2/amod owls/NOUN/3/nsubj hunt/VERB/0/root mice/NOUN/3/obj', 'owls');
const DOGS = block('old/ADJ/2/amod dogs/NOUN/3/nsubj bark/VERB/0/root', 'dogs');
const RED_MICE = OWLS.replace('2\tamod', '4\tamod');

const enableGit = (isOn: boolean) => vscode.workspace.getConfiguration('git').update('enabled', isOn, true);
const becomes = ({ document }: vscode.TextEditor, text: string) =>
  eventually(() => (assert.equal(document.getText(), text), true));

async function changesView() {
  const page = await workbench();
  return page.locator('.pane', { has: page.locator('.pane-header[aria-label^="Changes"]') });
}

async function compareWith(offer: string) {
  const comparing = run('stemma.compareWith');
  await (await workbench()).locator('.quick-input-list .monaco-list-row', { hasText: offer }).click();
  await comparing;
}

async function press(keys: string) {
  for (const key of keys.split(' ')) await (await workbench()).keyboard.press(key);
}

describe('comparing versions', () => {
  after(async () => {
    await run('stemma.endComparison');
    await enableGit(false);
    await run('workbench.view.explorer');
  });

  it('compares with a commit, follows the edits, and reverts one arc', async () => {
    const editor = await openTreebank({ 'en.conllu': OWLS + DOGS });
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', ...args], {
        cwd: dirname(editor.document.uri.fsPath),
      });
    git('init', '-q');
    git('add', '.');
    git('commit', '-qm', 'Annotate two sentences');
    await enableGit(true);
    await eventually(async () => (await vscode.extensions.getExtension('vscode.git')!.activate()).enabled);
    const setText = (text: string) =>
      editor.edit((edit) => edit.replace(new vscode.Range(0, 0, 99, 0), text));
    await setText(RED_MICE + DOGS);

    await compareWith('Annotate two sentences');
    const [view, panel] = [await changesView(), await webview()];
    await view.getByText('“red”: amod of “owls” → amod of “mice”').waitFor();
    await panel.locator('.second-tree .arc[data-word="1"][data-head="2"]').waitFor({ state: 'attached' });
    const retagged = DOGS.replace('NOUN', 'PROPN');
    await setText(RED_MICE + retagged);
    await view.getByText('2 changes in 2 sentences').waitFor();

    await vscode.window.showTextDocument(editor.document, editor.viewColumn);
    moveCursor(editor, 2);
    await eventually(() => editor.selection.active.line === 2);
    await press(`${process.platform === 'darwin' ? 'Control+Meta+a' : 'Alt+a'} a`);
    await becomes(editor, OWLS + retagged);
    await panel.locator('.difference[aria-current="true"]', { hasText: 'NOUN → PROPN' }).waitFor();

    await run('stemma.compareWithLastCommit');
    await view.getByText('1 change in 1 sentence').waitFor();
    await editor.document.save();
    git('commit', '-qam', 'Retag');
    await run('git.refresh');
    await view.getByText('No changes').waitFor();
  });

  it('adjudicates two annotators by quick keys in the panel', async () => {
    const theirs = RED_MICE.replace('NOUN', 'PROPN') + DOGS.replace('ADJ', 'X').replace('VERB', 'AUX');
    const editor = await openTreebank({ 'a.conllu': OWLS + DOGS, 'b.conllu': theirs });
    await compareWith('b.conllu');
    await run('stemma.groupChangesBySentence');
    const panel = await webview();
    await panel.locator('.difference[aria-current="true"]', { hasText: '“red”' }).waitFor();
    await run('stemma.showPanel');
    await panel.locator('#tree .strip:focus').waitFor();
    await press('k a s');
    await becomes(editor, OWLS.replace('NOUN', 'PROPN') + theirs.slice(theirs.indexOf('# sent_id = dogs')));
    await (await changesView()).getByText('1 change in 1 sentence. 1 kept.').waitFor();
    await run('stemma.groupChangesByKind');
  });

  it('shows both sides of a merge conflict, and takes theirs', async () => {
    const [ours, theirs] = [OWLS, RED_MICE].map((text) => text.slice(0, -1));
    const editor = await openTreebank({
      'en.conllu': `<<<<<<< ours\n${ours}=======\n${theirs}>>>>>>> theirs\n\n${DOGS}`,
    });
    await run('stemma.showPanel');
    const panel = await webview();
    await panel.locator('.second-tree .arc[data-word="1"][data-head="4"]').waitFor({ state: 'attached' });
    await panel.getByRole('button', { name: 'Take Theirs' }).click();
    await becomes(editor, RED_MICE + DOGS);
  });
});
