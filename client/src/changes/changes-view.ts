/** The Changes view. Each request waits for those before it, so that quick keys act on one difference after another. */
import * as vscode from 'vscode';
import {
  COMPARE_FILE,
  differenceAt,
  LIST_CHANGES,
  MARK_DIFFERENCE,
  TAKE_OVER_CHANGES,
  type FileComparisonParams,
} from '../../../server/src/protocol/comparison';
import { grouped } from '../../../server/src/wording/figures';
import { treebankEditor } from '../documents';
import { refuse, wasRefused } from '../editing/plans';
import { repositoryOf } from '../git';
import { withoutLinks } from '../plain';
import { openLine } from '../review/open-line';
import type { Server } from '../server';
import {
  ChangesTree,
  differencesIn,
  type ChangeRow,
  type DifferenceRow,
  type Grouping,
} from './changes-tree';
import { LAST_COMMIT, paramsFor, type OtherVersion } from './other-version';

const VIEW = 'stemma.changes';
const NOTE_SHOWN_MS = 8000;

export class ChangesSideBar implements vscode.Disposable {
  readonly #tree = new ChangesTree();
  readonly #view = vscode.window.createTreeView(VIEW, {
    treeDataProvider: this.#tree,
    showCollapseAll: true,
  });
  #params: FileComparisonParams | undefined;
  #markedId: string | undefined;
  /** All that the rows were last made from. */
  #listed = '';
  #commitListener: vscode.Disposable | undefined;
  #latest: Promise<unknown> = Promise.resolve();

  constructor(private readonly server: Server) {}

  start(uri: vscode.Uri, other: OtherVersion): Promise<void> {
    return this.#inTurn(async () => {
      const params = await vscode.window.withProgress(
        { location: vscode.ProgressLocation.Window, title: 'Comparing' },
        () => this.#compare(uri, other),
      );
      if (!params) return;
      await this.#adopt(params);
      if (other === LAST_COMMIT) await this.#followCommits(uri);
      await this.#list();
      await vscode.commands.executeCommand(`${VIEW}.focus`);
      await this.#goTo(this.#tree.sequence.at(0));
    });
  }

  end(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#adopt(undefined);
      await this.server.request(COMPARE_FILE, null);
    });
  }

  /** For a server that has been started again. */
  resend(): void {
    this.#inBackground(async () => {
      if (this.#params) await this.server.request(COMPARE_FILE, this.#params);
      await this.#list();
    });
  }

  refresh(): void {
    this.#inBackground(() => this.#list());
  }

  groupBy(grouping: Grouping): Promise<void> {
    return this.#inTurn(async () => {
      this.#tree.grouping = grouping;
      await vscode.commands.executeCommand('setContext', 'stemma.changesGrouping', grouping);
      await this.#list();
    });
  }

  show(id: string): Promise<void> {
    return this.#inTurn(async () => {
      await this.#list();
      await this.#goTo(this.#tree.differences.find((each) => each.id === id));
    });
  }

  /** From the difference at the cursor, in the order of the rows, or else to the nearest in the file. */
  step(by: 1 | -1): Promise<void> {
    return this.#inTurn(async () => {
      await this.#list();
      const { sequence, differences } = this.#tree;
      const current = this.#atCursor();
      if (current) return this.#goTo(sequence.at((sequence.indexOf(current) + by) % sequence.length));
      const line = this.#cursorLine() ?? -1;
      const nearest =
        by > 0
          ? differences.find((each) => each.line > line)
          : differences.findLast((each) => each.line < line);
      return this.#goTo(nearest ?? differences.at(by > 0 ? 0 : -1));
    });
  }

  /** With no row given, it acts at the cursor, so that no key changes what is out of sight. Then it goes on. */
  settle(how: 'difference' | 'sentence' | 'keep', given: ChangeRow | undefined): Promise<void> {
    return this.#inTurn(async () => {
      await this.#list();
      const row = given ?? this.#atCursor() ?? (how === 'sentence' ? this.#inCursorsSentence() : undefined);
      if (!row) {
        refuse({ refusal: 'There is no difference at the cursor. Choose one in the Changes view.' });
        return;
      }
      const ids = differencesIn(row).map(({ id }) => id);
      const before = this.#tree.sequence.map(({ id }) => id);
      if (how === 'keep') for (const id of ids) this.#tree.kept.add(id);
      else {
        const { refusal, note } = await this.server.request(TAKE_OVER_CHANGES, {
          ids,
          isWhole: how === 'sentence',
        });
        if (refusal) {
          refuse({ refusal });
          return;
        }
        if (note) void vscode.window.showInformationMessage(withoutLinks(note));
      }
      await this.#list();
      const open = new Map(
        this.#tree.sequence.flatMap((each) => (this.#tree.kept.has(each.id) ? [] : [[each.id, each]])),
      );
      const nextId = before.slice(before.indexOf(ids[0]) + 1).find((id) => open.has(id));
      await this.#goTo(nextId === undefined ? open.values().next().value : open.get(nextId));
    });
  }

  dispose(): void {
    this.#view.dispose();
    this.#commitListener?.dispose();
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#latest.then(work);
    this.#latest = done.catch(() => undefined);
    return done;
  }

  /** A server that is down says so itself. */
  #inBackground(work: () => Promise<void>): void {
    this.#inTurn(work).catch(() => undefined);
  }

  async #compare(uri: vscode.Uri, other: OtherVersion): Promise<FileComparisonParams | undefined> {
    const params = await paramsFor(uri, other);
    if (wasRefused(params)) return undefined;
    const { refusal } = await this.server.request(COMPARE_FILE, params);
    if (refusal) refuse({ refusal });
    return refusal ? undefined : params;
  }

  async #adopt(params: FileComparisonParams | undefined): Promise<void> {
    this.#params = params;
    this.#markedId = undefined;
    this.#listed = '';
    this.#commitListener?.dispose();
    this.#tree.clear();
    const names = params ? [params.names.own, params.names.other] : [];
    this.#view.description = (params?.ownSide === 'new' ? names.toReversed() : names).join(' → ');
    this.#view.message = undefined;
    await vscode.commands.executeCommand('setContext', 'stemma.isComparing', params !== undefined);
  }

  /** The last commit is another one after a commit or a checkout. */
  async #followCommits(uri: vscode.Uri): Promise<void> {
    const repository = await repositoryOf(uri);
    if ('refusal' in repository) return;
    let commit = repository.state.HEAD?.commit;
    this.#commitListener = repository.state.onDidChange(() => {
      if (repository.state.HEAD?.commit === commit) return;
      commit = repository.state.HEAD?.commit;
      const former = this.#params;
      this.#inBackground(async () => {
        if (this.#params === former) this.#params = (await this.#compare(uri, LAST_COMMIT)) ?? former;
      });
    });
  }

  async #list(): Promise<void> {
    if (!this.#params) return;
    const list = await this.server.request(LIST_CHANGES, null);
    if (!list) return this.#adopt(undefined);
    const { kept, grouping } = this.#tree;
    const listed = JSON.stringify([list, grouping, kept.size]);
    if (listed === this.#listed) return;
    this.#listed = listed;
    this.#tree.show(list);
    const keptCount = this.#tree.differences.filter(({ id }) => kept.has(id)).length;
    this.#view.message = keptCount > 0 ? `${list.total} ${grouped(keptCount)} kept.` : list.total;
  }

  async #goTo(row: DifferenceRow | undefined): Promise<void> {
    if (!this.#params) {
      refuse({ refusal: 'No file is being compared. Run “Stemma: Compare with…”.' });
      return;
    }
    if (!row)
      return void vscode.window.setStatusBarMessage('No difference is left to decide.', NOTE_SHOWN_MS);
    const place = { uri: this.#params.uri, line: row.line };
    this.#markedId = row.id;
    if (this.#cursorLine() === undefined) await openLine(place, true);
    await vscode.commands.executeCommand(MARK_DIFFERENCE, { ...place, id: row.id });
    // The rows may be replaced while this one is being revealed.
    if (this.#view.visible) this.#view.reveal(row).then(undefined, () => undefined);
  }

  #cursorLine(): number | undefined {
    const editor = [treebankEditor(), ...vscode.window.visibleTextEditors].find(
      (each) => each?.document.uri.toString() === this.#params?.uri,
    );
    return editor?.selection.active.line;
  }

  #atCursor(): DifferenceRow | undefined {
    return differenceAt(this.#tree.differences, this.#cursorLine() ?? -1, this.#markedId);
  }

  #inCursorsSentence(): DifferenceRow | undefined {
    const line = this.#cursorLine() ?? -1;
    return this.#tree.differences.find(
      ({ sentence: { lines } }) => lines.first <= line && line <= lines.last,
    );
  }
}
