/** Shows an edit of many sentences in VS Code's Refactor Preview, with every change ticked. */
import * as vscode from 'vscode';
import { PREVIEW_EDIT, type PreviewedEdit } from '../../server/src/protocol/previewed-edit';
import { listOf } from '../../server/src/wording/lists';
import { asRange, refuse } from './editing/plans';
import type { Feature } from './feature';
import { FileChangeWatcher, loadFiles } from './previewed-files';

export const registerPreviewedEdit: Feature = (server, { extensionUri }) => [
  server.on(PREVIEW_EDIT, (edit) => void preview(edit, vscode.Uri.joinPath(extensionUri, 'package.json'))),
];

async function preview(previewed: PreviewedEdit, anyExistingFile: vscode.Uri): Promise<void> {
  const { loaded, leftOut } = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Window, title: 'Preparing the preview' },
    () => loadFiles(previewed),
  );
  warnOf(leftOut, 'changed meanwhile or could not be opened, and will be left out.');
  if (loaded.length === 0) return;

  const edit = new vscode.WorkspaceEdit();
  for (const { document, sentences } of loaded) {
    for (const { label, range, newText } of sentences.flatMap(({ changes }) => changes))
      edit.replace(document.uri, asRange(range), newText, { label, needsConfirmation: false });
  }
  // VS Code previews an edit only if a part needs confirmation, and shows such parts unticked. This part does
  // nothing, since the file exists, and for that reason the preview does not list it.
  edit.createFile(anyExistingFile, { ignoreIfExists: true }, { label: 'Preview', needsConfirmation: true });

  const watcher = new FileChangeWatcher(
    loaded,
    () => void vscode.commands.executeCommand('refactorPreview.discard'),
  );
  const isApplied = await vscode.workspace.applyEdit(edit, { isRefactoring: true });
  watcher.dispose();
  if (isApplied)
    warnOf(await watcher.restoreStaleFiles(), 'changed during the preview, and did not get the edit.');
  else if (watcher.changed)
    warnOf([watcher.changed], 'changed during the preview, so nothing was done. Try again.');
}

function warnOf(files: readonly vscode.Uri[], what: string): void {
  const names = listOf(files, 'and', ({ path }) => path.slice(path.lastIndexOf('/') + 1), 3);
  if (files.length > 0) refuse({ refusal: `${names} ${what}` });
}
