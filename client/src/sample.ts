/** The sample treebank opens as a copy, so that it can be edited and saved freely. The manual opens as it is. */
import * as vscode from 'vscode';
import { SHOW_SEARCH, type SearchQuery } from '../../server/src/protocol/search';
import { setContextKey } from './context-keys';
import type { Feature } from './feature';

const FIRST_FILE = 'en_sample-ud-train.conllu';
/** The start of the row whose head is wrong on purpose. */
const MISATTACHED_WORD = '9\tred\t';
const ADJECTIVES_BY_TAG: SearchQuery = { request: 'pattern { A []; N -[amod]-> A }', keys: ['A.upos'] };

/** What the walkthrough's buttons show. Each needs a treebank in the active editor, which the walkthrough is not. */
const TOUR_STEPS = new Map<unknown, readonly [command: string, ...args: unknown[]]>([
  ['panel', ['stemma.compareOrders']],
  ['commands', ['workbench.action.quickOpen', '>Stemma: ']],
  ['search', [SHOW_SEARCH, { query: ADJECTIVES_BY_TAG }]],
  ['review', ['stemma.reviewTreebank']],
]);

export const registerSample: Feature = (_, { extensionUri, globalStorageUri }) => [
  vscode.commands.registerCommand('stemma.openSample', async (tourStep?: unknown) => {
    const copy = vscode.Uri.file(vscode.Uri.joinPath(globalStorageUri, 'sample').fsPath);
    await copyMissingFiles(vscode.Uri.joinPath(extensionUri, 'client/sample'), copy);
    const document = await vscode.workspace.openTextDocument(vscode.Uri.joinPath(copy, FIRST_FILE));
    const command = TOUR_STEPS.get(tourStep);
    const word = document.positionAt(document.getText().indexOf(MISATTACHED_WORD));
    const shown = vscode.window.visibleTextEditors.find((editor) => editor.document === document);
    await vscode.window.showTextDocument(document, {
      viewColumn: shown?.viewColumn ?? vscode.ViewColumn.Active,
      preview: false,
      selection: command && new vscode.Range(word, word),
    });
    if (!command) return;
    setContextKey(`stemma.hasToured.${String(tourStep)}`, true);
    await vscode.commands.executeCommand(...command);
  }),
  vscode.commands.registerCommand('stemma.openManual', () =>
    vscode.commands.executeCommand(
      'markdown.showPreview',
      vscode.Uri.joinPath(extensionUri, 'docs/manual.md'),
    ),
  ),
];

/** A file that was copied before may hold the user's edits, and stays. */
async function copyMissingFiles(from: vscode.Uri, to: vscode.Uri): Promise<void> {
  const { fs } = vscode.workspace;
  for (const [name] of await fs.readDirectory(from)) {
    const copy = vscode.Uri.joinPath(to, name);
    const exists = await fs.stat(copy).then(Boolean, () => false);
    if (!exists) await fs.writeFile(copy, await fs.readFile(vscode.Uri.joinPath(from, name)));
  }
}
