/** The Precedents view: the treebank's examples of a pattern, grouped by analysis. */
import * as vscode from 'vscode';
import { OPEN_LINE } from '../../../server/src/protocol/links';
import {
  FIND_PRECEDENTS,
  SHOW_EXAMPLES,
  type Example,
  type ExampleGroup,
  type ExampleParams,
} from '../../../server/src/protocol/review';
import { SHOW_SEARCH } from '../../../server/src/protocol/search';
import { counted, grouped } from '../../../server/src/wording/figures';
import type { Feature } from '../feature';
import { treeItem } from './tree-item';

const VIEW = 'stemma.precedents';
/** A group with no more cases than this starts open. */
const FEW_CASES = 5;

type Row = ExampleGroup | Example;

export const registerPrecedents: Feature = (server) => {
  let groups: readonly ExampleGroup[] = [];
  let search = new vscode.CancellationTokenSource();
  const changed = new vscode.EventEmitter<undefined>();
  const view = vscode.window.createTreeView<Row>(VIEW, {
    treeDataProvider: {
      onDidChangeTreeData: changed.event,
      getChildren: (row) => [...(row && 'examples' in row ? row.examples : groups)],
      getTreeItem: (row) =>
        'examples' in row ? groupItem(row, groups.length === 1 || row.cases <= FEW_CASES) : exampleItem(row),
    },
  });

  const showExamples = async (params: ExampleParams): Promise<void> => {
    if ('request' in params.query) return vscode.commands.executeCommand(SHOW_SEARCH, params);
    search.cancel();
    const { token } = (search = new vscode.CancellationTokenSource());
    // The report outlives the editor that it was made from.
    await vscode.workspace.openTextDocument(vscode.Uri.parse(params.uri));
    await vscode.commands.executeCommand(`${VIEW}.focus`);
    const found = await vscode.window.withProgress({ location: { viewId: VIEW } }, () =>
      server.request(FIND_PRECEDENTS, params, token).catch((error: unknown) => {
        if (!token.isCancellationRequested) throw error;
      }),
    );
    if (!found || token.isCancellationRequested) return;
    groups = found.groups;
    const total = groups.reduce((sum, { cases }) => sum + cases, 0);
    view.message = `${found.title}: ${counted(total, 'case')}. ${found.note ?? ''}`;
    changed.fire(undefined);
  };

  const { registerCommand } = vscode.commands;
  return [view, registerCommand(SHOW_EXAMPLES, showExamples)];
};

function groupItem({ label, cases, examples }: ExampleGroup, isOpen: boolean): vscode.TreeItem {
  const { Expanded, Collapsed } = vscode.TreeItemCollapsibleState;
  const listed = examples.length < cases ? `, the first ${grouped(examples.length)} listed` : '';
  return treeItem(label, {
    description: grouped(cases) + listed,
    collapsibleState: isOpen ? Expanded : Collapsed,
  });
}

function exampleItem({ uri, line, name, sentId, excerpt }: Example): vscode.TreeItem {
  const place = `${vscode.workspace.asRelativePath(vscode.Uri.parse(uri))}:${line + 1}`;
  return treeItem(excerpt, {
    tooltip: [excerpt.text, sentId, place].filter((part) => part !== undefined).join('\n'),
    command: { title: 'Open', command: OPEN_LINE, arguments: [{ uri, line, name }] },
  });
}
