/** The panel while it is open. It does what the page asks. */
import * as vscode from 'vscode';
import { END_FILE_COMPARISON, type MarkedDifference } from '../../../server/src/protocol/comparison';
import { CONDITION_AT } from '../../../server/src/protocol/explain';
import {
  SUGGEST_CELL,
  type MarkedMatch,
  type PageRequests,
  type PageState,
  type PanelAction,
  type TreeComparison,
} from '../../../server/src/protocol/panel';
import { FIND_SIMILAR, SHOW_SEARCH } from '../../../server/src/protocol/search';
import type { LineParams } from '../../../server/src/protocol/session';
import { Page, type PageHandlers } from '../page';
import type { Server } from '../server';
import { PANEL_SETTINGS, readPreferences, storePreferences } from './preferences';
import { saveFigure } from './save-figure';
import { SentenceFeed } from './sentence-feed';
import { TextActions } from './text-actions';

export class OpenPanel implements vscode.Disposable {
  readonly page: Page<PageState>;
  readonly #feed: SentenceFeed;
  readonly #textActions: TextActions;
  #citing: vscode.CancellationTokenSource | undefined;

  constructor(
    private readonly tab: vscode.WebviewPanel,
    private readonly server: Server,
    extensionUri: vscode.Uri,
  ) {
    this.page = new Page<PageState>(tab.webview, extensionUri, 'main', { notice: null, reveal: null });
    this.page.update({ preferences: readPreferences() });
    this.#feed = new SentenceFeed(tab, this.page, server);
    this.#textActions = new TextActions(tab, this.#feed, server);
    const listeners = vscode.Disposable.from(
      this.#feed,
      this.page.answer(this.#handlers),
      vscode.workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration(PANEL_SETTINGS)) this.page.update({ preferences: readPreferences() });
      }),
    );
    tab.onDidDispose(() => void listeners.dispose());
  }

  get hasSentence(): boolean {
    return this.#feed.shown !== null;
  }

  async catchUp(): Promise<void> {
    await this.#textActions.done;
    await this.#feed.catchUp();
  }

  reveal(takesFocus: boolean): void {
    if (takesFocus || !this.tab.visible) this.tab.reveal(undefined, !takesFocus);
  }

  compareOrders(place: LineParams | undefined, comparesAll: boolean): void {
    if (place) this.#feed.cursor.moveTo(place);
    this.#feed.compareAll(comparesAll);
    this.page.update({ reveal: { section: 'order' } });
  }

  compareTrees(comparison: TreeComparison | undefined): void {
    this.#feed.compareTrees(comparison);
    if (!comparison) return;
    this.#feed.cursor.moveTo(comparison);
    this.page.update({ reveal: { section: 'tree' } });
  }

  markDifference(difference: MarkedDifference): void {
    this.#feed.markDifference(difference.id);
    this.#feed.cursor.moveTo(difference);
    this.page.update({ reveal: { section: 'tree' } });
  }

  markMatch(match: MarkedMatch | undefined): void {
    if (match) this.#feed.cursor.moveTo(match);
    this.page.update({ match: match ?? null });
  }

  dispose(): void {
    this.tab.dispose();
  }

  readonly #handlers: PageHandlers<PageRequests> = {
    ready: () => this.page.noteReady(),
    actOnText: async (action) => {
      const text = await this.#textActions.enqueue(action);
      if (text) this.page.update({ notice: { text } });
    },
    suggest: async (cell) => {
      this.page.update({ suggestions: { cell, values: await this.server.request(SUGGEST_CELL, cell) } });
    },
    changeWeights: (changes) => this.#feed.changeWeights(changes),
    compareAll: (comparesAll) => this.#feed.compareAll(comparesAll),
    act: (index) => runAction(this.#feed.secondTree?.actions?.at(index)),
    followReason: (index) => runAction(this.#feed.secondTree?.reasons?.at(index)?.action),
    endComparison: () =>
      this.#feed.secondTree
        ? this.compareTrees(undefined)
        : vscode.commands.executeCommand(END_FILE_COMPARISON),
    prefer: storePreferences,
    save: (figure) => this.#feed.shown && saveFigure(this.#feed.shown, figure),
    complain: (text) => this.page.update({ notice: { text } }),
    findSimilar: (params) => vscode.commands.executeCommand(FIND_SIMILAR, params),
    search: (params) => vscode.commands.executeCommand(SHOW_SEARCH, params),
    citeCondition: async ({ id, uri, line }) => {
      this.#citing?.cancel();
      const { token } = (this.#citing = new vscode.CancellationTokenSource());
      // The user did not ask for it, so a failure only leaves the line out.
      const condition = await this.server.request(CONDITION_AT, { uri, line }, token).catch(() => null);
      if (!token.isCancellationRequested) this.page.update({ citation: { id, condition } });
    },
    run: (command) => vscode.commands.executeCommand(`stemma.${command}`),
  };
}

function runAction(action: PanelAction | undefined): unknown {
  return action && vscode.commands.executeCommand(action.command, ...(action.arguments ?? []));
}
