/** The report's tables as TSV and JSON, and its charts as SVG. A table has one record for each treebank and row. */
import type { ReportChart, ReportFile, ReportTable, ReportView } from '../protocol/report';
import { tsvLine } from '../wording/tsv';
import { drawTitledChart } from './report-charts';
import { serialiseSvg } from './serialise';

export function tablesOf({ sections }: ReportView): ReportTable[] {
  return sections.flatMap(({ tables = [] }) => tables).filter(({ rows }) => rows.length > 0);
}

/** `suffix` ends each file's name, before the extension. */
export function reportFiles(view: ReportView, suffix: string): ReportFile[] {
  const charts = view.sections.flatMap(({ charts = [] }) => charts.flat());
  return [
    ...tablesOf(view).flatMap((table) => tableFiles(table, suffix)),
    ...charts.map((chart) => chartFile(chart, suffix)),
  ];
}

export function tableFiles(table: ReportTable, suffix: string): ReportFile[] {
  const records = recordsOf(table);
  const lines = [
    Object.keys(records[0]),
    ...records.map((record) => Object.values(record).map((value) => String(value ?? ''))),
  ];
  return [
    { name: fileName(table.name + suffix, 'tsv'), content: lines.map(tsvLine).join('') },
    { name: fileName(table.name + suffix, 'json'), content: `${JSON.stringify(records, undefined, 2)}\n` },
  ];
}

export function chartFile(chart: ReportChart, suffix: string): ReportFile {
  return { name: fileName(chart.name + suffix, 'svg'), content: serialiseSvg(drawTitledChart(chart)) };
}

/** Figures are not rounded, and shares are fractions. */
export function recordsOf({
  treebanks,
  label,
  columns,
  rows,
}: ReportTable): Record<string, number | string | null>[] {
  return treebanks.flatMap((treebank, index) =>
    rows.flatMap((row) => {
      const values = row.entries[index]?.values;
      if (!values) return [];
      const cells = Object.fromEntries(columns.map(({ key }, column) => [key, values[column]]));
      return [{ treebank, [label.key]: row.label, ...cells }];
    }),
  );
}

export function suffixFor(hasPunctuation: boolean): string {
  return hasPunctuation ? '' : '-no-punct';
}

/** A relation or a treebank's name may hold what no file's name can. */
function fileName(name: string, extension: string): string {
  return `${name.replace(/[^\p{L}\p{M}\p{N}_-]/gu, '_')}.${extension}`;
}
