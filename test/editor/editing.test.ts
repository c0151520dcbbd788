import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { block } from '../support/documents';
import { toyBlocks } from '../support/toy-language';
import { eventually, moveCursor, openTreebank, webview, workbench } from './support/editor';

const HORSE = block('the/DET/2/det horse/NOUN/3/nsubj/Number=Sing runs/VERB/0/root', 's1');
const LEADER = process.platform === 'darwin' ? 'Control+Meta+a' : 'Alt+a';

async function press(...keys: string[]) {
  const { keyboard } = await workbench();
  for (const key of keys) await keyboard.press(key);
}

/** The cursor must have reached the window before a key is pressed there. */
async function openAt(text: string, line: number, character: number) {
  const editor = await openTreebank({ 'a.conllu': text });
  await eventually(() => editor.options.tabSize === 1);
  moveCursor(editor, line, character);
  await vscode.commands.executeCommand('workbench.action.focusActiveEditorGroup');
  // So must the context that the extension sets in answer to it.
  await vscode.commands.getCommands();
  return editor;
}

const cellsOn = ({ document }: vscode.TextEditor, line: number) => document.lineAt(line).text.split('\t');

describe('editing by keyboard', () => {
  it('splits a word at the cursor, as one undo step', async () => {
    const editor = await openAt(HORSE, 3, '2\thors'.length);
    await press(LEADER, 's');
    await eventually(() => cellsOn(editor, 4)[1] === 'e');
    assert.deepEqual(cellsOn(editor, 5).slice(0, 2), ['4', 'runs']);
    assert.deepEqual([cellsOn(editor, 3)[6], cellsOn(editor, 3)[9]], ['4', 'SpaceAfter=No']);
    await vscode.commands.executeCommand('undo');
    await eventually(() => editor.document.getText() === HORSE);
  });

  it('goes to the next cell with Tab, and accepts a whole analysis there with Enter', async () => {
    const bare = block('horse/_/_/_ runs/VERB/0/root', 's2').replace('horse\thorse', 'horse\t_');
    const editor = await openAt(bare + HORSE, 2, '1\th'.length);
    await press('Tab');
    await eventually(() => editor.document.getText(editor.selection) === '_');
    await vscode.commands.executeCommand('editor.action.triggerSuggest');
    await (await workbench()).locator('.suggest-widget .focused', { hasText: 'Number=Sing' }).waitFor();
    await press('Enter');
    await eventually(() => cellsOn(editor, 2).join(' ') === '1 horse horse NOUN _ Number=Sing _ _ _ _');
    await eventually(() => editor.selection.start.character === '1 horse horse NOUN _ Number=Sing '.length);
  });

  it('changes a head from a picker that shows the words', async () => {
    const editor = await openAt(HORSE, 2, 0);
    const page = await workbench();
    await press(LEADER, 'h');
    await page.locator('.quick-input-list', { hasText: 'horse' }).waitFor();
    await page.keyboard.type('ru');
    await press('Enter');
    await eventually(() => editor.document.getText() === HORSE.replace('2\tdet', '3\tdet'));
  });

  it('completes a half-annotated sentence, and the user’s arcs are still there', async () => {
    const half = block('ta/DET/4/det bano/NOUN/_/_ zem/ADV/2/mine liku/NOUN/_/_ tavu/VERB/_/_', 'half');
    const text = half + toyBlocks(20).join('');
    const editor = await openAt(text, 2, 0);
    const arcs = () => [2, 3, 4, 5, 6].map((line) => cellsOn(editor, line).slice(6, 8).join(' '));
    await press(LEADER, 'c');
    await eventually(() => !arcs().join().includes('_'));
    assert.deepEqual([arcs()[0], arcs()[2], arcs()[4]], ['4 det', '2 mine', '0 root']);
    await vscode.commands.executeCommand('undo');
    await eventually(() => editor.document.getText() === text);
  });

  it('compares a tree with the parser’s in the panel, and takes over its arc', async () => {
    const wrong = block('ta/DET/3/det bano/NOUN/4/nsubj liku/NOUN/4/obj tavu/VERB/0/root', 'wrong');
    const editor = await openAt(wrong + toyBlocks(20).join(''), 2, 0);
    await press(LEADER, 'Shift+c');
    const comparison = (await webview()).locator('.comparison', { hasText: 'has not learned from' });
    await comparison.waitFor();
    await comparison.getByRole('button', { name: 'Take Over All' }).click();
    await eventually(() => cellsOn(editor, 2)[6] === '2');
  });
});
