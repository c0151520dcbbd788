/** The Changes view's rows: the differences by kind, with like ones together, or by sentence. */
import * as vscode from 'vscode';
import type { ChangeList, ListedDifference, ListedSentence } from '../../../server/src/protocol/comparison';
import { grouped } from '../../../server/src/wording/figures';
import { treeItem } from '../review/tree-item';

export const SHOW_DIFFERENCE = 'stemma.showDifference';

export type Grouping = 'kind' | 'sentence';

export interface DifferenceRow extends ListedDifference {
  readonly sentence: ListedSentence;
}

export interface GroupRow {
  readonly id: string;
  readonly level: 'topic' | 'pattern' | 'sentence';
  readonly label: string;
  readonly note: string;
  readonly children: readonly ChangeRow[];
}

export type ChangeRow = DifferenceRow | GroupRow;

/** With more differences than this, the groups start folded, and read as a summary. */
const MOST_UNFOLDED = 30;

export function differencesIn(row: ChangeRow): DifferenceRow[] {
  return 'children' in row ? row.children.flatMap(differencesIn) : [row];
}

export class ChangesTree implements vscode.TreeDataProvider<ChangeRow> {
  readonly #changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.#changed.event;
  /** The ids of the differences that the user has chosen to leave as they are. */
  readonly kept = new Set<string>();
  grouping: Grouping = 'kind';
  /** In the order of the file, and in that of the rows. */
  differences: readonly DifferenceRow[] = [];
  sequence: readonly DifferenceRow[] = [];
  #roots: readonly ChangeRow[] = [];
  readonly #parents = new Map<ChangeRow, GroupRow>();
  /** A pattern is ranked by the most that it has had, so that rows stay in place while they are worked off. */
  readonly #peakCounts = new Map<string, number>();

  clear(): void {
    this.kept.clear();
    this.#peakCounts.clear();
    this.show({ total: '', topics: [], sentences: [] });
  }

  show({ topics, sentences }: ChangeList): void {
    const bySentence = sentences.map((sentence): GroupRow => {
      const children = sentence.differences.map((difference) => ({ ...difference, sentence }));
      const id = `sentence ${sentence.lines.first} ${sentence.heading}`;
      return { id, level: 'sentence', label: sentence.heading, note: sentence.text, children };
    });
    this.differences = bySentence.flatMap(differencesIn);
    this.#roots = this.grouping === 'kind' ? topics.flatMap((topic) => this.#topicRow(topic)) : bySentence;
    this.sequence = this.#roots.flatMap(differencesIn);
    this.#parents.clear();
    const adopt = (row: ChangeRow): void => {
      for (const child of 'children' in row ? row.children : []) {
        this.#parents.set(child, row as GroupRow);
        adopt(child);
      }
    };
    this.#roots.forEach(adopt);
    this.#changed.fire(undefined);
  }

  getChildren(row?: ChangeRow): ChangeRow[] {
    return [...(row ? ('children' in row ? row.children : []) : this.#roots)];
  }

  getParent(row: ChangeRow): ChangeRow | undefined {
    return this.#parents.get(row);
  }

  getTreeItem(row: ChangeRow): vscode.TreeItem {
    const isKept = differencesIn(row).every(({ id }) => this.kept.has(id));
    const common = { id: row.id, iconPath: isKept ? new vscode.ThemeIcon('check') : undefined };
    if ('children' in row) {
      const { Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
      const isUnfolded = row.level === 'topic' || this.differences.length <= MOST_UNFOLDED;
      return treeItem(row.label, {
        ...common,
        description: row.note,
        collapsibleState: isUnfolded ? Expanded : Collapsed,
        contextValue: row.level,
      });
    }
    const { description, sentence } = row;
    return treeItem(description, {
      ...common,
      description: this.grouping === 'kind' ? sentence.heading : undefined,
      tooltip: [description, sentence.heading, sentence.text].join('\n'),
      contextValue: 'difference',
      command: { title: 'Show', command: SHOW_DIFFERENCE, arguments: [row] },
    });
  }

  #topicRow(topic: string): GroupRow[] {
    const all = this.differences.filter((each) => each.topic === topic);
    const byPattern = new Map<string, DifferenceRow[]>();
    for (const each of all) {
      const alike = byPattern.get(each.pattern) ?? [];
      alike.push(each);
      byPattern.set(each.pattern, alike);
    }
    const patterns = Array.from(byPattern, ([pattern, children]) => {
      const id = `pattern ${topic} ${pattern}`;
      const peak = Math.max(this.#peakCounts.get(id) ?? 0, children.length);
      this.#peakCounts.set(id, peak);
      const label = `${grouped(children.length)} × ${pattern}`;
      const row: ChangeRow = peak > 1 ? { id, level: 'pattern', label, note: '', children } : children[0];
      return { peak, row };
    });
    const children = patterns
      .sort((a, b) => b.peak - a.peak || (a.peak > 1 ? a.row.id.localeCompare(b.row.id) : 0))
      .map(({ row }) => row);
    const note = grouped(all.length);
    return all.length > 0 ? [{ id: `topic ${topic}`, level: 'topic', label: topic, note, children }] : [];
  }
}
