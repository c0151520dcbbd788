/** Documents in Grew's language, and the treebank that each is held against. */
import { dirname, relative } from 'node:path';
import * as vscode from 'vscode';
import {
  EXAMINE_GREW_FILE,
  type GrewFile,
  type GrewFileReport,
  type GrewNames,
} from '../../../server/src/protocol/grew-files';
import { isTreebank, treebankEditor } from '../documents';
import type { Server } from '../server';

export const GREW_LANGUAGE = 'grew';
export const GREW_SELECTOR = ['file', 'untitled'].map((scheme) => ({ language: GREW_LANGUAGE, scheme }));

const MAX_FILES_CONSIDERED = 2000;

export function isGrew(document: vscode.TextDocument): boolean {
  return vscode.languages.match(GREW_SELECTOR, document) > 0;
}

export function grewFileOf(document: vscode.TextDocument): GrewFile {
  return { path: document.isUntitled ? undefined : document.uri.fsPath, text: document.getText() };
}

export class GrewDocuments implements vscode.Disposable {
  #lastShown = treebankEditor()?.document.uri;
  readonly #listener = vscode.window.onDidChangeActiveTextEditor((editor) => {
    if (editor && isTreebank(editor.document)) this.#lastShown = editor.document.uri;
  });

  constructor(private readonly server: Server) {}

  /** The URI of the treebank file that is showing, or was last, or else lies nearest. It is loaded, so that the server has it. */
  async treebankFor(document: vscode.TextDocument): Promise<string | undefined> {
    const showing = treebankEditor()?.document.uri;
    if (showing) return showing.toString();
    const last = this.#lastShown && (await load(this.#lastShown));
    if (last) return last;
    this.#lastShown = await nearestTreebankFile(document);
    return this.#lastShown && load(this.#lastShown);
  }

  /** With `counted`, the report has the number of that part's matches. */
  async examine(
    document: vscode.TextDocument,
    token?: vscode.CancellationToken,
    counted?: string,
  ): Promise<GrewFileReport | null> {
    const uri = await this.treebankFor(document);
    return this.server.request(EXAMINE_GREW_FILE, { uri, file: grewFileOf(document), counted }, token);
  }

  /** Asked with no text, since the document's is unfinished while a name is typed. */
  async namesFor(document: vscode.TextDocument, token: vscode.CancellationToken): Promise<GrewNames> {
    const uri = await this.treebankFor(document);
    const report = await this.server.request(EXAMINE_GREW_FILE, { uri, file: { text: '' } }, token);
    return report?.names ?? { features: [], relations: [] };
  }

  dispose(): void {
    this.#listener.dispose();
  }
}

/** Nothing for a file that is gone, or an untitled buffer that was closed. */
async function load(uri: vscode.Uri): Promise<string | undefined> {
  const isOpen = vscode.workspace.textDocuments.some(
    (document) => document.uri.toString() === uri.toString(),
  );
  if (uri.scheme === 'untitled' && !isOpen) return undefined;
  return vscode.workspace.openTextDocument(uri).then(
    () => uri.toString(),
    () => undefined,
  );
}

async function nearestTreebankFile({
  uri,
  isUntitled,
}: vscode.TextDocument): Promise<vscode.Uri | undefined> {
  const glob = '**/*.{conllu,conllup,conll}';
  const root = vscode.workspace.getWorkspaceFolder(uri) ?? dirname(uri.fsPath);
  const pattern = isUntitled ? glob : new vscode.RelativePattern(root, glob);
  const files = await vscode.workspace.findFiles(pattern, '**/not-to-release/**', MAX_FILES_CONSIDERED);
  const stepsTo = ({ fsPath }: vscode.Uri): number =>
    relative(dirname(uri.fsPath), fsPath).split(/[/\\]/).length;
  return files.sort((a, b) => stepsTo(a) - stepsTo(b) || a.path.localeCompare(b.path)).at(0);
}
