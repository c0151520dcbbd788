/** One treebank at a glance, or several side by side. All text is plain. */
import type { WordLink } from './links';
import { request } from './message';
import type { SearchQuery } from './search';
import type { ToleranceView } from './sentence-view';

/** A `WordLink` to a sentence of the file at `path`. */
export interface SentenceLink extends Omit<WordLink, 'uri'> {
  readonly path: string;
}

/** Where a figure leads in the editor: to a search of the treebank that has the file at `path`, or to a sentence. */
export type ReportLink = { readonly path: string; readonly query: SearchQuery } | SentenceLink;

export interface ReportColumn {
  /** Its name in TSV and JSON. */
  readonly key: string;
  readonly heading: string;
  /** A `share` is a fraction, shown in per cent. */
  readonly kind: 'count' | 'decimal' | 'share' | 'text';
  /** Draws each figure as a bar too. The greatest in the column fills it, or for a `share` 100%. */
  readonly hasBar?: true;
}

/** What one treebank has in one row. */
export interface ReportEntry {
  /** One for each column. Null is a figure that the treebank does not have. */
  readonly values: readonly (number | string | null)[];
  readonly link?: ReportLink;
}

export interface ReportRow {
  readonly label: string;
  /** One for each of the table's treebanks. */
  readonly entries: readonly (ReportEntry | undefined)[];
}

export interface ReportTable {
  /** Of its files, and unique in the report. */
  readonly name: string;
  /** The column of the rows' labels. */
  readonly label: Pick<ReportColumn, 'key' | 'heading'>;
  /** Each has all the `columns`. */
  readonly treebanks: readonly string[];
  readonly columns: readonly ReportColumn[];
  readonly rows: readonly ReportRow[];
  /** A table that repeats what charts show stays folded, under these words. */
  readonly foldedUnder?: string;
}

export interface HistogramChart extends ToleranceView {
  readonly kind: 'histogram';
  /** The sentences of a bar, by its least and greatest signed distance. Either may be infinite. */
  readonly linkOf: (least: number, most: number) => ReportLink;
}

/** The sentences of about one length. */
export interface LengthGroup {
  readonly meanLength: number;
  /** The mean in each of the chart's series. */
  readonly distances: readonly (number | null)[];
  readonly description: string;
  readonly link: ReportLink;
}

export interface LengthChart {
  readonly kind: 'lengths';
  readonly series: readonly string[];
  readonly groups: readonly LengthGroup[];
  /** Where the axes end, which is the same for all treebanks. */
  readonly most: { readonly length: number; readonly distance: number };
}

export type ReportChart = (HistogramChart | LengthChart) & {
  /** Of its file, and unique in the report. */
  readonly name: string;
  readonly title: string;
  readonly caption: string;
  readonly link: ReportLink;
};

export interface ReportSection {
  readonly title: string;
  readonly paragraphs: readonly string[];
  readonly tables?: readonly ReportTable[];
  /** The charts of one list are to be compared, and stay together. */
  readonly charts?: readonly (readonly ReportChart[])[];
}

export interface ReportView {
  readonly treebanks: readonly string[];
  /** Of a single treebank. */
  readonly figures: readonly { readonly value: string; readonly label: string }[];
  readonly sections: readonly ReportSection[];
}

/** A table or a chart, as it is saved. */
export interface ReportFile {
  readonly name: string;
  readonly content: string;
}

export interface TreebankChoice {
  readonly name: string;
  /** Of one of its files. */
  readonly uri: string;
}

/** The treebanks that these files belong to, each once, with its first file among them. */
export const LIST_TREEBANKS = request<{ readonly uris: readonly string[] }, readonly TreebankChoice[]>(
  'listTreebanks',
);

/** The report on these files' treebanks, as HTML whose links call the client's commands. The first file must be open. */
export const MAKE_REPORT = request<
  { readonly uris: readonly string[] },
  { name: string; html: string } | null
>('makeReport');

/** The client's command that asks for other treebanks, and shows the report on them all. It takes `DocumentParams`. */
export const COMPARE_TREEBANKS = 'stemma.compareTreebanksWith';
/** The client's command that saves a `ReportFile`, which comes with the `uri` of the treebank. */
export const SAVE_REPORT_FILE = 'stemma.saveReportFile';
