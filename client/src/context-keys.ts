/** The facts by which menus, the palette and key bindings in package.json show only what applies. */
import * as vscode from 'vscode';
import { treebankEditor } from './documents';
import type { Feature } from './feature';

const published = new Map<string, unknown>();

/** Costs a message to the editor only if the value is new, so it may be called at every keystroke. */
export function setContextKey(key: `stemma.${string}`, value: string | boolean): void {
  if (published.get(key) !== value) void vscode.commands.executeCommand('setContext', key, value);
  published.set(key, value);
}

export const registerContextKeys: Feature = () => {
  const publish = (): void => {
    const editor = treebankEditor();
    const line = editor?.document.lineAt(editor.selection.active).text ?? '';
    setContextKey('stemma.hasTreebank', editor !== undefined);
    setContextKey('stemma.isOnWord', /^\s*[^#\s]/.test(line));
    setContextKey('stemma.isOnEmptyNode', /^\d+\.\d/.test(line));
  };
  publish();
  return [
    vscode.window.onDidChangeActiveTextEditor(publish),
    vscode.window.onDidChangeVisibleTextEditors(publish),
    vscode.window.onDidChangeTextEditorSelection(publish),
    // A change of a document's language opens it anew.
    vscode.workspace.onDidOpenTextDocument(publish),
  ];
};
