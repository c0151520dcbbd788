/** The Review view: go through the findings, and accept, dismiss or skip each. */
import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { Outcome } from '../../../server/src/protocol/editing';
import type { RequestMessage } from '../../../server/src/protocol/message';
import { COMPARE_TREES } from '../../../server/src/protocol/panel';
import {
  ACCEPT_FINDING,
  ACCEPT_GROUP,
  DISMISS_FINDING,
  DISMISS_PATTERN,
  REVIEW_AGAIN,
  REVIEW_CHANGED,
  REVIEW_QUEUE,
  START_REVIEW,
  UNDO_DISMISSAL,
  type FindingParams,
  type FindingView,
  type QueueParams,
  type ReviewQueue,
} from '../../../server/src/protocol/review';
import { setContextKey } from '../context-keys';
import { treebankCommand, treebankEditor } from '../documents';
import { refuse } from '../editing/plans';
import type { Feature } from '../feature';
import { withoutLinks } from '../plain';
import type { Server } from '../server';
import { AcceptedEdits } from './accepted-edits';
import { comparisonOf, QUEUE_COMMANDS } from './finding-comparison';
import { openLine } from './open-line';
import { KIND_NAMES, pickKind } from './pick-kind';
import { QueueTree, SHOW_FINDING, SHOW_MORE_FINDINGS, type QueueRow } from './queue-tree';

const VIEW = 'stemma.review';
/** The default of Windows and macOS. */
const DOUBLE_CLICK_MS = 500;

export const registerQueue: Feature = (server) => {
  const queue = new Queue(server);
  const { registerCommand } = vscode.commands;
  const onFinding = (command: string, act: (id: string | undefined) => unknown): vscode.Disposable =>
    registerCommand(command, (row?: Partial<QueueRow>) => act(row?.finding?.id));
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
    registerCommand(SHOW_FINDING, ({ finding }: QueueRow) => finding && queue.show(finding.id)),
    onFinding(QUEUE_COMMANDS.accept, (id) => queue.settle(ACCEPT_FINDING, id)),
    onFinding(QUEUE_COMMANDS.dismiss, (id) => queue.settle(DISMISS_FINDING, id)),
    onFinding(QUEUE_COMMANDS.dismissPattern, (id) => queue.settle(DISMISS_PATTERN, id)),
    onFinding(QUEUE_COMMANDS.acceptGroup, (id) => queue.acceptGroup(id)),
    registerCommand('stemma.filterFindings', () => queue.filter()),
    registerCommand(SHOW_MORE_FINDINGS, () => queue.showDoubtful()),
    registerCommand(QUEUE_COMMANDS.skip, () => queue.step(1)),
    registerCommand('stemma.previousFinding', () => queue.step(-1)),
    registerCommand('stemma.undoDismissal', () => queue.undoDismissal()),
  ];
};

class Queue {
  readonly accepted = new AcceptedEdits(({ id }) => void this.#returnTo(id).catch(() => undefined));
  readonly #tree = new QueueTree();
  readonly view = vscode.window.createTreeView(VIEW, { treeDataProvider: this.#tree });
  /** The finding that was last shown, and its place then, from which to go on if it has left the queue. */
  #current: { readonly id: string; readonly index: number } | undefined;
  /** The user has asked for the review, and waits for its first finding. */
  #isAwaited = false;
  #filter: Omit<QueueParams, 'uri'> = {};
  #isSettling = false;
  #clickedAt = -Infinity;
  #lastSettled: string | undefined;

  constructor(private readonly server: Server) {}

  async open(): Promise<void> {
    await vscode.commands.executeCommand(`${VIEW}.focus`);
    this.#isAwaited = true;
    this.#filter = {};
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
    this.#current = { id, index: this.#indexOf(id) };
    await openLine(finding, true);
    await vscode.commands.executeCommand(COMPARE_TREES, comparisonOf(finding));
    // The queue may be replaced while the row is being revealed.
    if (this.view.visible) this.view.reveal({ role: 'finding', finding }).then(undefined, () => undefined);
  }

  async filter(): Promise<void> {
    const choice = await pickKind((await this.#refresh())?.countsByKind ?? {});
    if (!choice) return;
    this.#filter = { kind: choice.findingKind };
    await this.#refresh();
    await this.#showAt(0);
  }

  async showDoubtful(): Promise<void> {
    this.#filter = { ...this.#filter, showsDoubtful: true };
    await this.#refresh();
  }

  async acceptGroup(given: string | undefined): Promise<void> {
    const finding = await this.#chosen(given);
    if (!finding) return;
    const { uri, id } = finding;
    tell((await this.server.request(ACCEPT_GROUP, { ...this.#filter, uri, id })).refusal);
  }

  async undoDismissal(): Promise<void> {
    await this.#refresh();
    const listed = new Set(this.#tree.findings.map(({ id }) => id));
    tell((await this.server.request(UNDO_DISMISSAL, null)).refusal);
    await this.#refresh();
    const restored = this.#tree.findings.find(({ id }) => !listed.has(id));
    if (restored) await this.show(restored.id);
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
  async settle(request: RequestMessage<FindingParams, Outcome>, given: string | undefined): Promise<void> {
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

  async #settleAndGoOn(
    request: RequestMessage<FindingParams, Outcome>,
    given: string | undefined,
  ): Promise<void> {
    const finding = await this.#chosen(given);
    if (!finding) {
      // The annotator has mended it in another way, and its card is still showing.
      if (given !== undefined) await this.step(1);
      return;
    }
    const { id } = finding;
    const seen = new Set(this.#tree.findings.slice(0, this.#indexOf(id)).map((each) => each.id));
    const send = (): Promise<Outcome> => this.server.request(request, { uri: finding.uri, id });
    const { refusal } = await (request === ACCEPT_FINDING ? this.accepted.record(finding, send) : send());
    tell(refusal);
    if (refusal) return;
    this.#lastSettled = id;
    if (request === DISMISS_PATTERN) tellConvention(finding);
    await this.#refresh();
    // Like findings have moved up or down, so the next is the first that was not above this one.
    await this.#showAt(
      Math.max(
        this.#tree.findings.findIndex((each) => !seen.has(each.id)),
        0,
      ),
    );
  }

  async #returnTo(id: string): Promise<void> {
    // The language client must first tell the server of the undo.
    await pause();
    await this.#refresh();
    if (this.#indexOf(id) >= 0) await this.show(id);
  }

  async #chosen(given: string | undefined): Promise<FindingView | undefined> {
    await this.#refresh();
    const id = given ?? this.#atCursor()?.id;
    if (id === undefined) tell('There is no finding on the cursor’s line. Choose one in the Review view.');
    return id === undefined ? undefined : this.#open(id);
  }

  async #showAt(index: number): Promise<void> {
    const { findings } = this.#tree;
    const finding = findings.at(findings.length > 0 ? index % findings.length : 0);
    await (finding ? this.show(finding.id) : vscode.commands.executeCommand(COMPARE_TREES));
  }

  /** Opens the finding's file, in which the server then knows its line. */
  async #open(id: string): Promise<FindingView | undefined> {
    const find = (): FindingView | undefined => this.#tree.findings.find((each) => each.id === id);
    const listed = find();
    if (listed && listed.uri !== treebankEditor()?.document.uri.toString()) await openLine(listed, true);
    await this.#refresh();
    if (!find()) tell('That word has changed since it was reviewed.');
    return find();
  }

  #atCursor(): FindingView | undefined {
    const editor = treebankEditor();
    const isHere = ({ uri, line }: FindingView): boolean =>
      uri === editor?.document.uri.toString() && line === editor.selection.active.line;
    const here = this.#tree.findings.filter(isHere);
    return here.find(({ id }) => id === this.#current?.id) ?? here.at(0);
  }

  #indexOf(id: string | undefined): number {
    return this.#tree.findings.findIndex((finding) => finding.id === id);
  }

  #start({ resumes }: { readonly resumes: boolean }): void {
    const uri = treebankEditor()?.document.uri.toString();
    if (uri !== undefined) this.server.notify(START_REVIEW, { uri, resumes });
  }

  async #refresh(): Promise<ReviewQueue | undefined> {
    const uri = treebankEditor()?.document.uri.toString();
    const queue =
      uri === undefined ? null : await this.server.request(REVIEW_QUEUE, { ...this.#filter, uri });
    if (!queue) return undefined;
    this.#tree.show(queue);
    setContextKey('stemma.hasFindings', Object.keys(queue.countsByKind).length > 0);
    const { kind } = this.#filter;
    this.view.description = kind ? `${queue.treebank} · ${KIND_NAMES[kind]}` : queue.treebank;
    this.view.message = messageOn(queue);
    if (this.#isAwaited && (queue.findings.length > 0 || !queue.isRunning)) {
      this.#isAwaited = false;
      await this.#showAt(Math.max(this.#indexOf(this.#current?.id), 0));
    }
    return queue;
  }
}

function messageOn({ note, isRunning, findings, countsByKind }: ReviewQueue): string | undefined {
  if (note !== undefined || findings.length > 0) return note;
  if (Object.keys(countsByKind).length > 0) return 'No more of this kind. The filter lists the others.';
  return isRunning ? 'Learning from the treebank…' : 'Nothing more looks worth your time.';
}

function tell(refusal: string | undefined): void {
  if (refusal) refuse({ refusal });
}

function tellConvention({ groupLabel }: FindingView): void {
  const message = `Stemma will no longer suggest ${groupLabel} in this treebank. “Undo the Last Dismissal” takes that back.`;
  void vscode.window.showInformationMessage(withoutLinks(message));
}
