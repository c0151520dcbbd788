import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium, type Page } from 'playwright-core';
import * as vscode from 'vscode';

const PATIENCE_MS = 90_000;

export const sampleText = () =>
  readFileSync(join(process.env.STEMMA_ROOT!, 'client/sample/en_sample-ud-train.conllu'), 'utf8');

/** Writes the files into a new folder of the workspace, closes every editor, and shows the first file. */
export async function openTreebank(files: Record<string, string | Uint8Array>) {
  await closeEditors();
  const folder = mkdtempSync(join(vscode.workspace.workspaceFolders![0].uri.fsPath, 'case-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const uri = vscode.Uri.file(join(folder, Object.keys(files)[0]));
  const editor = await vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.One });
  await vscode.extensions.getExtension('stemma.stemma')!.activate();
  return editor;
}

export async function closeEditors() {
  // A connection that is made while a webview loads waits for ever for that to end.
  await workbench();
  await vscode.workspace.saveAll(false);
  await vscode.commands.executeCommand('workbench.action.closeAllEditors');
}

export function moveCursor(editor: vscode.TextEditor, line: number, character = 0) {
  editor.selection = new vscode.Selection(line, character, line, character);
}

/** Tries until `probe` gives something other than undefined, false or a failed assertion. */
export async function eventually<Value>(probe: () => Value | PromiseLike<Value>) {
  let failure: unknown = new Error(`Never came true: ${probe}`);
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await pause(100)) {
    try {
      const value = await probe();
      if (value !== undefined && value !== false) return value as Exclude<Value, undefined | false>;
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

export async function codeActionsAt({ document }: vscode.TextEditor, line: number, character = 0) {
  const at = new vscode.Range(line, character, line, character);
  return vscode.commands.executeCommand<vscode.CodeAction[]>(
    'vscode.executeCodeActionProvider',
    document.uri,
    at,
    undefined,
    100,
  );
}

export async function runCodeAction({ edit, command }: vscode.CodeAction) {
  if (edit) await vscode.workspace.applyEdit(edit);
  if (command) await vscode.commands.executeCommand(command.command, ...(command.arguments ?? []));
}

/** The editor's own window, to look at and to drive with the mouse and the keys. One connection serves every test file. */
export function workbench(): Promise<Page> {
  const shared = globalThis as { stemmaWorkbench?: Promise<Page> };
  return (shared.stemmaWorkbench ??= chromium
    .connectOverCDP(`http://127.0.0.1:${process.env.STEMMA_DEBUGGING_PORT}`)
    .then((browser) => {
      const [page] = browser.contexts()[0].pages();
      page.setDefaultTimeout(PATIENCE_MS);
      return page;
    }));
}

const IN_SIDE_BAR = '[src*="purpose=webviewView"]';
const pageIn = async (frame: string) =>
  (await workbench())
    .locator(`iframe.webview.ready${frame}`)
    .last()
    .contentFrame()
    .frameLocator('#active-frame');

/** The page of the webview that was last opened as a tab. */
export const webview = () => pageIn(`:not(${IN_SIDE_BAR})`);
export const searchView = () => pageIn(IN_SIDE_BAR);
