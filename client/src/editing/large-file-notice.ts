/** VS Code keeps a very large file from every extension, and does not say so. */
import * as vscode from 'vscode';
import type { Feature } from '../feature';

/** VS Code's limit is this many characters, which no file of fewer bytes can have. */
const MAX_SYNCHRONISED_CHARACTERS = 50 * 1024 * 1024;
const TREEBANK_NAME = /[^/]*\.(?:conll(?:up?)?|cupt)$/i;

export const registerLargeFileNotice: Feature = () => {
  const examine = (tabs: readonly vscode.Tab[]): void => {
    for (const { input } of tabs) if (input instanceof vscode.TabInputText) void warnIfWithheld(input.uri);
  };
  examine(vscode.window.tabGroups.all.flatMap(({ activeTab }) => activeTab ?? []));
  return [vscode.window.tabGroups.onDidChangeTabs(({ opened }) => examine(opened))];
};

async function warnIfWithheld(uri: vscode.Uri): Promise<void> {
  const name = TREEBANK_NAME.exec(uri.path)?.[0];
  if (name === undefined) return;
  const isLarge = await vscode.workspace.fs.stat(uri).then(
    ({ size }) => size > MAX_SYNCHRONISED_CHARACTERS,
    () => false,
  );
  if (!isLarge || (await vscode.workspace.openTextDocument(uri).then(Boolean, () => false))) return;
  // Without a button, a notification shows only its first line.
  void vscode.window.showWarningMessage(
    `Stemma cannot work in ${name}: VS Code keeps a file of over 50 MB from all extensions. Cut it at blank lines into smaller files in the same folder, or use the “stemma” command in a terminal, which has no such limit.`,
    'OK',
  );
}
