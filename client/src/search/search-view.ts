/** The Search view while it exists. It does what its page asks. */
import * as vscode from 'vscode';
import { OPEN_LINE } from '../../../server/src/protocol/links';
import { MARK_MATCH, type MarkedMatch } from '../../../server/src/protocol/panel';
import type { SearchPageRequests, SearchPageState } from '../../../server/src/protocol/search';
import { Page } from '../page';
import { openLine } from '../review/open-line';
import type { Server } from '../server';
import { exportSearch } from './export-search';
import { SearchFeed } from './search-feed';

export class SearchView {
  readonly #page: Page<SearchPageState>;
  readonly #feed: SearchFeed;
  #wanted: SearchPageRequests['open'] | undefined;
  #opening: Promise<unknown> = Promise.resolve();

  constructor(view: vscode.WebviewView, server: Server, extensionUri: vscode.Uri) {
    const page = (this.#page = new Page<SearchPageState>(view.webview, extensionUri, 'search', {
      given: null,
    }));
    const feed = (this.#feed = new SearchFeed(view, page, server));
    const answering = page.answer<SearchPageRequests>({
      ready: () => page.noteReady(),
      search: (asked) => {
        if (asked.query.request !== feed.query?.request) void markMatch(undefined);
        return feed.search(asked);
      },
      stop: () => feed.stop(),
      open: (wanted) => this.#openInTurn(wanted),
      openPlace: (place) => openLine(place),
      export: (table) => feed.uri && feed.query && exportSearch(server, feed.uri, feed.query, table),
    });
    view.onDidDispose(() => void vscode.Disposable.from(feed, answering).dispose());
  }

  show(given: SearchPageState['given'], uri?: string): void {
    if (uri !== undefined) this.#feed.follow(uri);
    this.#page.update({ given });
  }

  /** A held arrow key asks faster than files open, so all but the latest are passed over. */
  #openInTurn(wanted: SearchPageRequests['open']): Promise<void> {
    this.#wanted = wanted;
    const opening = this.#opening.then(() => (this.#wanted === wanted ? openMatch(wanted) : undefined));
    this.#opening = opening.catch(() => undefined);
    return opening;
  }
}

async function openMatch({ match, takesFocus }: SearchPageRequests['open']): Promise<void> {
  const { uri, sentId, name, ids } = match;
  const line = await vscode.commands.executeCommand<number | null>(OPEN_LINE, match, takesFocus);
  if (line !== null) await markMatch({ uri, line, sentId, forms: name.forms, ids });
}

function markMatch(match: MarkedMatch | undefined): Thenable<unknown> {
  return vscode.commands.executeCommand(MARK_MATCH, match);
}
