/**
 * Keeps a previewed edit from reaching other text than it was made for.
 *
 * VS Code refuses an edit of a loaded document whose version has moved on. But it unloads a document that is in no tab
 * after 3 minutes, or once some dozens are loaded, and reads it again when the edit is applied. So the disk is watched
 * too, and each document is compared again whenever it is loaded.
 */
import * as vscode from 'vscode';
import type { ChangedSentence, PreviewedEdit } from '../../server/src/protocol/previewed-edit';

export interface PreviewedFile {
  readonly document: vscode.TextDocument;
  readonly sentences: readonly ChangedSentence[];
}

/** Well below the number at which VS Code unloads the first before the last is read. */
const LOADED_AT_ONCE = 20;

/** `leftOut` are the files that cannot be loaded, or no longer have the sentences that were read. */
export async function loadFiles({
  files,
}: PreviewedEdit): Promise<{ loaded: PreviewedFile[]; leftOut: vscode.Uri[] }> {
  const loaded: PreviewedFile[] = [];
  const leftOut: vscode.Uri[] = [];
  for (let start = 0; start < files.length; start += LOADED_AT_ONCE) {
    const batch = files
      .slice(start, start + LOADED_AT_ONCE)
      .map((file) => ({ ...file, uri: vscode.Uri.parse(file.uri) }));
    const results = await Promise.allSettled(
      batch.map(async ({ uri }) => vscode.workspace.openTextDocument(uri)),
    );
    for (const [index, result] of results.entries()) {
      const { uri, sentences } = batch[index];
      if (result.status === 'fulfilled' && hasSentences(result.value, sentences))
        loaded.push({ document: result.value, sentences });
      else leftOut.push(uri);
    }
  }
  return { loaded, leftOut };
}

export class FileChangeWatcher implements vscode.Disposable {
  /** The first file that was seen to change. */
  changed: vscode.Uri | undefined;
  /** By URI, the text of each document that no longer had its sentences when it was loaded again. */
  readonly #reloadedTexts = new Map<string, string>();
  readonly #subscriptions: vscode.Disposable;

  constructor(files: readonly PreviewedFile[], onFirstChange: () => void) {
    const byUri = new Map(files.map((file) => [file.document.uri.toString(), file]));
    const noteChange = (uri: vscode.Uri): void => {
      if (!this.changed) onFirstChange();
      this.changed ??= uri;
    };
    // A loaded document is not changed by its own saving, and reports any other write as a change of its text.
    const onDisk = (uri: vscode.Uri): void => {
      if (byUri.get(uri.toString())?.document.isClosed) noteChange(uri);
    };
    const folders = files.flatMap(({ document }) =>
      document.isUntitled ? [] : vscode.Uri.joinPath(document.uri, '..').toString(),
    );
    const watchers = Array.from(new Set(folders), (folder) =>
      vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(vscode.Uri.parse(folder), '*')),
    );
    this.#subscriptions = vscode.Disposable.from(
      ...watchers,
      ...watchers.flatMap((watcher) => [
        watcher.onDidChange(onDisk),
        watcher.onDidCreate(onDisk),
        watcher.onDidDelete(onDisk),
      ]),
      vscode.workspace.onDidChangeTextDocument(({ document: { uri }, contentChanges }) => {
        if (contentChanges.length > 0 && byUri.has(uri.toString())) noteChange(uri);
      }),
      vscode.workspace.onDidOpenTextDocument((document) => {
        const file = byUri.get(document.uri.toString());
        if (!file || hasSentences(document, file.sentences)) return;
        this.#reloadedTexts.set(document.uri.toString(), document.getText());
        noteChange(document.uri);
      }),
    );
  }

  /** After the edit: gives its own text back to each file whose change was seen too late, and names those files. */
  async restoreStaleFiles(): Promise<vscode.Uri[]> {
    const restored: vscode.Uri[] = [];
    for (const [uri, text] of this.#reloadedTexts) {
      const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
      const edit = new vscode.WorkspaceEdit();
      edit.replace(document.uri, new vscode.Range(0, 0, document.lineCount, 0), text);
      await vscode.workspace.applyEdit(edit);
      await document.save();
      restored.push(document.uri);
    }
    return restored;
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }
}

function hasSentences(document: vscode.TextDocument, sentences: readonly ChangedSentence[]): boolean {
  return sentences.every(({ firstLine, text }) => {
    const lines = text.split(/\r\n|\n|\r/);
    // What follows the last line end belongs to the next sentence.
    if (lines.at(-1) === '') lines.pop();
    return (
      firstLine + lines.length <= document.lineCount &&
      lines.every((line, index) => document.lineAt(firstLine + index).text === line)
    );
  });
}
