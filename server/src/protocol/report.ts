/** The treebank at a glance. All text is plain. */
import type { ExampleQuery } from './review';
import type { ToleranceView } from './sentence-view';

/** Where a row leads in the editor: to a list of examples, or to one line of a file. */
export type ReportLink = { readonly query: ExampleQuery } | { readonly path: string; readonly line: number };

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
