/** Starts a treebank from plain text. */
import * as vscode from 'vscode';
import { PLAN_SENTENCES } from '../../../server/src/protocol/editing';
import { isTreebank } from '../documents';
import type { Feature } from '../feature';
import { applyPlan, refuse } from './plans';

export const registerPlainText: Feature = (server) => [
  vscode.commands.registerCommand('stemma.sentencesFromText', async () => {
    const source = vscode.window.activeTextEditor;
    if (!source) {
      refuse({ refusal: 'Open the text first, or paste it into a CoNLL-U file.' });
      return;
    }
    const editor = isTreebank(source.document) ? source : await copyToNewTreebank(source);
    const { document, selection } = editor;
    const lines = selection.isEmpty
      ? { first: 0, last: document.lineCount }
      : { first: selection.start.line, last: selection.end.line };
    const plan = await applyPlan(
      editor,
      await vscode.window.withProgress(
        { location: vscode.ProgressLocation.Window, title: 'Cutting the text into words' },
        () => server.request(PLAN_SENTENCES, { uri: document.uri.toString(), lines }),
      ),
    );
    if (plan?.focusLine === undefined) return;
    editor.selection = new vscode.Selection(plan.focusLine, 0, plan.focusLine, 0);
    await vscode.commands.executeCommand('stemma.nextUnfilledCell');
  }),
];

/** A file of another kind stays as it is. In its text, a tab or a leading `#` means nothing. */
async function copyToNewTreebank({ document, selection }: vscode.TextEditor): Promise<vscode.TextEditor> {
  const text = document.getText(selection.isEmpty ? undefined : selection);
  const content = text.replaceAll('\t', ' ').replace(/^(?=#)/gm, ' ');
  return vscode.window.showTextDocument(
    await vscode.workspace.openTextDocument({ language: 'conllu', content }),
  );
}
