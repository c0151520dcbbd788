/** The editor's part in mending line ends and encodings, which no text edit can reach. */
import * as vscode from 'vscode';
import type { FixStorageParams } from '../../server/src/protocol/session';
import { openDocument } from './documents';
import { refuse } from './editing/plans';

/** Has the server rewrite a file once nothing unsaved is left in it. Says whether that was done, or will be. */
export async function withFileSaved(
  { uri, isSaving }: FixStorageParams,
  rewrite: () => unknown,
): Promise<boolean> {
  const document = openDocument(uri);
  if (document?.isUntitled) {
    const edit = new vscode.WorkspaceEdit();
    edit.set(document.uri, [vscode.TextEdit.setEndOfLine(vscode.EndOfLine.LF)]);
    return vscode.workspace.applyEdit(edit);
  }
  if (isSaving) {
    // The save that is under way waits for this command, so the command cannot wait for the save.
    const listener = vscode.workspace.onDidSaveTextDocument((saved) => {
      if (saved !== document) return;
      listener.dispose();
      withFileSaved({ uri }, rewrite).catch((error: unknown) =>
        refuse({ refusal: (error as Error).message }),
      );
    });
    return true;
  }
  if (document?.isDirty && !(await document.save())) return false;
  await rewrite();
  if (document) await readAgain(document);
  return true;
}

/** Until the editor notices the new file by itself, it would take the next save for a conflict. */
async function readAgain(document: vscode.TextDocument): Promise<void> {
  // Reverting acts on whatever has the focus.
  const showing = vscode.window.visibleTextEditors.find((editor) => editor.document === document);
  await vscode.window.showTextDocument(document, showing?.viewColumn);
  if (vscode.window.activeTextEditor?.document === document && !document.isDirty)
    await vscode.commands.executeCommand('workbench.action.files.revert');
}
