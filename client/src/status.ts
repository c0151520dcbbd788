/** The status bar says which word-order model is used, and the language status which scheme is checked, and how far. */
import * as vscode from 'vscode';
import { FILE_STATUS, SCHEME_NAMES, type FileStatus } from '../../server/src/protocol/models';
import { DOCUMENT_SELECTOR, treebankEditor } from './documents';
import type { Feature } from './feature';
import { showLevel } from './language-data';
import { withoutIcons } from './plain';

export const registerStatus: Feature = (server) => {
  const statuses = new Map<string, FileStatus>();
  const model = vscode.window.createStatusBarItem('stemma.model', vscode.StatusBarAlignment.Right, 100);
  model.name = 'Stemma: Word-Order Model';
  model.command = 'stemma.pickModel';
  const scheme = vscode.languages.createLanguageStatusItem('stemma.scheme', DOCUMENT_SELECTOR);
  scheme.name = 'Stemma: Annotation Scheme';
  scheme.command = { title: 'Change', command: 'stemma.pickScheme' };
  const level = vscode.languages.createLanguageStatusItem('stemma.level', DOCUMENT_SELECTOR);
  level.name = 'Stemma: Level of Checks';

  const show = (): void => {
    const status = statuses.get(treebankEditor()?.document.uri.toString() ?? '');
    if (!status) return model.hide();
    const icon = status.isTraining ? 'loading~spin' : status.isReady ? 'type-hierarchy' : 'info';
    model.text = `$(${icon}) ${SCHEME_NAMES[status.scheme].short} · ${withoutIcons(status.label)}`;
    model.tooltip = `${status.detail}\n\nClick to pick or train a model.`;
    model.accessibilityInformation = { label: `Stemma: ${status.detail}` };
    model.show();
    scheme.text = SCHEME_NAMES[status.scheme].long;
    scheme.detail = status.isSchemeDetected ? 'detected from the relations' : 'set by you';
    showLevel(level, status.checks);
  };

  return [
    model,
    scheme,
    level,
    server.on(FILE_STATUS, (status) => {
      statuses.set(status.uri, status);
      show();
    }),
    vscode.window.onDidChangeActiveTextEditor(show),
    vscode.window.onDidChangeVisibleTextEditors(show),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => statuses.delete(uri.toString())),
  ];
};
