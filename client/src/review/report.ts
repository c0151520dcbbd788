/** The report in a tab of its own. It has no scripts: its figures, charts and exports are links to commands. */
import * as vscode from 'vscode';
import { OPEN_LINE } from '../../../server/src/protocol/links';
import {
  COMPARE_TREEBANKS,
  MAKE_REPORT,
  SAVE_REPORT_FILE,
  type ReportFile,
} from '../../../server/src/protocol/report';
import { SHOW_SEARCH } from '../../../server/src/protocol/search';
import type { DocumentParams } from '../../../server/src/protocol/session';
import { treebankCommand } from '../documents';
import type { Feature } from '../feature';
import type { Server } from '../server';
import { pickOtherTreebanks } from './pick-treebanks';

const CONFIRMATION_MS = 5000;

export const registerReport: Feature = (server) => {
  const compareWith = async (uri: string): Promise<void> => {
    const others = await pickOtherTreebanks(server, vscode.Uri.parse(uri));
    if (others.length > 0) await showReport(server, [uri, ...others]);
  };
  return [
    treebankCommand('stemma.showReport', ({ document }) => showReport(server, [document.uri.toString()])),
    treebankCommand('stemma.compareTreebanks', ({ document }) => compareWith(document.uri.toString())),
    vscode.commands.registerCommand(COMPARE_TREEBANKS, ({ uri }: DocumentParams) => compareWith(uri)),
    vscode.commands.registerCommand(SAVE_REPORT_FILE, saveFile),
  ];
};

async function showReport(server: Server, uris: readonly string[]): Promise<void> {
  // A report's link outlives the editor that it was made from.
  await vscode.workspace.openTextDocument(vscode.Uri.parse(uris[0]));
  const tab = vscode.window.createWebviewPanel('stemma.report', 'Report', vscode.ViewColumn.Two, {
    enableCommandUris: [SHOW_SEARCH, OPEN_LINE, COMPARE_TREEBANKS, SAVE_REPORT_FILE],
    enableFindWidget: true,
    // The state of the punctuation switch is only in the page.
    retainContextWhenHidden: true,
  });
  const work = new vscode.CancellationTokenSource();
  tab.onDidDispose(() => work.cancel());
  const show = (name: string, html: string): void => {
    if (!work.token.isCancellationRequested) [tab.title, tab.webview.html] = [`Report on ${name}`, html];
  };
  tab.webview.html = '<!doctype html><p>Measuring the trees, and learning their word order…</p>';
  try {
    const report = await server.request(MAKE_REPORT, { uris }, work.token);
    if (report) show(report.name, report.html);
    else tab.dispose();
  } catch (error) {
    if (work.token.isCancellationRequested) return;
    tab.dispose();
    throw error;
  }
}

/** Asks where, and offers a name beside the treebank. */
async function saveFile({ uri, name, content }: ReportFile & DocumentParams): Promise<void> {
  const treebank = vscode.Uri.parse(uri);
  const extension = name.replace(/.*\./, '');
  const target = await vscode.window.showSaveDialog({
    title: `Export as ${extension.toUpperCase()}`,
    defaultUri: treebank.scheme === 'file' ? vscode.Uri.joinPath(treebank, '..', name) : undefined,
    filters: { [extension.toUpperCase()]: [extension] },
  });
  if (!target) return;
  if (/\.conll\w*$/i.test(target.path))
    throw new Error(`That is the name of a treebank. Use one that ends in .${extension}.`);
  await vscode.workspace.fs.writeFile(target, Buffer.from(content));
  vscode.window.setStatusBarMessage(`Exported ${vscode.workspace.asRelativePath(target)}`, CONFIRMATION_MS);
}
