/** `.grs` and `.req` files, and rewriting with them. */
import * as vscode from 'vscode';
import { DidChangeWatchedFilesNotification, FileChangeType } from 'vscode-languageclient/node';
import type { Feature } from '../feature';
import { COMPLETION_TRIGGERS, grewCompletion } from './completion';
import { GREW_SELECTOR, GrewDocuments, isGrew } from './grew-documents';
import { grewLenses } from './lenses';
import { showMistakes } from './mistakes';
import { rewriteCommands } from './rewrite';

export const registerGrew: Feature = (server) => {
  const documents = new GrewDocuments(server);
  const outdated = new vscode.EventEmitter<void>();
  return [
    documents,
    outdated,
    ...showMistakes(server, documents, () => outdated.fire()),
    ...rewriteCommands(server, documents),
    vscode.languages.registerCodeLensProvider(GREW_SELECTOR, grewLenses(documents, outdated.event)),
    vscode.languages.registerCompletionItemProvider(
      GREW_SELECTOR,
      grewCompletion(documents),
      ...COMPLETION_TRIGGERS,
    ),
    // The editor watches only the folders that are open, and a treebank's own rules may lie outside them.
    vscode.workspace.onDidSaveTextDocument((document) => {
      if (!isGrew(document) || vscode.workspace.getWorkspaceFolder(document.uri)) return;
      server.notify(DidChangeWatchedFilesNotification.type, {
        changes: [{ uri: document.uri.toString(), type: FileChangeType.Changed }],
      });
    }),
  ];
};
