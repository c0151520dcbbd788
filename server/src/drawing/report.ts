/** The report as one page of HTML. It holds the report with and without punctuation, and a style rule shows one of the two. */
import type {
  ReportChart,
  ReportFile,
  ReportLink,
  ReportSection,
  ReportTable,
  ReportView,
} from '../protocol/report';
import { listOf } from '../wording/lists';
import { serialisePage } from './html-page';
import { drawReportChart } from './report-charts';
import { chartFile, suffixFor, tableFiles } from './report-files';
import { REPORT_STYLE } from './report-style';
import { drawReportTable, type Linker } from './report-table';
import { svg as element, type SvgNode } from './svg';

export interface ReportPage {
  readonly withPunctuation: ReportView;
  readonly withoutPunctuation: ReportView;
  readonly startsWithoutPunctuation?: boolean;
  /** Stands under the title. */
  readonly warning?: string;
  /** The addresses of the editor's commands. A page without them has no links to sentences, and downloads its files. */
  readonly editor?: {
    readonly urlOf: (link: ReportLink) => string;
    readonly saveUrlOf: (file: ReportFile) => string;
    readonly compareUrl: string;
  };
}

export function drawReport(page: ReportPage): string {
  const { withPunctuation, withoutPunctuation, startsWithoutPunctuation, warning, editor } = page;
  const { treebanks } = withPunctuation;
  const title = `${listOf(treebanks, 'and')} ${treebanks.length > 1 ? 'side by side' : 'at a glance'}`;
  const checkbox = element('input', {
    type: 'checkbox',
    id: 'no-punct',
    checked: startsWithoutPunctuation ? '' : undefined,
  });
  const body = element(
    'body',
    {},
    element('h1', {}, title),
    warning !== undefined && element('p', { class: 'warning' }, warning),
    element(
      'nav',
      {},
      element('label', {}, checkbox, 'Leave out punctuation'),
      editor &&
        element(
          'a',
          { href: editor.compareUrl, title: 'Choose the treebanks' },
          'Compare with other treebanks…',
        ),
    ),
    element('main', { class: 'with-punctuation' }, drawView(withPunctuation, suffixFor(true), editor)),
    element('main', { class: 'without-punctuation' }, drawView(withoutPunctuation, suffixFor(false), editor)),
  );
  return serialisePage(title, REPORT_STYLE, body);
}

function drawView(
  { figures, sections }: ReportView,
  suffix: string,
  editor: ReportPage['editor'],
): SvgNode[] {
  const linked: Linker = (text, link) =>
    editor && link
      ? element('a', { href: editor.urlOf(link), title: 'Show these in the Search view' }, text)
      : text;
  const saveLink = (file: ReportFile): SvgNode => {
    const target = editor
      ? { href: editor.saveUrlOf(file) }
      : { href: `data:text/plain;charset=utf-8,${encodeURIComponent(file.content)}`, download: file.name };
    const format = file.name.replace(/.*\./, '').toUpperCase();
    return element('a', { ...target, class: 'save', title: `Save as ${file.name}` }, format);
  };
  const drawTable = (table: ReportTable): SvgNode => {
    const parts = [
      drawReportTable(table, linked),
      element('footer', {}, tableFiles(table, suffix).map(saveLink)),
    ];
    const drawn = element('div', { class: 'table' }, parts);
    return table.foldedUnder === undefined
      ? drawn
      : element('details', {}, element('summary', {}, table.foldedUnder), drawn);
  };
  const drawChart = (chart: ReportChart): SvgNode => {
    const { width, height, children } = drawReportChart(chart, editor?.urlOf);
    const viewBox = `0 0 ${width} ${height}`;
    return element(
      'figure',
      { style: `width: ${width}px` },
      element(
        'figcaption',
        {},
        element('b', {}, linked(chart.title, chart.link)),
        saveLink(chartFile(chart, suffix)),
        element('small', {}, chart.caption),
      ),
      element('svg', { viewBox, role: 'group', 'aria-label': `${chart.title}: ${chart.caption}` }, children),
    );
  };
  const drawSection = ({ title, paragraphs, tables = [], charts = [] }: ReportSection): SvgNode => {
    const shown = tables.filter(({ rows }) => rows.length > 0);
    return element(
      'section',
      {},
      element('h2', {}, title),
      paragraphs.map((paragraph) => element('p', {}, paragraph)),
      flow(shown.filter(({ foldedUnder }) => foldedUnder === undefined).map(drawTable)),
      flow(
        charts.map((compared) => flow(compared.map(drawChart), 'charts')),
        'charts',
      ),
      shown.filter(({ foldedUnder }) => foldedUnder !== undefined).map(drawTable),
    );
  };
  const drawnFigures = figures.map(({ value, label }) =>
    element('div', { class: 'figure' }, element('b', {}, value), element('small', {}, label)),
  );
  return [flow(drawnFigures), ...sections.map(drawSection)];
}

function flow(children: readonly SvgNode[], kind = ''): SvgNode {
  return element('div', { class: `flow ${kind}`.trim() }, children);
}
