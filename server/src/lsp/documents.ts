/** Keeps the workspace in step with the editor: its files' text, their settings, what is on screen, and changes on disk. */
import { dirname, isAbsolute, relative } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  DidChangeConfigurationNotification,
  DidChangeWatchedFilesNotification,
  TextDocumentSyncKind,
  type InitializeParams,
  type ServerCapabilities,
} from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { VISIBLE_LINES, type InitializationOptions } from '../protocol/session';
import { listedPathOf } from '../workspace/files/file-identity';
import { Document } from '../workspace/open/document';
import { readSettings, type Settings } from '../workspace/open/settings';
import type { OpenFile } from '../workspace/open/workspace';
import { listen, type Session } from './session';

const WATCHED_FILES = ['**/*.{conllu,conllup,conll,cupt,stemma,grs,lex}', '**/.stemma*.{json,jsonl}'];

function pathOf(uri: string): string | undefined {
  const parsed = URI.parse(uri);
  return parsed.scheme === 'file' ? parsed.fsPath : undefined;
}

export function serveDocuments(
  session: Session,
  params: InitializeParams,
  { settings: initialSettings, isUntrusted }: InitializationOptions,
): ServerCapabilities {
  const { connection, workspace } = session;
  const can = session.capabilities.workspace ?? {};
  let folders = params.workspaceFolders ?? [];
  let generalSettings = initialSettings;

  const settingsFor = ({ path }: Document, section: unknown): Settings => {
    const roots = folders.flatMap(({ uri }) => pathOf(uri) ?? []);
    const around = roots.filter((root) => path === undefined || isInside(root, path));
    const folder = around.sort((a, b) => b.length - a.length).at(0) ?? dirname(path ?? '.');
    return { ...readSettings(section, folder), isUntrusted };
  };
  // Nothing waits for the answer, so a client that never gives one loses only its settings.
  const refreshSettings = async (file: OpenFile): Promise<void> => {
    const { uri } = file.document;
    const own: unknown = can.configuration
      ? await connection.workspace
          .getConfiguration({ scopeUri: uri, section: 'stemma' })
          .catch(() => undefined)
      : undefined;
    const settings = settingsFor(file.document, own ?? generalSettings);
    if (workspace.file(uri) === file && !isDeepStrictEqual(settings, file.settings))
      workspace.configure(file, settings);
  };
  const noteDiskChange = ({ uri }: { uri: string }): void => {
    const path = pathOf(uri);
    if (path !== undefined) workspace.noteDiskChange(path);
  };

  connection.onInitialized(() => {
    const ignore = (): void => undefined;
    if (can.didChangeConfiguration?.dynamicRegistration) {
      connection.client
        .register(DidChangeConfigurationNotification.type, { section: 'stemma' })
        .catch(ignore);
    }
    if (can.didChangeWatchedFiles?.dynamicRegistration) {
      const watchers = WATCHED_FILES.map((globPattern) => ({ globPattern }));
      connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(ignore);
    }
    if (!can.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      folders = [...folders.filter(({ uri }) => !removed.some((folder) => folder.uri === uri)), ...added];
    });
  });
  connection.onDidOpenTextDocument(({ textDocument: { uri, version, text } }) => {
    const path = pathOf(uri);
    const document = new Document(uri, path && listedPathOf(path), version, text);
    void refreshSettings(workspace.open(document, settingsFor(document, generalSettings)));
  });
  connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
    const file = workspace.file(uri);
    if (file) workspace.edit(file, version, contentChanges);
  });
  connection.onDidCloseTextDocument(({ textDocument }) => workspace.close(textDocument.uri));
  listen(session, VISIBLE_LINES, ({ uri, ranges }) => workspace.setVisibleLines(uri, ranges));
  connection.onDidSaveTextDocument(({ textDocument }) => noteDiskChange(textDocument));
  connection.onDidChangeWatchedFiles(({ changes }) => changes.forEach(noteDiskChange));
  connection.onDidChangeConfiguration(({ settings }) => {
    generalSettings = (settings as { stemma?: unknown } | null | undefined)?.stemma ?? generalSettings;
    for (const file of workspace.files) void refreshSettings(file);
  });

  return {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  };
}

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !/^\.\.[/\\]/.test(way) && !isAbsolute(way);
}
