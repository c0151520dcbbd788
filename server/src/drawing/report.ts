/** The report as one page of HTML. */
import type {
  ReportChart,
  ReportLink,
  ReportRow,
  ReportSection,
  ReportTable,
  ReportView,
} from '../protocol/report';
import { COLOUR } from './colours';
import { drawDistanceHistogram } from './distance-histogram';
import { serialisePage } from './html-page';
import { svg as element, type SvgNode } from './svg';

/** The address that a row leads to. With none, rows are plain. */
export type UrlOf = ((link: ReportLink) => string) | undefined;

const STYLE = `
h2 { font-size: 1.2em; margin: 2.2rem 0 0.3rem; }
p { max-width: 48rem; margin: 0 0 1rem; }
p, th, small { color: ${COLOUR.muted}; }
.flow { display: flex; flex-wrap: wrap; gap: 1.2rem 2rem; align-items: start; }
.charts { gap: 1.2rem; }
.figure b { display: block; font-size: 1.5em; font-weight: 600; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.2rem 0.9rem 0.2rem 0; border-bottom: 1px solid ${COLOUR.grid}; text-align: end; vertical-align: top; }
th { font-weight: normal; }
.text { text-align: start; }
.prose { overflow-wrap: anywhere; min-width: 7rem; }
.prose:first-child { width: 14rem; }
.bar { width: 3rem; padding-right: 0; vertical-align: middle; }
.bar div { height: 0.6rem; background: ${COLOUR.line}; }
figure { margin: 0; break-inside: avoid; }
figcaption small { margin-left: 0.5em; }
`;

export function drawReport({ name, figures, sections }: ReportView, urlOf?: UrlOf): string {
  const title = `${name} at a glance`;
  const body = element(
    'body',
    {},
    element('h1', {}, title),
    element(
      'div',
      { class: 'flow' },
      figures.map(({ value, label }) =>
        element('div', { class: 'figure' }, element('b', {}, value), element('small', {}, label)),
      ),
    ),
    sections.map((section) => drawSection(section, urlOf)),
  );
  return serialisePage(title, STYLE, body);
}

function drawSection({ title, text, tables = [], charts = [] }: ReportSection, urlOf: UrlOf): SvgNode {
  return element(
    'section',
    {},
    element('h2', {}, title),
    element('p', {}, text),
    element(
      'div',
      { class: charts.length > 0 ? 'flow charts' : 'flow' },
      tables.filter(({ rows }) => rows.length > 0).map((table) => drawTable(table, urlOf)),
      charts.map((chart) => drawChart(chart, urlOf)),
    ),
  );
}

function drawTable({ headings, rows, textColumns = [] }: ReportTable, urlOf: UrlOf): SvgNode {
  const classOf = (column: number): string | undefined =>
    textColumns.includes(column) ? 'text prose' : column === 0 ? 'text' : undefined;
  const drawRow = ({ cells, link, share }: ReportRow): SvgNode =>
    element(
      'tr',
      {},
      cells.map((cell, column) =>
        element(
          'td',
          { class: classOf(column), dir: textColumns.includes(column) ? 'auto' : undefined },
          column === 0 ? linked(cell, link, urlOf) : cell,
        ),
      ),
      share !== undefined &&
        element('td', { class: 'bar' }, element('div', { style: `width: ${(100 * share).toFixed(1)}%` })),
    );
  const heading = element(
    'tr',
    {},
    headings.map((text, column) => element('th', { class: classOf(column) }, text)),
    rows[0].share !== undefined && element('td', {}),
  );
  return element('table', {}, heading, rows.map(drawRow));
}

function drawChart(chart: ReportChart, urlOf: UrlOf): SvgNode {
  const { width, height, description, children } = drawDistanceHistogram(chart, { width: 250 });
  return element(
    'figure',
    {},
    element(
      'figcaption',
      {},
      element('b', {}, linked(chart.relation, chart.link, urlOf)),
      element('small', {}, chart.caption),
    ),
    element('svg', { width, height, role: 'img', 'aria-label': description }, children),
  );
}

function linked(text: string, link: ReportLink, urlOf: UrlOf): SvgNode | string {
  return urlOf ? element('a', { href: urlOf(link) }, text) : text;
}
