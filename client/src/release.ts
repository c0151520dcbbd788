/** "Check for a UD Release". Its findings concern the README and the folder too, so they are listed apart from the server's. */
import * as vscode from 'vscode';
import { CHECK_RELEASE, type ReleaseReport } from '../../server/src/protocol/release';
import { counted } from '../../server/src/wording/figures';
import { treebankCommand } from './documents';
import { wasRefused } from './editing/plans';
import type { Feature } from './feature';
import { DOWNLOAD_COMMAND } from './language-data';

const CHECK_COMMAND = 'stemma.checkRelease';
const SOURCE = 'stemma release';
const HIGHEST_LEVEL = 5;
/** A save or a switch of branches changes several files at once. */
const QUIET_MS = 1000;

export const registerRelease: Feature = (server) => {
  const listed = vscode.languages.createDiagnosticCollection(SOURCE);
  let following: vscode.Disposable | undefined;

  /** Checks again after each change in the folder, for as long as problems are listed. */
  const follow = (uri: vscode.Uri): vscode.Disposable => {
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(vscode.Uri.joinPath(uri, '..'), '*'),
    );
    let timer: NodeJS.Timeout | undefined;
    let running = new vscode.CancellationTokenSource();
    const stop = (): void => {
      clearTimeout(timer);
      running.cancel();
    };
    const checkAgain = async (): Promise<void> => {
      const { token } = (running = new vscode.CancellationTokenSource());
      const report = await server.request(CHECK_RELEASE, { uri: uri.toString() }, token).catch(() => null);
      if (token.isCancellationRequested) return;
      if (report && !('refusal' in report)) list(listed, report);
      else listed.clear();
      if (!report || 'refusal' in report || report.errors + report.warnings === 0) following?.dispose();
    };
    for (const event of [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete]) {
      event(({ path }) => {
        if (path.endsWith('/.git')) return;
        stop();
        timer = setTimeout(() => void checkAgain(), QUIET_MS);
      });
    }
    return vscode.Disposable.from(watcher, { dispose: stop });
  };

  return [
    listed,
    { dispose: () => void following?.dispose() },
    treebankCommand(CHECK_COMMAND, async ({ document }) => {
      following?.dispose();
      const report = await vscode.window.withProgress(
        {
          location: vscode.ProgressLocation.Notification,
          title: 'Checking for a release',
          cancellable: true,
        },
        (_, token) => server.request(CHECK_RELEASE, { uri: document.uri.toString() }, token),
      );
      listed.clear();
      if (!report || wasRefused(report)) return;
      list(listed, report);
      if (report.errors + report.warnings > 0) {
        following = follow(document.uri);
        await vscode.commands.executeCommand('workbench.panel.markers.view.focus');
      }
      void tell(report);
    }),
  ];
};

/** An open file's own problems are in the list already. */
function list(listed: vscode.DiagnosticCollection, { files }: ReleaseReport): void {
  const { Error, Warning } = vscode.DiagnosticSeverity;
  const keyOf = ({ range, severity, message }: vscode.Diagnostic): string =>
    `${range.start.line} ${severity} ${message}`;
  listed.clear();
  for (const { path, problems } of files) {
    const uri = vscode.Uri.file(path);
    const shown = new Set(vscode.languages.getDiagnostics(uri).map(keyOf));
    const diagnostics = problems.map(({ line, column, endColumn, code, severity, message }) => {
      const range = new vscode.Range(line - 1, column - 1, line - 1, endColumn - 1);
      const diagnostic = new vscode.Diagnostic(range, message, severity === 'error' ? Error : Warning);
      return Object.assign(diagnostic, { code, source: SOURCE });
    });
    listed.set(
      uri,
      diagnostics.filter((diagnostic) => !shown.has(keyOf(diagnostic))),
    );
  }
}

async function tell({ errors, warnings, level, files }: ReleaseReport): Promise<void> {
  const isUnsaved = vscode.workspace.textDocuments.some(
    ({ isDirty, uri }) => isDirty && files.some(({ path }) => path === uri.fsPath),
  );
  const isPartial = level < HIGHEST_LEVEL;
  const parts = [
    `The release check found ${counted(errors, 'error')} and ${counted(warnings, 'warning')}.`,
    isUnsaved && 'It did not see your unsaved edits.',
    isPartial && 'Levels 4 and 5 were left out, for want of data on this language.',
  ];
  const buttons = isPartial ? ['Download the Language Data'] : [];
  if (await vscode.window.showInformationMessage(parts.filter(Boolean).join(' '), ...buttons))
    await vscode.commands.executeCommand(DOWNLOAD_COMMAND);
}
