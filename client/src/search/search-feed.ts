/** Keeps the Search view's results in step with its request, the text, and the treebank that is being worked in. */
import * as vscode from 'vscode';
import { EXPLAIN_KEY, type ExplainParams } from '../../../server/src/protocol/explain';
import {
  EARLY_RESULTS,
  RUN_SEARCH,
  SEARCH_OUTDATED,
  type SearchFailure,
  type SearchOutcome,
  type SearchPageRequests,
  type SearchPageState,
  type SearchQuery,
} from '../../../server/src/protocol/search';
import { isTreebank, openDocument, treebankEditor } from '../documents';
import type { Page } from '../page';
import type { Server } from '../server';

/** After an edit, the search waits this long for another. */
const EDIT_PAUSE_MS = 200;

export class SearchFeed implements vscode.Disposable {
  #asked: SearchPageRequests['search'] | undefined;
  #uri = treebankEditor()?.document.uri.toString();
  #id = 0;
  #work: vscode.CancellationTokenSource | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isOutdated = false;
  /** The page has the conditions for this request, this key and the present text. */
  #isExplained = false;
  /** A search that was stopped, or that met a limit, is not run again unasked. */
  #isHalted = false;
  readonly #listeners: vscode.Disposable;

  constructor(
    private readonly view: vscode.WebviewView,
    private readonly page: Page<SearchPageState>,
    private readonly server: Server,
  ) {
    this.#listeners = vscode.Disposable.from(
      server.on(EARLY_RESULTS, ({ id, results }) => {
        if (id === this.#id) this.#show(results, 'searching');
      }),
      server.on(SEARCH_OUTDATED, () => this.#noteOutdated()),
      server.onDidStart(() => this.#noteOutdated()),
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        if (editor && isTreebank(editor.document)) this.follow(editor.document.uri.toString());
      }),
      view.onDidChangeVisibility(() => {
        if (this.#isOutdated) this.#noteOutdated();
      }),
    );
  }

  get query(): SearchQuery | undefined {
    return this.#asked?.query;
  }

  /** An open file of the treebank that is searched. */
  get uri(): string | undefined {
    const document = this.#uri === undefined ? undefined : openDocument(this.#uri);
    const any = (): vscode.TextDocument | undefined =>
      treebankEditor()?.document ?? vscode.workspace.textDocuments.find(isTreebank);
    return (document && isTreebank(document) ? document : any())?.uri.toString();
  }

  follow(uri: string): void {
    if (uri !== this.#uri) this.#noteOutdated();
    this.#uri = uri;
  }

  search(asked: SearchPageRequests['search']): Promise<void> {
    // While more of the same matches are fetched, early results would only shorten the list.
    const isNew = JSON.stringify(asked.query) !== JSON.stringify(this.query) || this.#isHalted;
    const { request, explained, only, within } = asked.query;
    if (request !== this.query?.request || explained !== this.query.explained) {
      this.#isExplained = false;
      this.page.update({ explanation: null });
    }
    [this.#asked, this.#isHalted] = [asked, false];
    return this.#run(isNew && !only && !within);
  }

  stop(): void {
    this.#cancel();
    this.#isHalted = true;
    this.page.update({ activity: 'stopped' });
  }

  dispose(): void {
    this.#cancel();
    this.#listeners.dispose();
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#work?.cancel();
    this.#id++;
  }

  #noteOutdated(): void {
    [this.#isOutdated, this.#isExplained] = [true, false];
    clearTimeout(this.#timer);
    if (this.view.visible && !this.#isHalted)
      this.#timer = setTimeout(() => void this.#run(false), EDIT_PAUSE_MS);
  }

  async #run(showsEarlyResults: boolean): Promise<void> {
    this.#cancel();
    this.#isOutdated = false;
    const { uri } = this;
    if (uri === undefined || !this.#asked || this.#asked.query.request.trim() === '') {
      this.page.update({ answer: null, activity: uri === undefined ? 'noTreebank' : 'idle' });
      return;
    }
    const { token } = (this.#work = new vscode.CancellationTokenSource());
    this.page.update({ activity: 'searching' });
    const params = { ...this.#asked, uri, id: showsEarlyResults ? this.#id : undefined };
    const outcome = await this.server.request(RUN_SEARCH, params, token).catch(asFailure);
    if (token.isCancellationRequested) return;
    this.#isHalted = outcome !== null && 'limit' in outcome && outcome.limit?.place !== undefined;
    const { request, explained: key } = params.query;
    if (!outcome) this.page.update({ answer: null, activity: 'noTreebank' });
    else if (key === undefined || this.#isExplained || !('matches' in outcome)) this.#show(outcome, 'idle');
    else {
      this.#show(outcome, 'searching');
      await this.#explain({ uri, request, key }, token);
    }
  }

  async #explain(params: ExplainParams, token: vscode.CancellationToken): Promise<void> {
    const explanation = await this.server.request(EXPLAIN_KEY, params, token).catch(asFailure);
    if (token.isCancellationRequested) return;
    this.#isExplained = !this.#isOutdated;
    this.page.update({ explanation, activity: 'idle' });
  }

  #show(outcome: SearchOutcome, activity: SearchPageState['activity']): void {
    if (this.query) this.page.update({ answer: { query: this.query, outcome }, activity });
  }
}

function asFailure(error: unknown): SearchFailure {
  return { limit: { message: (error as Error).message } };
}
