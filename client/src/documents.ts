/** Which documents the server is given. */
import * as vscode from 'vscode';
import type { LineParams } from '../../server/src/protocol/session';

/** The old side of a diff is left out: its problems are past, and its trees must not be learned from. */
export const DOCUMENT_SELECTOR = ['file', 'untitled'].map((scheme) => ({ language: 'conllu', scheme }));

export function isTreebank(document: vscode.TextDocument): boolean {
  return vscode.languages.match(DOCUMENT_SELECTOR, document) > 0;
}

/** The editor that a command acts on. While a panel or a view has the focus, that is the treebank beside it. */
export function treebankEditor(): vscode.TextEditor | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  return [activeTextEditor, ...visibleTextEditors].find((editor) => editor && isTreebank(editor.document));
}

export function openDocument(uri: string): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri);
}

export function cursorLine({ document, selection }: vscode.TextEditor): LineParams {
  return { uri: document.uri.toString(), line: selection.active.line };
}

/** The line that a command was given. A code action gives one, a menu gives a `Uri`, and the palette gives nothing. */
export function givenLine(argument: unknown): LineParams | undefined {
  return typeof argument === 'object' && argument && 'line' in argument
    ? (argument as LineParams)
    : undefined;
}

/** A command that needs a treebank, and says so if none is showing. */
export function treebankCommand(id: string, run: (editor: vscode.TextEditor) => unknown): vscode.Disposable {
  return vscode.commands.registerCommand(id, () => {
    const editor = treebankEditor();
    if (!editor)
      void vscode.window.showInformationMessage(
        'Open a CoNLL-U file first, or run “Stemma: Open the Sample Treebank”.',
      );
    return editor && run(editor);
  });
}
