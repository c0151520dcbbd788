import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { block } from '../support/documents';
import { eventually, moveCursor, openTreebank, workbench } from './support/editor';

const run = vscode.commands.executeCommand;
const CANNOT = block('cats/NOUN/3/nsubj cannot/AUX/3/aux fly/VERB/0/root', 's1');
const CAN_NOT = block('owls/NOUN/4/nsubj can/AUX/4/aux not/PART/4/advmod swim/VERB/0/root', 's2');

describe('a word edit', () => {
  it('follows the treebank’s precedent, and says which values need a look', async () => {
    await run('notifications.clearAll');
    const editor = await openTreebank({
      'a.conllu': CANNOT.replace('aux\t_\t_', 'aux\t_\tGloss=unable') + CAN_NOT,
    });
    moveCursor(editor, 3, '2\tcan'.length);
    await run('stemma.splitWord');
    await eventually(() => editor.selection.active.line === 4);
    assert.equal(editor.document.lineAt(4).text, '3\tnot\tnot\tPART\t_\t_\t4\tadvmod\t_\t_');
    await run('notifications.showList');
    const hasText = 'Check “Gloss” of “can”';
    await (
      await workbench()
    )
      .locator('.notifications-center .notification-list-item-message', { hasText })
      .waitFor();
    await run('notifications.clearAll');
  });
});
