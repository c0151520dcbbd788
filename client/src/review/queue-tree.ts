/** The Review view's rows: a finding, and under it its reasons. */
import * as vscode from 'vscode';
import { searchFor, type Reason } from '../../../server/src/protocol/findings';
import type { FindingView } from '../../../server/src/protocol/review';
import { SHOW_SEARCH } from '../../../server/src/protocol/search';
import { decimal } from '../../../server/src/wording/figures';
import { treeItem } from './tree-item';

export const SHOW_FINDING = 'stemma.showFinding';

export interface QueueRow {
  readonly finding: FindingView;
  readonly reason?: Reason;
}

export class QueueTree implements vscode.TreeDataProvider<QueueRow> {
  readonly #changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.#changed.event;
  rows: readonly QueueRow[] = [];

  show(findings: readonly FindingView[]): void {
    this.rows = findings.map((finding) => ({ finding }));
    this.#changed.fire(undefined);
  }

  getChildren(row?: QueueRow): QueueRow[] {
    if (!row) return [...this.rows];
    return row.finding.reasons.map((reason) => ({ finding: row.finding, reason }));
  }

  getParent({ finding, reason }: QueueRow): QueueRow | undefined {
    return reason && this.rows.find((row) => row.finding === finding);
  }

  getTreeItem(row: QueueRow): vscode.TreeItem {
    const { finding, reason } = row;
    if (reason) {
      const query = reason.counts.length > 0 ? searchFor(reason.counts) : undefined;
      return treeItem(reason.text, {
        tooltip: query ? `${reason.text}\nClick to list these cases.` : reason.text,
        iconPath: new vscode.ThemeIcon(query ? 'references' : 'info'),
        command: query && { title: 'List', command: SHOW_SEARCH, arguments: [{ uri: finding.uri, query }] },
      });
    }
    const reasons = finding.reasons.map(({ text }) => `• ${text}`);
    return treeItem(finding.form, {
      id: finding.id,
      description: finding.change,
      tooltip: [finding.excerpt, finding.summary, ...reasons, `Score ${decimal(finding.score, 2)}`].join(
        '\n',
      ),
      accessibilityInformation: { label: finding.summary },
      collapsibleState: vscode.TreeItemCollapsibleState.Collapsed,
      contextValue: 'finding',
      command: { title: 'Show', command: SHOW_FINDING, arguments: [row] },
    });
  }
}
