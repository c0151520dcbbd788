/** The treebank at a glance. All text is plain. */
import type { WordLink } from './links';
import type { SearchQuery } from './search';
import type { ToleranceView } from './sentence-view';

/** A `WordLink` to a sentence of the file at `path`. */
export interface SentenceLink extends Omit<WordLink, 'uri'> {
  readonly path: string;
}

/** Where a row leads in the editor: to a search, or to a sentence. */
export type ReportLink = { readonly query: SearchQuery } | SentenceLink;

export interface ReportRow {
  readonly cells: readonly string[];
  readonly link: ReportLink;
  /** From 0 to 1, drawn as a bar after the cells. */
  readonly share?: number;
}

export interface ReportTable {
  readonly headings: readonly string[];
  readonly rows: readonly ReportRow[];
  /** Columns of running text, which may wrap. Of the others, all but the first are figures. */
  readonly textColumns?: readonly number[];
}

export interface ReportChart extends ToleranceView {
  readonly caption: string;
  readonly link: ReportLink;
}

export interface ReportSection {
  readonly title: string;
  readonly text: string;
  readonly tables?: readonly ReportTable[];
  readonly charts?: readonly ReportChart[];
}

export interface ReportView {
  readonly name: string;
  readonly figures: readonly { readonly value: string; readonly label: string }[];
  readonly sections: readonly ReportSection[];
}
