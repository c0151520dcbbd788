/** The results as Markdown tables, ready for the manual. */
import { decimal } from '../../../server/src/wording/figures';
import { markdownTable } from '../markdown-table';
import { PUBLISHED } from './published';
import { SYSTEM_NAMES, type Result, type Row, type System } from './runs';

interface Column {
  readonly title: string;
  readonly digits: number;
  readonly valueOf: (row: Row) => number | undefined;
}

function published(title: string, index: number): Column {
  return { title: `Dyer's ${title}`, digits: 3, valueOf: ({ name }) => PUBLISHED[name]?.[index] };
}

function ours(system: System, figure: Exclude<keyof Result, 'curve'>, digits = 3): Column {
  return { title: system, digits, valueOf: ({ results }) => results[system]?.[figure] };
}

function compared(figure: 'spearman' | 'projectivity', avgIndex: number, gnnIndex: number): Column[] {
  return [
    published('AVG', avgIndex),
    ours('avg', figure),
    published('GNN', gnnIndex),
    ours('gnn-paper', figure),
    ours('gnn', figure),
    ours('precedence', figure),
  ];
}

const attested: Column = {
  title: 'attested',
  digits: 3,
  valueOf: ({ results }) => Object.values(results).at(0)?.attestedProjectivity,
};

const TABLES: Readonly<Record<string, readonly Column[]>> = {
  "Spearman's ρ": compared('spearman', 0, 1),
  Projectivity: [...compared('projectivity', 2, 3), published('attested', 4), attested],
  BLEU: SYSTEM_NAMES.map((system) => ours(system, 'bleu', 1)),
  'CPU seconds to train': SYSTEM_NAMES.map((system) => ours(system, 'trainingCpuSeconds', 1)),
};

export function tables(rows: readonly Row[]): string {
  return Object.entries(TABLES)
    .map(([title, columns]) => `### ${title}\n\n${table(rows, columns)}`)
    .join('\n\n');
}

function table(rows: readonly Row[], columns: readonly Column[]): string {
  const names = ['treebank', ...rows.map(({ name }) => name), 'mean'];
  const figures = columns.map(({ title, digits, valueOf }) => {
    const values = rows.map(valueOf);
    // A column with a gap has no mean, since one over other treebanks would not compare.
    const mean = values.reduce<number>((sum, value = NaN) => sum + value, 0) / values.length;
    return [
      title,
      ...[...values, mean].map((value = NaN) => (Number.isNaN(value) ? '' : decimal(value, digits))),
    ];
  });
  return markdownTable(names.map((name, line) => [name, ...figures.map((cells) => cells[line])]));
}
