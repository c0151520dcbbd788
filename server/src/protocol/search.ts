/** What the Search view's three parts tell each other: the server, the client, and the view's page. */
import type { ExplanationOutcome } from './explain';
import type { WordLink } from './links';
import { notification, request } from './message';
import type { DocumentParams, LineParams } from './session';

/** In Grew's language. */
export interface SearchQuery {
  readonly request: string;
  /** At most `MAX_KEYS`, such as `X.upos`, or `{ X << Y }` for whether a clause holds. A blank one is passed over. */
  readonly keys?: readonly string[];
  /** Lists only the matches whose keys have these values. Null stands for any value. */
  readonly only?: readonly (string | null)[];
  /** One of the keys, for which the view shows the conditions that predict it. */
  readonly explained?: string;
  /** Lists only these matches. */
  readonly within?: ConditionCases;
}

/** The matches that meet a condition and have its value of the explained key, or else those that have another. */
export interface ConditionCases {
  readonly clauses: string;
  readonly value: string;
  readonly areExceptions: boolean;
}

/** The client's command that opens the view. It takes `ShowSearchParams`, or nothing. */
export const SHOW_SEARCH = 'stemma.search';

/** With no `uri`, the treebank is the one that is showing. */
export interface ShowSearchParams extends Partial<DocumentParams> {
  readonly query: SearchQuery;
}

export const MAX_KEYS = 2;
/** The list starts with this many matches, and grows by as many. */
export const MATCHES_A_PAGE = 100;
export const MAX_LISTED_MATCHES = 2000;
export const MAX_TABLE_ROWS = 200;
export const MAX_TABLE_COLUMNS = 30;
export const MAX_EXPORTED_MATCHES = 500_000;

/** A stretch of a line of context. */
export interface ContextPiece {
  readonly text: string;
  /** Of a matched word: its index in `SearchResults.names`. */
  readonly node?: number;
}

export interface MatchView extends Required<WordLink> {
  readonly sentId: string | undefined;
  /** The ID of the word that each of `SearchResults.names` stands for. */
  readonly ids: readonly string[];
  readonly before: string;
  /** From the first matched word to the last. */
  readonly pieces: readonly ContextPiece[];
  readonly after: string;
  readonly isRightToLeft: boolean;
}

export interface ValueCount {
  readonly value: string;
  readonly count: number;
}

/** The first key gives the rows, and the second the columns. Both start with the commonest value. */
export interface CountTable {
  readonly keys: readonly string[];
  readonly columns: readonly ValueCount[];
  readonly rows: readonly (ValueCount & { readonly cells: readonly number[] })[];
  readonly rowsLeftOut: number;
  readonly columnsLeftOut: number;
}

export interface Mistake {
  /** The index of the key that it is in. Without one, it is in the request. */
  readonly key?: number;
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
  readonly length: number;
  readonly message: string;
  /** Each can replace the text at that place. */
  readonly suggestions: readonly string[];
}

/** A search that could not start, or that met a limit in the sentence at `place`. */
export interface SearchFailure {
  readonly mistake?: Mistake;
  readonly limit?: { readonly message: string; readonly place?: LineParams };
}

export interface SearchResults {
  readonly treebank: string;
  /** The share of the treebank that has been searched. The search is over at 1. */
  readonly progress: number;
  /** Of the request's nodes. */
  readonly names: readonly string[];
  readonly count: number;
  readonly sentences: number;
  /** How many matches `only` and `within` let through. `matches` has the first of them. */
  readonly chosen: number;
  readonly matches: readonly MatchView[];
  readonly table?: CountTable;
  /** Keys that make sense for this request. */
  readonly keys: readonly KeySuggestion[];
  /** Names that the treebank never has, and mistakes in keys. */
  readonly warnings: readonly Mistake[];
  /** What could not be read, and was not searched. */
  readonly leftOut: readonly string[];
}

export interface KeySuggestion {
  readonly key: string;
  readonly meaning: string;
}

export type SearchOutcome = SearchResults | SearchFailure;

export interface SearchParams extends ShowSearchParams {
  readonly uri: string;
  /** How many matches to list. */
  readonly listed: number;
  /** Comes back with each `EARLY_RESULTS`. Without it there are none. */
  readonly id?: number;
}

/** Null if the file is not open, or the search was cancelled. */
export const RUN_SEARCH = request<SearchParams, SearchOutcome | null>('runSearch');
export const EARLY_RESULTS = notification<{ readonly id: number; readonly results: SearchResults }>(
  'earlyResults',
);
/** The text of the treebank that was searched last has changed. */
export const SEARCH_OUTDATED = notification<null>('searchOutdated');

export type ExportedTable = 'matches' | 'counts';

/** Writes a TSV file. */
export const EXPORT_SEARCH = request<
  DocumentParams & { readonly query: SearchQuery; readonly table: ExportedTable; readonly path: string },
  SearchOutcome | null
>('exportSearch');

/** Something about a word or its place that others may share. */
export interface TickedTrait {
  readonly label: string;
  /** What the label is, such as "lemma". */
  readonly kind: string;
  /** Its part of the request. */
  readonly text: string;
  readonly isTicked: boolean;
}

export interface ExampleWord {
  /** Of its node in the request. */
  readonly name: string;
  readonly form: string;
  /** Each is a test between the node's square brackets. */
  readonly features: readonly TickedTrait[];
  /** The names of its arc and its head. The relation is a label, and is missing where the word has none yet. */
  readonly arc?: { readonly name: string; readonly head: string; readonly relation?: TickedTrait };
}

/** Words of a sentence, from which the page writes a request. */
export interface SearchExample {
  readonly words: readonly ExampleWord[];
  /** Each is a list of clauses. */
  readonly order: readonly TickedTrait[];
  readonly keys: readonly string[];
}

/** Decides what is ticked at first. `precedents` asks how the word's form is annotated elsewhere. */
export type ExampleSubject = 'words' | 'arc' | 'precedents';

/** The lines are those of words of one sentence. */
export interface ExampleParams extends DocumentParams {
  readonly lines: readonly number[];
  readonly subject: ExampleSubject;
}

export const MAX_EXAMPLE_WORDS = 12;

/** Null if no word is on the lines. */
export const EXAMPLE_AT = request<ExampleParams, SearchExample | null>('exampleAt');

/** The client's commands that search from words. Each takes `LineParams`, `ExampleParams` or nothing. */
export const FIND_SIMILAR = 'stemma.findSimilar';
export const SEARCH_PRECEDENTS = 'stemma.findPrecedents';

/** The client sends the page the parts that have changed. Messages are JSON, so what is absent is null. */
export interface SearchPageState {
  /** Replaces what the boxes hold, whenever it is sent. With neither part, the request box only takes the focus. */
  readonly given: { readonly query?: SearchQuery; readonly example?: SearchExample } | null;
  /** It names its query, since the boxes may have changed meanwhile. */
  readonly answer: { readonly query: SearchQuery; readonly outcome: SearchOutcome } | null;
  /** Of the query's `explained` key. Null until it has come. */
  readonly explanation: ExplanationOutcome | null;
  readonly activity: 'searching' | 'stopped' | 'idle' | 'noTreebank';
}

/** What the page asks of the client, with the argument of each. */
export interface SearchPageRequests {
  readonly ready: null;
  readonly search: { readonly query: SearchQuery; readonly listed: number };
  readonly stop: null;
  readonly open: { readonly match: MatchView; readonly takesFocus: boolean };
  readonly openPlace: LineParams;
  readonly export: ExportedTable;
}
