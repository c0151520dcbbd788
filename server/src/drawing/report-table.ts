/** A table of the report, as HTML. Several treebanks stand side by side, each over its own group of columns. */
import type { ReportColumn, ReportEntry, ReportLink, ReportRow, ReportTable } from '../protocol/report';
import { decimal, grouped, percent } from '../wording/figures';
import { svg as element, type SvgNode } from './svg';

type Value = ReportEntry['values'][number];
/** Makes a text a link, where the page has links. */
export type Linker = (text: string, link: ReportLink | undefined) => SvgNode | string;

export function formatValue(value: Value | undefined, { kind }: ReportColumn): string {
  if (typeof value !== 'number') return value ?? '';
  if (kind === 'share') return value > 0 && value < 0.001 ? '<0.1%' : percent(value, 1);
  return kind === 'count' ? grouped(value) : decimal(value, 2);
}

export function drawReportTable({ label, treebanks, columns, rows }: ReportTable, linked: Linker): SvgNode {
  const isSingle = treebanks.length === 1;
  const classOf = ({ kind }: ReportColumn, index: number): string =>
    [kind === 'text' ? 'text prose' : '', index === 0 && !isSingle ? 'first' : ''].join(' ').trim();
  const spanOf = ({ hasBar }: ReportColumn): number => (hasBar ? 2 : 1);
  const fullBars = columns.map(({ kind }, index) =>
    kind === 'share'
      ? 1
      : Math.max(...rows.flatMap(({ entries }) => entries.map((entry) => Number(entry?.values[index] ?? 0)))),
  );

  const drawEntry = (entry: ReportEntry | undefined): (SvgNode | undefined)[][] =>
    columns.map((column, index) => {
      const value = entry?.values[index];
      const text = formatValue(value, column);
      const attributes = { class: classOf(column, index), dir: column.kind === 'text' ? 'auto' : undefined };
      return [
        element('td', attributes, index === 0 && !isSingle ? linked(text, entry?.link) : text),
        column.hasBar &&
          element('td', { class: 'bar' }, typeof value === 'number' && drawBar(value / fullBars[index])),
      ];
    });
  const drawRow = (row: ReportRow): SvgNode =>
    element(
      'tr',
      {},
      element(
        'td',
        { class: 'text label', dir: 'auto' },
        linked(row.label, isSingle ? row.entries[0]?.link : undefined),
      ),
      row.entries.map(drawEntry),
    );
  const width = columns.reduce((sum, column) => sum + spanOf(column), 0);
  const names = treebanks.map((name) =>
    element('th', { class: 'text first treebank', colspan: width }, name),
  );
  const headings = columns.map((column, index) => [
    element('th', { class: classOf(column, index) }, column.heading),
    column.hasBar && element('th', {}),
  ]);
  return element(
    'table',
    {},
    !isSingle && element('tr', {}, element('th', { class: 'treebank' }), names),
    element(
      'tr',
      {},
      element('th', { class: 'text' }, label.heading),
      treebanks.map(() => headings),
    ),
    rows.map(drawRow),
  );
}

function drawBar(share: number): SvgNode {
  return element('div', {}, element('div', { style: `width: ${(100 * (share || 0)).toFixed(1)}%` }));
}
