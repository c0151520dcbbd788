import * as vscode from 'vscode';
import { FILE_FORMATS, type PageRequests, type ShownSentence } from '../../../server/src/protocol/panel';

const LONGEST_NAME = 80;
const CONFIRMATION_MS = 5000;

/** Asks where, and offers a name beside the treebank. */
export async function saveFigure(
  { source, view, number }: ShownSentence,
  { figure, format, content }: PageRequests['save'],
): Promise<void> {
  const sentence = (view.sentId ?? `sentence-${number}`)
    .replace(/[^\p{L}\p{M}\p{N}_-]+/gu, '-')
    .slice(-LONGEST_NAME);
  const treebank = vscode.Uri.parse(source.uri);
  const folder =
    treebank.scheme === 'file'
      ? vscode.Uri.joinPath(treebank, '..')
      : vscode.workspace.workspaceFolders?.at(0)?.uri;
  const target = await vscode.window.showSaveDialog({
    title: `Export as ${FILE_FORMATS[format]}`,
    defaultUri: folder && vscode.Uri.joinPath(folder, `${sentence}-${figure}.${format}`),
    filters: { [FILE_FORMATS[format]]: [format] },
  });
  if (!target) return;
  await vscode.workspace.fs.writeFile(target, Buffer.from(content, format === 'png' ? 'base64' : 'utf8'));
  vscode.window.setStatusBarMessage(`Exported ${vscode.workspace.asRelativePath(target)}`, CONFIRMATION_MS);
}
