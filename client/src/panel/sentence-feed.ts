/** Keeps the page's sentence in step with the cursor, the text and the models. */
import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';
import { CHANGES_UPDATED, type ComparisonParams } from '../../../server/src/protocol/comparison';
import { FILE_STATUS } from '../../../server/src/protocol/models';
import {
  SHOW_SENTENCE,
  type PageState,
  type SentenceParams,
  type ShownSentence,
  type TreeComparison,
} from '../../../server/src/protocol/panel';
import type { WeightChange } from '../../../server/src/protocol/sentence-view';
import type { Page } from '../page';
import type { Server } from '../server';
import { windowHasCaughtUp } from '../window-pace';
import { Cursor } from './cursor';

export class SentenceFeed implements vscode.Disposable {
  readonly cursor = new Cursor(() => this.#noteCursor());
  #shown: ShownSentence | null = null;
  #comparesAll = false;
  #weights: SentenceParams['weights'];
  /** It learns its sentence's `wordsKey` from the first answer. */
  #secondTree: (TreeComparison & { readonly wordsKey?: string }) | undefined;
  #markedId: string | undefined;
  #lastDone = 0;
  #isStale = false;
  /** The request that is out, if one is. */
  #asking: Promise<void> | undefined;
  #isDisposed = false;
  readonly #listeners: vscode.Disposable;

  constructor(
    private readonly tab: vscode.WebviewPanel,
    private readonly page: Page<PageState>,
    private readonly server: Server,
  ) {
    const refreshFor = (uri: string): void => {
      if (uri === this.cursor.place?.uri) this.#refresh();
    };
    this.#listeners = vscode.Disposable.from(
      this.cursor,
      vscode.workspace.onDidChangeTextDocument(({ document }) => refreshFor(document.uri.toString())),
      server.on(FILE_STATUS, ({ uri }) => refreshFor(uri)),
      server.on(CHANGES_UPDATED, () => this.#refresh()),
      tab.onDidChangeViewState(() => {
        if (this.#isStale) this.#refresh();
      }),
    );
    this.#refresh();
  }

  get shown(): ShownSentence | null {
    return this.#shown;
  }

  get secondTree(): TreeComparison | undefined {
    return this.#secondTree;
  }

  /** What says which version the shown sentence is compared with. */
  get comparing(): Pick<ComparisonParams, 'secondTree' | 'markedId'> {
    return { secondTree: this.#secondTree, markedId: this.#markedId };
  }

  compareAll(comparesAll: boolean): void {
    this.page.update({ comparesAll: (this.#comparesAll = comparesAll) });
    this.#refresh();
  }

  compareTrees(comparison: TreeComparison | undefined): void {
    this.#secondTree = comparison;
    this.#refresh();
  }

  markDifference(id: string): void {
    this.#markedId = id;
    this.compareTrees(undefined);
  }

  changeWeights(changes: readonly WeightChange[]): void {
    this.#weights = this.#shown ? { textKey: this.#shown.textKey, changes } : undefined;
    this.#refresh();
  }

  /** The page is told so together with the sentence as the action left it. */
  noteDone(serial: number): void {
    this.#lastDone = serial;
    this.#noteCursor();
  }

  /** Resolves once the page has been sent the sentence at the cursor. */
  async catchUp(): Promise<void> {
    await this.#asking;
    // The request that was out may have been for an earlier place, and has then started another.
    await this.#asking;
  }

  dispose(): void {
    this.#listeners.dispose();
    this.#isDisposed = true;
  }

  #noteCursor(): void {
    const { place } = this.cursor;
    const shown = this.#shown;
    const line = place && shown?.source.uri === place.uri ? place.line - shown.source.line : -1;
    if (place && shown && !this.#asking && line >= 0 && line < shown.lineCount) {
      this.page.update({ cursorLine: place.line, lastDone: this.#lastDone });
    } else this.#refresh();
  }

  /** One request at a time, so that a held key never builds a queue. A hidden panel asks nothing. */
  #refresh(): void {
    this.#isStale = true;
    if (this.#asking || this.#isDisposed || !this.tab.visible) return;
    // After the event that caused this has reached the language client, and with it the server.
    this.#asking = pause()
      .then(() => this.#ask())
      .then(windowHasCaughtUp)
      .finally(() => {
        this.#asking = undefined;
        if (this.#isStale) this.#refresh();
      });
  }

  async #ask(): Promise<void> {
    this.#isStale = false;
    const { place } = this.cursor;
    const lastDone = this.#lastDone;
    if (this.#secondTree?.uri !== place?.uri) this.#secondTree = undefined;
    const [secondTree, markedId] = [this.#secondTree, this.#markedId];
    const params = place && {
      ...place,
      comparesAll: this.#comparesAll,
      weights: this.#weights,
      secondTree,
      markedId,
    };
    // A server that is down says so itself, and its next status has the sentence asked for again.
    const shown = params ? await this.server.request(SHOW_SENTENCE, params).catch(() => undefined) : null;
    if (shown === undefined || this.#isDisposed || secondTree !== this.#secondTree) return;
    this.#shown = shown;
    if (this.#weights?.textKey !== shown?.textKey) this.#weights = undefined;
    this.#secondTree =
      secondTree && shown?.comparison?.source === 'secondTree'
        ? { ...secondTree, wordsKey: shown.source.wordsKey }
        : undefined;
    this.page.update({
      sentence: shown,
      cursorLine: place?.line ?? 0,
      lastDone,
      secondTree: this.#secondTree ?? null,
      markedId: markedId ?? null,
    });
  }
}
