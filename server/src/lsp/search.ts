/** The requests of the Search view. */
import { graphOf } from '../grew/graph';
import { commandUrl } from '../protocol/review';
import {
  EARLY_RESULTS,
  EXAMPLE_AT,
  EXPORT_SEARCH,
  RUN_SEARCH,
  SEARCH_OUTDATED,
  SEARCH_PRECEDENTS,
  type SearchOutcome,
  type SearchResults,
} from '../protocol/search';
import { exampleOf } from '../views/search/example';
import { isTreebankName } from '../workspace/files/treebank-paths';
import type { OpenTreebank } from '../workspace/open/open-treebank';
import { TreebankSearch } from '../workspace/search/treebank-search';
import { commandAt, lineParamsOf, placeOfLine } from './places';
import { uriOf } from './review/uris';
import { handle, notify, signalOf, type ServerFeature, type Session } from './session';

const searches = new WeakMap<OpenTreebank, TreebankSearch>();

/** Every feature that searches a treebank shares its graphs. */
export function searchOf(treebank: OpenTreebank): TreebankSearch {
  const search = searches.get(treebank) ?? new TreebankSearch(treebank);
  searches.set(treebank, search);
  return search;
}

export const serveSearch: ServerFeature = (session) => {
  const { workspace } = session;
  let searched: OpenTreebank | undefined;

  const noteEdit = (treebank: OpenTreebank): void => {
    if (treebank === searched) notify(session, SEARCH_OUTDATED, null);
  };
  // A file may have left one treebank for another, so all are told.
  const noteFilesChanged = (): void => {
    for (const treebank of workspace.treebanks) searches.get(treebank)?.noteFilesChanged();
    if (searched) noteEdit(searched);
  };
  workspace.on('edited', ({ treebank }) => noteEdit(treebank));
  workspace.on('configured', noteFilesChanged);
  workspace.on('closed', noteFilesChanged);
  workspace.on('disk', (path) => {
    const isOpen = workspace.files.some(({ document }) => document.isAt(path));
    if (isTreebankName(path) && !isOpen) noteFilesChanged();
  });

  handle(session, RUN_SEARCH, async ({ uri, query, listed, id }, token) => {
    const treebank = (searched = workspace.file(uri)?.treebank);
    if (!treebank) return null;
    const onEarlyResults = (results: SearchResults): void => {
      if (id !== undefined) notify(session, EARLY_RESULTS, { id, results: withUris(treebank, results) });
    };
    const options = { signal: signalOf(token), onEarlyResults };
    const outcome = await searchOf(treebank).run({ query, listed }, options);
    return outcome && withUris(treebank, outcome);
  });

  handle(session, EXPORT_SEARCH, async ({ uri, query, table, path }, token) => {
    const treebank = workspace.file(uri)?.treebank;
    const task = { query, listed: 0, exported: { table, path } };
    return treebank ? searchOf(treebank).run(task, { signal: signalOf(token) }) : null;
  });

  handle(session, EXAMPLE_AT, ({ uri, lines, subject }) => {
    const place = placeOfLine(session, { uri, line: lines[0] });
    const graph = place && graphOf(place.sentence);
    const chosen = lines.map((line) => line - (place?.block.firstLine ?? 0));
    return (graph && exampleOf(graph, chosen, subject)) ?? null;
  });
  if (session.isStemmaClient) offerPrecedents(session);
  return {};
};

function offerPrecedents({ actionSources, hoverSources }: Session): void {
  const title = 'How is this annotated elsewhere?';
  actionSources.push((place) =>
    place.row?.kind === 'word' ? [{ title, command: commandAt(place, SEARCH_PRECEDENTS, title) }] : [],
  );
  hoverSources.push((place) => {
    const link = { label: title, url: commandUrl(SEARCH_PRECEDENTS, lineParamsOf(place)) };
    return place.row?.kind === 'word' ? [{ lines: [], link }] : [];
  });
}

/** The worker names files by their paths. */
export function withUris<Outcome extends SearchOutcome>(treebank: OpenTreebank, outcome: Outcome): Outcome {
  const uris = new Map<string, string>();
  const linked = <Place extends { readonly uri: string }>(place: Place): Place => {
    if (!uris.has(place.uri)) uris.set(place.uri, uriOf(treebank, place.uri));
    return { ...place, uri: uris.get(place.uri) };
  };
  if ('matches' in outcome) return { ...outcome, matches: outcome.matches.map(linked) };
  const place = outcome.limit?.place;
  return place ? { ...outcome, limit: { ...outcome.limit, place: linked(place) } } : outcome;
}
