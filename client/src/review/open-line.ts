import * as vscode from 'vscode';
import type { LineParams } from '../../../server/src/protocol/session';
import { treebankEditor } from '../documents';

/** Shows a line where the treebank is showing, and not over the panel or the report. */
export async function openLine({ uri, line }: LineParams, preserveFocus = false): Promise<void> {
  const selection = new vscode.Range(line, 0, line, 0);
  const viewColumn = treebankEditor()?.viewColumn ?? vscode.ViewColumn.One;
  const options = { selection, viewColumn, preserveFocus, preview: false };
  const editor = await vscode.window.showTextDocument(vscode.Uri.parse(uri), options);
  editor.revealRange(selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}
