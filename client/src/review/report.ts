/** The report in a tab of its own. It has no scripts: its rows are links to two commands. */
import * as vscode from 'vscode';
import { OPEN_LINE } from '../../../server/src/protocol/links';
import { MAKE_REPORT } from '../../../server/src/protocol/review';
import { SHOW_SEARCH } from '../../../server/src/protocol/search';
import { treebankCommand } from '../documents';
import type { Feature } from '../feature';

export const registerReport: Feature = (server) => [
  treebankCommand('stemma.showReport', async ({ document }) => {
    const tab = vscode.window.createWebviewPanel('stemma.report', 'Report', vscode.ViewColumn.Beside, {
      enableCommandUris: [SHOW_SEARCH, OPEN_LINE],
      enableFindWidget: true,
    });
    const work = new vscode.CancellationTokenSource();
    tab.onDidDispose(() => work.cancel());
    const show = (name: string, html: string): void => {
      if (!work.token.isCancellationRequested) [tab.title, tab.webview.html] = [`Report on ${name}`, html];
    };
    tab.webview.html = '<!doctype html><p>Measuring the treebank, and learning its word order…</p>';
    try {
      const report = await server.request(MAKE_REPORT, { uri: document.uri.toString() }, work.token);
      if (report) show(report.name, report.html);
      else tab.dispose();
    } catch (error) {
      if (work.token.isCancellationRequested) return;
      tab.dispose();
      throw error;
    }
  }),
];
