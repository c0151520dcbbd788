import * as vscode from 'vscode';
import { LIST_TREEBANKS } from '../../../server/src/protocol/report';
import { isTreebank } from '../documents';
import { withoutIcons } from '../plain';
import type { Server } from '../server';

const EXTENSIONS = ['conllu', 'conll', 'conllup'];
const MAX_FILES = 5000;

interface Item extends vscode.QuickPickItem {
  /** The item that opens the file dialog has none. */
  readonly uri?: string;
}

/** Offers the other treebanks of the workspace and the open files, or any on disk. Gives a file of each chosen one. */
export async function pickOtherTreebanks(server: Server, own: vscode.Uri): Promise<string[]> {
  const found = await vscode.workspace.findFiles(
    `**/*.{${EXTENSIONS.join(',')}}`,
    '**/{node_modules,not-to-release}/**',
    MAX_FILES,
  );
  const open = vscode.workspace.textDocuments.filter(isTreebank).map(({ uri }) => uri);
  const uris = [own, ...open, ...found].filter(({ scheme }) => scheme === 'file').map(String);
  const others = (await server.request(LIST_TREEBANKS, { uris }))
    .filter(({ uri }) => uri !== own.toString())
    .sort((a, b) => a.name.localeCompare(b.name))
    .map(({ name, uri }): Item => {
      const folder = vscode.workspace.asRelativePath(vscode.Uri.joinPath(vscode.Uri.parse(uri), '..'));
      return { label: withoutIcons(name), description: withoutIcons(folder), uri };
    });
  if (others.length === 0) return browse();
  const chosen = await vscode.window.showQuickPick<Item>(
    [...others, { label: '$(folder-opened) Another one on disk…' }],
    {
      placeHolder: 'Tick the treebanks to set beside this one',
      canPickMany: true,
    },
  );
  const listed = chosen?.flatMap(({ uri }) => uri ?? []) ?? [];
  return chosen?.some(({ uri }) => uri === undefined) ? [...listed, ...(await browse())] : listed;
}

async function browse(): Promise<string[]> {
  const files = await vscode.window.showOpenDialog({
    title: 'Choose any file of the treebank to compare with',
    filters: { 'CoNLL-U': EXTENSIONS },
    canSelectMany: true,
  });
  return files?.map(String) ?? [];
}
