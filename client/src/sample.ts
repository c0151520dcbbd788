/** The sample treebank opens as a copy, so that it can be edited and saved freely. */
import * as vscode from 'vscode';
import type { Feature } from './feature';

const NAME = 'en_sample-ud-train.conllu';

export const registerSample: Feature = (_, { extensionUri, globalStorageUri }) => [
  vscode.commands.registerCommand('stemma.openSample', async () => {
    const { fs } = vscode.workspace;
    const copy = vscode.Uri.file(vscode.Uri.joinPath(globalStorageUri, 'sample', NAME).fsPath);
    const exists = await fs.stat(copy).then(Boolean, () => false);
    if (!exists)
      await fs.writeFile(copy, await fs.readFile(vscode.Uri.joinPath(extensionUri, 'client/sample', NAME)));
    await vscode.window.showTextDocument(copy, { viewColumn: vscode.ViewColumn.Active, preview: false });
  }),
];
