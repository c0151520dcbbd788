/** The sample treebank opens as a copy, so that it can be edited and saved freely. */
import * as vscode from 'vscode';
import type { Feature } from './feature';

const NAME = 'en_sample-ud-train.conllu';
/** The start of the row whose head is wrong on purpose. */
const MISATTACHED_WORD = '9\tred\t';

/** What the walkthrough's buttons show. Each needs a treebank in the active editor, which the walkthrough is not. */
const TOUR_STEPS = new Map<unknown, readonly [command: string, ...args: string[]]>([
  ['panel', ['stemma.compareOrders']],
  ['problems', ['workbench.actions.view.problems']],
  ['commands', ['workbench.action.quickOpen', '>Stemma: ']],
]);

export const registerSample: Feature = (_, { extensionUri, globalStorageUri }) => [
  vscode.commands.registerCommand('stemma.openSample', async (tourStep?: unknown) => {
    const { fs } = vscode.workspace;
    const copy = vscode.Uri.file(vscode.Uri.joinPath(globalStorageUri, 'sample', NAME).fsPath);
    const exists = await fs.stat(copy).then(Boolean, () => false);
    if (!exists)
      await fs.writeFile(copy, await fs.readFile(vscode.Uri.joinPath(extensionUri, 'client/sample', NAME)));
    const document = await vscode.workspace.openTextDocument(copy);
    const command = TOUR_STEPS.get(tourStep);
    const word = document.positionAt(document.getText().indexOf(MISATTACHED_WORD));
    const shown = vscode.window.visibleTextEditors.find((editor) => editor.document === document);
    await vscode.window.showTextDocument(document, {
      viewColumn: shown?.viewColumn ?? vscode.ViewColumn.Active,
      preview: false,
      selection: command && new vscode.Range(word, word),
    });
    if (command) await vscode.commands.executeCommand(...command);
  }),
];
