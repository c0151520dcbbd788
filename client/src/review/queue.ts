/** The Review view: go through the findings, and accept, dismiss or skip each. */
import * as vscode from 'vscode';
import type { Outcome } from '../../../server/src/protocol/editing';
import type { Request } from '../../../server/src/protocol/message';
import { COMPARE_TREES, type TreeComparison } from '../../../server/src/protocol/panel';
import {
  ACCEPT_FINDING,
  DISMISS_FINDING,
  REVIEW_AGAIN,
  REVIEW_CHANGED,
  REVIEW_QUEUE,
  START_REVIEW,
  UNDO_DISMISSAL,
  type FindingParams,
  type FindingView,
  type ReviewQueue,
} from '../../../server/src/protocol/review';
import { treebankCommand, treebankEditor } from '../documents';
import { refuse } from '../editing/plans';
import type { Feature } from '../feature';
import type { Server } from '../server';
import { AcceptedEdits } from './accepted-edits';
import { openLine } from './open-line';
import { QueueTree, SHOW_FINDING, type QueueRow } from './queue-tree';

const VIEW = 'stemma.review';
const [ACCEPT, DISMISS, SKIP] = ['stemma.acceptFinding', 'stemma.dismissFinding', 'stemma.nextFinding'];
/** The default of Windows and macOS. */
const DOUBLE_CLICK_MS = 500;

export const registerQueue: Feature = (server) => {
  const queue = new Queue(server);
  const { registerCommand } = vscode.commands;
  return [
    queue.view,
    queue.accepted,
    queue.view.onDidChangeVisibility(() => queue.startIfVisible()),
    vscode.window.onDidChangeActiveTextEditor(() => queue.startIfVisible()),
    server.on(REVIEW_CHANGED, () => queue.refreshIfVisible()),
    server.onDidStart(() => queue.startIfVisible()),
    treebankCommand('stemma.reviewTreebank', () => queue.open()),
    treebankCommand('stemma.reviewAgain', ({ document }) =>
      server.request(REVIEW_AGAIN, { uri: document.uri.toString() }),
    ),
    registerCommand(SHOW_FINDING, ({ finding }: QueueRow) => queue.show(finding.id)),
    registerCommand(ACCEPT, (row?: Partial<QueueRow>) => queue.settle(ACCEPT_FINDING, row?.finding?.id)),
    registerCommand(DISMISS, (row?: Partial<QueueRow>) => queue.settle(DISMISS_FINDING, row?.finding?.id)),
    registerCommand(SKIP, () => queue.step(1)),
    registerCommand('stemma.previousFinding', () => queue.step(-1)),
    registerCommand('stemma.undoDismissal', async () =>
      tell((await server.request(UNDO_DISMISSAL, null)).refusal),
    ),
  ];
};

class Queue {
  readonly accepted = new AcceptedEdits();
  readonly #tree = new QueueTree();
  readonly view = vscode.window.createTreeView(VIEW, { treeDataProvider: this.#tree });
  /** The finding that was last shown, and its place then, from which to go on if it has left the queue. */
  #current: { readonly id: string; readonly index: number } | undefined;
  /** The user has asked for the review, and waits for its first finding. */
  #isAwaited = false;
  #shown = '';
  #isSettling = false;
  #clickedAt = -Infinity;
  #lastSettled: string | undefined;

  constructor(private readonly server: Server) {}

  async open(): Promise<void> {
    await vscode.commands.executeCommand(`${VIEW}.focus`);
    this.#isAwaited = true;
    this.#start({ resumes: true });
    await this.#refresh();
  }

  /** To have the view open is to ask for the review of the treebank in the editor. */
  startIfVisible(): void {
    if (this.view.visible) this.#start({ resumes: false });
    this.refreshIfVisible();
  }

  refreshIfVisible(): void {
    // A server that is restarting cannot answer, and says so itself when it is back.
    if (this.view.visible) this.#refresh().catch(() => undefined);
  }

  async show(id: string): Promise<void> {
    const finding = await this.#open(id);
    if (!finding) return;
    const { uri, line, summary, reasons } = finding;
    const index = this.#indexOf(id);
    this.#current = { id, index };
    await openLine(finding, true);
    const comparison: TreeComparison = {
      uri,
      line,
      caption: 'The suggestion',
      arcs: finding.arcs,
      reasons: [summary, ...reasons.map(({ text }) => text)],
      actions: [
        { title: 'Accept', command: ACCEPT, arguments: [{ finding }] },
        { title: 'Dismiss', command: DISMISS, arguments: [{ finding }] },
        { title: 'Skip', command: SKIP },
      ],
    };
    await vscode.commands.executeCommand(COMPARE_TREES, comparison);
    const row = this.#tree.rows.at(index);
    // The queue may be replaced while the row is being revealed.
    if (row && this.view.visible) this.view.reveal(row, { expand: true }).then(undefined, () => undefined);
  }

  async step(by: 1 | -1): Promise<void> {
    await this.#refresh();
    const index = this.#indexOf(this.#current?.id);
    const vacated = this.#current?.index ?? 0;
    await this.#showAt(index >= 0 ? index + by : vacated + Math.min(by, 0));
  }

  /**
   * With no finding given, it is the one on the cursor's line, so that no key changes what is out of sight. The second
   * click of a double click is dropped: it would fall on the same finding, or on the next before that was seen.
   */
  async settle(request: Request<FindingParams, Outcome>, given: string | undefined): Promise<void> {
    const isDoubleClick = given !== undefined && performance.now() - this.#clickedAt < DOUBLE_CLICK_MS;
    const isLateRepeat = given !== undefined && given === this.#lastSettled && this.#indexOf(given) < 0;
    if (this.#isSettling || isDoubleClick || isLateRepeat) return;
    if (given !== undefined) this.#clickedAt = performance.now();
    this.#isSettling = true;
    try {
      await this.#settleAndGoOn(request, given);
    } finally {
      this.#isSettling = false;
    }
  }

  async #settleAndGoOn(request: Request<FindingParams, Outcome>, given: string | undefined): Promise<void> {
    await this.#refresh();
    const id = given ?? this.#atCursor()?.id;
    if (id === undefined) {
      tell('There is no finding on the cursor’s line. Choose one in the Review view.');
      return;
    }
    const finding = await this.#open(id);
    if (!finding) return;
    const index = this.#indexOf(id);
    const send = (): Promise<Outcome> => this.server.request(request, { uri: finding.uri, id });
    const { refusal } = await (request === ACCEPT_FINDING ? this.accepted.record(finding, send) : send());
    tell(refusal);
    if (refusal) return;
    this.#lastSettled = id;
    await this.#refresh();
    await this.#showAt(index);
  }

  async #showAt(index: number): Promise<void> {
    const { rows } = this.#tree;
    const row = rows.at(rows.length > 0 ? index % rows.length : 0);
    await (row ? this.show(row.finding.id) : vscode.commands.executeCommand(COMPARE_TREES));
  }

  /** Opens the finding's file, in which the server then knows its line. */
  async #open(id: string): Promise<FindingView | undefined> {
    const find = (): FindingView | undefined => this.#tree.rows.find((row) => row.finding.id === id)?.finding;
    const listed = find();
    if (listed && listed.uri !== treebankEditor()?.document.uri.toString()) await openLine(listed, true);
    await this.#refresh();
    if (!find()) tell('That word has changed since it was reviewed.');
    return find();
  }

  #atCursor(): FindingView | undefined {
    const editor = treebankEditor();
    const isHere = ({ finding: { uri, line } }: QueueRow): boolean =>
      uri === editor?.document.uri.toString() && line === editor.selection.active.line;
    return this.#tree.rows.find(isHere)?.finding;
  }

  #indexOf(id: string | undefined): number {
    return this.#tree.rows.findIndex(({ finding }) => finding.id === id);
  }

  #start({ resumes }: { readonly resumes: boolean }): void {
    const uri = treebankEditor()?.document.uri.toString();
    if (uri !== undefined) this.server.notify(START_REVIEW, { uri, resumes });
  }

  async #refresh(): Promise<void> {
    const uri = treebankEditor()?.document.uri.toString();
    const queue = uri === undefined ? null : await this.server.request(REVIEW_QUEUE, { uri });
    if (!queue) return;
    const content = JSON.stringify(queue.findings);
    if (content !== this.#shown) this.#tree.show(queue.findings);
    this.#shown = content;
    this.view.description = queue.treebank;
    this.view.message = messageOn(queue);
    if (this.#isAwaited && (queue.findings.length > 0 || !queue.isRunning)) {
      this.#isAwaited = false;
      await this.#showAt(Math.max(this.#indexOf(this.#current?.id), 0));
    }
  }
}

function messageOn({ note, isRunning, findings }: ReviewQueue): string | undefined {
  if (note !== undefined || findings.length > 0) return note;
  return isRunning ? 'Learning from the treebank…' : 'Nothing looks suspicious.';
}

function tell(refusal: string | undefined): void {
  if (refusal) refuse({ refusal });
}
