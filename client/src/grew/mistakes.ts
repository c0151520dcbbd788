/** The diagnostics of `.grs` and `.req` files, and "did you mean" as their quick fix. */
import * as vscode from 'vscode';
import type { Mistake } from '../../../server/src/protocol/search';
import { isTreebank } from '../documents';
import type { Server } from '../server';
import { GREW_SELECTOR, isGrew, type GrewDocuments } from './grew-documents';

const TYPING_PAUSE_MS = 250;
const TREEBANK_PAUSE_MS = 1500;

/** `onOutdated` is called when the treebank may have changed. */
export function showMistakes(
  server: Server,
  documents: GrewDocuments,
  onOutdated: () => void,
): vscode.Disposable[] {
  const collection = vscode.languages.createDiagnosticCollection('grew');
  const suggestions = new WeakMap<vscode.Diagnostic, readonly string[]>();
  const pending = new Map<vscode.TextDocument, vscode.CancellationTokenSource>();
  let treebankTimer: NodeJS.Timeout | undefined;

  const diagnosticOf = (mistake: Mistake, severity: vscode.DiagnosticSeverity): vscode.Diagnostic => {
    const { line, column, length, message } = mistake;
    const range = new vscode.Range(line - 1, column - 1, line - 1, column - 1 + length);
    const diagnostic = Object.assign(new vscode.Diagnostic(range, message, severity), { source: 'stemma' });
    suggestions.set(diagnostic, mistake.suggestions);
    return diagnostic;
  };
  const examine = async (document: vscode.TextDocument, token: vscode.CancellationToken): Promise<void> => {
    // While the server is down the diagnostics stay, and its start brings new ones.
    const report = token.isCancellationRequested
      ? null
      : await documents.examine(document, token).catch(() => null);
    if (!report || token.isCancellationRequested) return;
    collection.set(document.uri, [
      ...report.errors.map((mistake) => diagnosticOf(mistake, vscode.DiagnosticSeverity.Error)),
      ...report.warnings.map((mistake) => diagnosticOf(mistake, vscode.DiagnosticSeverity.Warning)),
    ]);
  };
  const examineSoon = (document: vscode.TextDocument): void => {
    if (!isGrew(document)) return;
    pending.get(document)?.cancel();
    const source = new vscode.CancellationTokenSource();
    pending.set(document, source);
    setTimeout(() => void examine(document, source.token), TYPING_PAUSE_MS);
  };
  const examineVisible = (): void => {
    for (const { document } of vscode.window.visibleTextEditors) examineSoon(document);
    onOutdated();
  };
  const provideCodeActions: vscode.CodeActionProvider['provideCodeActions'] = (
    document,
    _,
    { diagnostics },
  ) =>
    diagnostics.flatMap((diagnostic) =>
      (suggestions.get(diagnostic) ?? []).map((name) => {
        const edit = new vscode.WorkspaceEdit();
        const isQuoted = document.getText(diagnostic.range).startsWith('"');
        edit.replace(document.uri, diagnostic.range, isQuoted ? JSON.stringify(name) : name);
        const action = new vscode.CodeAction(`Change to ${name}`, vscode.CodeActionKind.QuickFix);
        return Object.assign(action, { edit, diagnostics: [diagnostic] });
      }),
    );

  return [
    vscode.Disposable.from(collection),
    server.onDidStart(examineVisible),
    vscode.window.onDidChangeVisibleTextEditors(examineVisible),
    vscode.workspace.onDidOpenTextDocument(examineSoon),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length === 0) return;
      examineSoon(document);
      if (!isTreebank(document)) return;
      clearTimeout(treebankTimer);
      treebankTimer = setTimeout(examineVisible, TREEBANK_PAUSE_MS);
    }),
    vscode.workspace.onDidCloseTextDocument((document) => {
      pending.get(document)?.cancel();
      if (pending.delete(document)) collection.delete(document.uri);
    }),
    vscode.languages.registerCodeActionsProvider(GREW_SELECTOR, { provideCodeActions }),
  ];
}
