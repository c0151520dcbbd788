/** The Review view's rows: findings, groups of like findings, and a last row that leads past the queue's end. */
import * as vscode from 'vscode';
import type { Confidence } from '../../../server/src/protocol/findings';
import type { FindingView, ReviewQueue } from '../../../server/src/protocol/review';
import { counted } from '../../../server/src/wording/figures';

export const SHOW_FINDING = 'stemma.showFinding';
export const SHOW_MORE_FINDINGS = 'stemma.showMoreFindings';

/** The commands of a group's row act through its first finding. */
export type QueueRow =
  | { readonly role: 'finding' | 'group'; readonly finding: FindingView }
  | { readonly role: 'end'; readonly finding?: undefined; readonly hiddenDoubtful: number };

const ICONS: Readonly<Record<Confidence, string>> = {
  likely: 'circle-large-filled',
  possible: 'color-mode',
  doubtful: 'circle-large-outline',
};

export class QueueTree implements vscode.TreeDataProvider<QueueRow> {
  readonly #changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.#changed.event;
  findings: readonly FindingView[] = [];
  #hiddenDoubtful = 0;

  show({ findings, hiddenDoubtful }: ReviewQueue): void {
    if (hiddenDoubtful === this.#hiddenDoubtful && JSON.stringify(findings) === JSON.stringify(this.findings))
      return;
    this.findings = findings;
    this.#hiddenDoubtful = hiddenDoubtful;
    this.#changed.fire(undefined);
  }

  getChildren(parent?: QueueRow): QueueRow[] {
    if (parent) return this.#groupOf(parent.finding).map((finding) => ({ role: 'finding', finding }));
    const rows = this.findings
      .filter(({ groupKey }, index) => groupKey !== this.findings[index - 1]?.groupKey)
      .map((finding): QueueRow => ({ role: finding.groupSize > 1 ? 'group' : 'finding', finding }));
    return this.#hiddenDoubtful > 0 ? [...rows, { role: 'end', hiddenDoubtful: this.#hiddenDoubtful }] : rows;
  }

  getParent({ role, finding }: QueueRow): QueueRow | undefined {
    if (role !== 'finding' || finding.groupSize === 1) return undefined;
    return { role: 'group', finding: this.#groupOf(finding).at(0) ?? finding };
  }

  getTreeItem(row: QueueRow): vscode.TreeItem {
    if (row.role === 'end') {
      return treeItem('End of the queue', {
        id: 'end',
        description: `show ${counted(row.hiddenDoubtful, 'doubtful finding')}`,
        tooltip: 'The findings that follow are mostly right as they are annotated. Click to list them too.',
        iconPath: new vscode.ThemeIcon('ellipsis'),
        command: { title: 'Show more', command: SHOW_MORE_FINDINGS },
      });
    }
    const { id, form, change, confidence, groupKey, groupLabel, groupSize, excerpt, summary, reasons } =
      row.finding;
    const common = {
      iconPath: new vscode.ThemeIcon(ICONS[confidence]),
      description: confidence,
      contextValue: row.role,
      command: { title: 'Show', command: SHOW_FINDING, arguments: [row] },
    };
    if (row.role === 'group') {
      const label = `${groupSize} × ${groupLabel}`;
      const collapsibleState = vscode.TreeItemCollapsibleState.Collapsed;
      return treeItem(label, { ...common, id: groupKey, tooltip: label, collapsibleState });
    }
    return treeItem(groupSize > 1 ? excerpt : `${form}: ${change}`, {
      ...common,
      id,
      tooltip: [excerpt, summary, ...reasons.map(({ text }) => `• ${text}`)].join('\n'),
      accessibilityInformation: { label: `${summary} (${confidence})` },
    });
  }

  #groupOf(member: FindingView | undefined): FindingView[] {
    return this.findings.filter(({ groupKey }) => groupKey === member?.groupKey);
  }
}

function treeItem(label: string, properties: Partial<vscode.TreeItem>): vscode.TreeItem {
  return Object.assign(new vscode.TreeItem(label), properties);
}
