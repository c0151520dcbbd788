/** The commands that open the panel. There is at most one. */
import * as vscode from 'vscode';
import { MARK_DIFFERENCE, type MarkedDifference } from '../../../server/src/protocol/comparison';
import { TRAINING_REPORT, type TrainingReport } from '../../../server/src/protocol/models';
import {
  COMPARE_TREES,
  MARK_MATCH,
  SHOW_TRAINING,
  type MarkedMatch,
  type TreeComparison,
} from '../../../server/src/protocol/panel';
import { COMPARE_LINEARIZERS, COMPARE_ORDERS } from '../../../server/src/protocol/session';
import { givenLine, isTreebank, treebankEditor } from '../documents';
import type { Feature } from '../feature';
import { OpenPanel } from './open-panel';

/** Also in package.json's `activationEvents`, so that the panel comes back with the window. */
const VIEW_TYPE = 'stemma.panel';

export const registerPanel: Feature = (server, { extensionUri }) => {
  let current: OpenPanel | undefined;
  let trainings: readonly TrainingReport[] = [];

  const adopt = (tab: vscode.WebviewPanel): OpenPanel => {
    current?.dispose();
    const panel = new OpenPanel(tab, server, extensionUri);
    panel.page.update({ trainings });
    tab.onDidDispose(() => {
      if (current === panel) current = undefined;
    });
    return (current = panel);
  };
  const open = (takesFocus = false): OpenPanel => {
    current?.reveal(takesFocus);
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: !takesFocus };
    // Kept while hidden, since the page takes a second to load its layout engine.
    return (
      current ??
      adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'Stemma', place, { retainContextWhenHidden: true }))
    );
  };
  const { registerCommand } = vscode.commands;

  return [
    registerCommand('stemma.showPanel', async () => {
      if (!current?.hasSentence && !treebankEditor()) await showSomeTreebank();
      // Asked for again, it takes the focus, so that the tree can be edited by keyboard.
      const takesFocus = current !== undefined;
      // The keys that follow must not edit a sentence that the cursor has left.
      await current?.catchUp();
      open(takesFocus).page.update({ reveal: { section: 'tree', takesFocus } });
    }),
    registerCommand(COMPARE_ORDERS, (target?: unknown) => open().compareOrders(givenLine(target), false)),
    registerCommand(COMPARE_LINEARIZERS, (target?: unknown) => open().compareOrders(givenLine(target), true)),
    registerCommand(COMPARE_TREES, (comparison?: TreeComparison) =>
      (comparison ? open() : current)?.compareTrees(comparison),
    ),
    registerCommand(MARK_DIFFERENCE, (difference: MarkedDifference) => open().markDifference(difference)),
    registerCommand(MARK_MATCH, (match?: MarkedMatch) => (match ? open() : current)?.markMatch(match)),
    registerCommand(SHOW_TRAINING, () => open().page.update({ reveal: { section: 'training' } })),
    server.on(TRAINING_REPORT, (report) => {
      trainings = withReport(trainings, report);
      current?.page.update({ trainings });
    }),
    server.onDidStart(() =>
      current?.page.update({ trainings: (trainings = trainings.filter(({ state }) => state !== 'running')) }),
    ),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: (tab) => Promise.resolve(void adopt(tab)),
    }),
    { dispose: () => current?.dispose() },
  ];
};

/** One that is open behind another tab, or else the sample. */
function showSomeTreebank(): Thenable<unknown> {
  const document = vscode.workspace.textDocuments.findLast(isTreebank);
  return document
    ? vscode.window.showTextDocument(document, vscode.ViewColumn.One)
    : vscode.commands.executeCommand('stemma.openSample');
}

/** One report for each method. A training that has just started goes to the front. */
function withReport(reports: readonly TrainingReport[], report: TrainingReport): TrainingReport[] {
  const former = reports.find(({ method }) => method === report.method);
  return former?.state === 'running'
    ? reports.map((other) => (other === former ? report : other))
    : [report, ...reports.filter((other) => other !== former)];
}
