/** Makes a previewed edit as one undo step, in no other text than it was made for. */
import * as vscode from 'vscode';
import type { Position } from '../../../server/src/conllu/span';
import type { ChangedFile } from '../../../server/src/protocol/previewed-edit';
import { counted } from '../../../server/src/wording/figures';
import { listOf } from '../../../server/src/wording/lists';
import { withoutLinks } from '../../../server/src/wording/notifications';
import { treebankEditor } from '../documents';
import { findSentences } from './find-sentences';

/** VS Code unloads documents that are in no tab once some dozens are loaded, so each is read as soon as it is there. */
const LOADED_AT_ONCE = 20;
const MAX_FILES_NAMED = 3;

export function fileNameOf(uri: string): string {
  const { path } = vscode.Uri.parse(uri);
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Says whether the editor took the edit. Sentences that have changed meanwhile are left out, and the user is told. */
export async function applyChanges(files: readonly ChangedFile[]): Promise<boolean> {
  const edit = new vscode.WorkspaceEdit();
  const leftOut: string[] = [];
  const addFile = async ({ uri, sentences }: ChangedFile): Promise<void> => {
    const target = vscode.Uri.parse(uri);
    const text = await vscode.workspace.openTextDocument(target).then(
      (document) => document.getText(),
      () => '',
    );
    for (const [index, firstLine] of findSentences(text, sentences).entries()) {
      if (firstLine === undefined) {
        leftOut.push(uri);
        continue;
      }
      const at = ({ line, character }: Position): vscode.Position =>
        new vscode.Position(firstLine + line, character);
      for (const { start, end, text: newText } of sentences[index].changes.flatMap(({ edits }) => edits))
        edit.replace(target, new vscode.Range(at(start), at(end)), newText);
    }
  };
  for (let start = 0; start < files.length; start += LOADED_AT_ONCE)
    await Promise.all(files.slice(start, start + LOADED_AT_ONCE).map(addFile));

  const edited = edit.entries().map(([uri]) => uri);
  if (edited.length > 0 && !(await vscode.workspace.applyEdit(edit, { isRefactoring: true }))) return false;
  if (leftOut.length > 0) {
    const names = listOf([...new Set(leftOut)], 'and', fileNameOf, MAX_FILES_NAMED);
    void vscode.window.showWarningMessage(
      withoutLinks(
        `Left out ${counted(leftOut.length, 'sentence')} of ${names} that changed during the preview or could not be opened.`,
      ),
    );
  }
  if (edited.length > 0) await focusOneOf(edited);
  return true;
}

/** Undo acts on the file that has the focus. */
async function focusOneOf(uris: readonly vscode.Uri[]): Promise<void> {
  const editor = treebankEditor();
  const uri = uris.find((each) => each.toString() === editor?.document.uri.toString()) ?? uris[0];
  await vscode.window.showTextDocument(uri, {
    viewColumn: editor?.viewColumn ?? vscode.ViewColumn.One,
    preview: false,
  });
}
