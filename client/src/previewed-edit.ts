/** Shows an edit of many sentences in VS Code's Refactor Preview, and never lets it apply to other text than it was made for. */
import * as vscode from 'vscode';
import {
  PREVIEW_EDIT,
  type ChangedSentence,
  type PreviewedEdit,
} from '../../server/src/protocol/previewed-edit';
import { listOf } from '../../server/src/wording/lists';
import { asRange, refuse } from './editing/plans';
import type { Feature } from './feature';

export const registerPreviewedEdit: Feature = (server, { extensionUri }) => [
  server.on(PREVIEW_EDIT, (edit) => void preview(edit, vscode.Uri.joinPath(extensionUri, 'package.json'))),
];

/** Closed files are loaded first. VS Code then notes each one's version, and refuses the edit if one has moved on. */
async function preview({ files }: PreviewedEdit, anyExistingFile: vscode.Uri): Promise<void> {
  const uris = files.map(({ uri }) => vscode.Uri.parse(uri));
  const loaded = await Promise.allSettled(uris.map(async (uri) => vscode.workspace.openTextDocument(uri)));
  const edit = new vscode.WorkspaceEdit();
  const documents: vscode.TextDocument[] = [];
  const leftOut: vscode.Uri[] = [];
  for (const [index, result] of loaded.entries()) {
    const { sentences } = files[index];
    if (result.status === 'rejected' || !sentences.every((sentence) => isAsRead(result.value, sentence))) {
      leftOut.push(uris[index]);
      continue;
    }
    documents.push(result.value);
    for (const { label, range, newText } of sentences.flatMap(({ changes }) => changes))
      edit.replace(result.value.uri, asRange(range), newText, { label, needsConfirmation: false });
  }
  if (leftOut.length > 0) {
    const names = listOf(leftOut, 'and', nameOf);
    refuse({
      refusal: `Left out: ${names}, which changed meanwhile or cannot be opened as text of up to 50 MB.`,
    });
  }
  if (documents.length === 0) return;

  // VS Code previews an edit only if a part needs confirmation, and shows such parts unticked. This part does
  // nothing, since the file exists, and for that reason the preview does not list it.
  edit.createFile(anyExistingFile, { ignoreIfExists: true }, { label: 'Preview', needsConfirmation: true });
  let changed: vscode.Uri | undefined;
  const watching = onFirstChange(documents, (uri) => {
    changed = uri;
    void vscode.commands.executeCommand('refactorPreview.discard');
  });
  try {
    const isApplied = await vscode.workspace.applyEdit(edit, { isRefactoring: true });
    if (!isApplied && changed)
      refuse({ refusal: `${nameOf(changed)} changed during the preview, so nothing was done. Try again.` });
  } finally {
    watching.dispose();
  }
}

function isAsRead(document: vscode.TextDocument, { firstLine, text }: ChangedSentence): boolean {
  const lines = text.split(/\r\n|\n|\r/);
  // What follows the last line end belongs to the next sentence.
  if (lines.at(-1) === '') lines.pop();
  return (
    firstLine + lines.length <= document.lineCount &&
    lines.every((line, index) => document.lineAt(firstLine + index).text === line)
  );
}

/** VS Code unloads a document that is in no tab after 3 minutes, or when over 60 are loaded. Then only the disk can tell. */
function onFirstChange(
  documents: readonly vscode.TextDocument[],
  listener: (uri: vscode.Uri) => void,
): vscode.Disposable {
  const byUri = new Map(documents.map((document) => [document.uri.toString(), document]));
  const report = (uri: vscode.Uri): void => {
    byUri.clear();
    listener(uri);
  };
  const onDisk = (uri: vscode.Uri): void => {
    if (byUri.get(uri.toString())?.isClosed) report(uri);
  };
  const folders = documents.flatMap(({ uri, isUntitled }) =>
    isUntitled ? [] : vscode.Uri.joinPath(uri, '..').toString(),
  );
  const watchers = Array.from(new Set(folders), (folder) =>
    vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(vscode.Uri.parse(folder), '*')),
  );
  return vscode.Disposable.from(
    ...watchers,
    ...watchers.flatMap((watcher) => [
      watcher.onDidChange(onDisk),
      watcher.onDidCreate(onDisk),
      watcher.onDidDelete(onDisk),
    ]),
    vscode.workspace.onDidChangeTextDocument(({ document: { uri }, contentChanges }) => {
      if (contentChanges.length > 0 && byUri.has(uri.toString())) report(uri);
    }),
  );
}

function nameOf(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}
