import * as vscode from 'vscode';

/** A row of a view. */
export function treeItem(label: string, details: Partial<vscode.TreeItem>): vscode.TreeItem {
  return Object.assign(new vscode.TreeItem(label), details);
}
