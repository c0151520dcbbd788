import * as vscode from 'vscode';
import type { Excerpt } from '../../../server/src/protocol/review';

/** A row of a view. An excerpt's marked words are highlighted. */
export function treeItem(content: string | Excerpt, details: Partial<vscode.TreeItem>): vscode.TreeItem {
  const label: vscode.TreeItemLabel =
    typeof content === 'string'
      ? { label: content }
      : { label: content.text, highlights: content.marks.map(([start, end]) => [start, end]) };
  return Object.assign(new vscode.TreeItem(label), details);
}
