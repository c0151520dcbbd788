/** Keeps the page's sentence in step with the cursor, the text and the models. */
import * as vscode from 'vscode';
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
import { Cursor } from './cursor';

export class SentenceFeed implements vscode.Disposable {
  readonly cursor = new Cursor(() => this.#noteCursor());
  #shown: ShownSentence | null = null;
  #comparesAll = false;
  #weights: SentenceParams['weights'];
  /** It learns its sentence's `wordsKey` from the first answer. */
  #comparison: (TreeComparison & { readonly wordsKey?: string }) | undefined;
  #lastDone = 0;
  #isStale = false;
  #isAsking = false;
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
      tab.onDidChangeViewState(() => {
        if (this.#isStale) this.#refresh();
      }),
    );
    this.#refresh();
  }

  get shown(): ShownSentence | null {
    return this.#shown;
  }

  get comparison(): TreeComparison | undefined {
    return this.#comparison;
  }

  compareAll(comparesAll: boolean): void {
    this.page.update({ comparesAll: (this.#comparesAll = comparesAll) });
    this.#refresh();
  }

  compareTrees(comparison: TreeComparison | undefined): void {
    this.#comparison = comparison;
    this.#refresh();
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

  dispose(): void {
    this.#listeners.dispose();
    this.#isDisposed = true;
  }

  #noteCursor(): void {
    const { place } = this.cursor;
    const shown = this.#shown;
    const line = place && shown?.source.uri === place.uri ? place.line - shown.source.line : -1;
    if (place && shown && !this.#isAsking && line >= 0 && line < shown.lineCount) {
      this.page.update({ cursorLine: place.line, lastDone: this.#lastDone });
    } else this.#refresh();
  }

  /** One request at a time, so that a held key never builds a queue. A hidden panel asks nothing. */
  #refresh(): void {
    this.#isStale = true;
    if (this.#isAsking || this.#isDisposed || !this.tab.visible) return;
    this.#isAsking = true;
    // After the event that caused this has reached the language client, and with it the server.
    setTimeout(() => {
      void this.#ask().finally(() => {
        this.#isAsking = false;
        if (this.#isStale) this.#refresh();
      });
    });
  }

  async #ask(): Promise<void> {
    this.#isStale = false;
    const { place } = this.cursor;
    const lastDone = this.#lastDone;
    if (this.#comparison?.uri !== place?.uri) this.#comparison = undefined;
    const comparison = this.#comparison;
    const secondTree = comparison && { wordsKey: comparison.wordsKey, arcs: comparison.arcs };
    const params = place && { ...place, comparesAll: this.#comparesAll, weights: this.#weights, secondTree };
    // A server that is down says so itself, and its next status has the sentence asked for again.
    const shown = params ? await this.server.request(SHOW_SENTENCE, params).catch(() => undefined) : null;
    if (shown === undefined || this.#isDisposed || comparison !== this.#comparison) return;
    this.#shown = shown;
    if (this.#weights?.textKey !== shown?.textKey) this.#weights = undefined;
    this.#comparison =
      comparison && shown?.view.proposals ? { ...comparison, wordsKey: shown.source.wordsKey } : undefined;
    this.page.update({
      sentence: shown,
      cursorLine: place?.line ?? 0,
      lastDone,
      comparison: this.#comparison ?? null,
    });
  }
}
