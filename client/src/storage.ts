/** The editor's part in mending line ends and encodings, which no text edit can reach. */
import * as vscode from 'vscode';
import type { DocumentParams } from '../../server/src/protocol/session';
import { openDocument } from './documents';

/** Has the server rewrite a file once nothing unsaved is left in it. */
export async function withFileSaved(target: unknown, rewrite: () => unknown): Promise<void> {
  const document = openDocument((target as DocumentParams).uri);
  if (document?.isUntitled) {
    const edit = new vscode.WorkspaceEdit();
    edit.set(document.uri, [vscode.TextEdit.setEndOfLine(vscode.EndOfLine.LF)]);
    await vscode.workspace.applyEdit(edit);
  } else if (!document?.isDirty || (await document.save())) {
    await rewrite();
    if (document) await readAgain(document);
  }
}

/** Until the editor notices the new file by itself, it would take the next save for a conflict. */
async function readAgain(document: vscode.TextDocument): Promise<void> {
  // Reverting acts on whatever has the focus.
  await vscode.window.showTextDocument(document);
  if (vscode.window.activeTextEditor?.document === document && !document.isDirty)
    await vscode.commands.executeCommand('workbench.action.files.revert');
}
