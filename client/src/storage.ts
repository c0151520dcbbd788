/** The editor's part in mending line ends and encodings, which no text edit can reach. */
import * as vscode from 'vscode';
import type { DocumentParams } from '../../server/src/protocol/session';
import { openDocument } from './documents';

/** Has the server rewrite a file once nothing unsaved is left in it. The editor then reads it again by itself. */
export async function withFileSaved(target: unknown, rewrite: () => unknown): Promise<void> {
  const document = openDocument((target as DocumentParams).uri);
  if (document?.isUntitled) {
    const edit = new vscode.WorkspaceEdit();
    edit.set(document.uri, [vscode.TextEdit.setEndOfLine(vscode.EndOfLine.LF)]);
    await vscode.workspace.applyEdit(edit);
  } else if (!document?.isDirty || (await document.save())) await rewrite();
}
