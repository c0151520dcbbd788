import * as vscode from 'vscode';
import { EXPORT_SEARCH, type ExportedTable, type SearchQuery } from '../../../server/src/protocol/search';
import type { Server } from '../server';

const CONFIRMATION_MS = 5000;

/** Asks where, and offers a name beside the treebank. */
export async function exportSearch(
  server: Server,
  uri: string,
  query: SearchQuery,
  table: ExportedTable,
): Promise<void> {
  const treebank = vscode.Uri.parse(uri);
  const target = await vscode.window.showSaveDialog({
    title: `Export the ${table} as TSV`,
    defaultUri: treebank.scheme === 'file' ? vscode.Uri.joinPath(treebank, `../${table}.tsv`) : undefined,
    filters: { TSV: ['tsv'] },
  });
  if (!target) return;
  if (/\.conll\w*$/i.test(target.path))
    throw new Error('That is the name of a treebank. Use one that ends in .tsv.');
  const outcome = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title: `Exporting the ${table}`, cancellable: true },
    (_, token) => server.request(EXPORT_SEARCH, { uri, query, table, path: target.fsPath }, token),
  );
  if (!outcome) return;
  if (!('matches' in outcome))
    throw new Error(`${(outcome.limit ?? outcome.mistake)?.message ?? ''} Nothing was written.`);
  vscode.window.setStatusBarMessage(`Exported ${vscode.workspace.asRelativePath(target)}`, CONFIRMATION_MS);
}
