/** Results go to stdout; progress and warnings go to stderr. */
import { Presets, SingleBar } from 'cli-progress';
import Table from 'cli-table3';
import type { TrainingProgress } from '../learning/training';

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

export function warn(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Aligned columns with no rules: the first is text, and the others are figures. */
export function printTable(rows: readonly (readonly string[])[]): void {
  const edges = ['top', 'bottom', 'left', 'right', 'mid'].flatMap((edge) =>
    ['', '-mid', '-left', '-right'].map((part) => [edge + part, ''] as const),
  );
  const table = new Table({
    chars: { ...Object.fromEntries(edges), middle: '  ' },
    style: { 'padding-left': 0, 'padding-right': 0, border: [], head: [] },
    colAligns: rows.at(0)?.map((_, column) => (column === 0 ? 'left' : 'right')),
  });
  for (const row of rows) table.push([...row]);
  print(table.toString().replace(/ +$/gm, ''));
}

const PROGRESS_STEPS = 1000;

/** Shows a bar on a terminal while `work` runs, and nothing in a pipe or a log. */
export async function withProgress<Result>(
  title: string,
  work: (onProgress: (progress: TrainingProgress) => void) => Result | Promise<Result>,
): Promise<Result> {
  const format = '{title} {bar} {percentage}%  {duration_formatted}';
  const bar = new SingleBar(
    { format, clearOnComplete: true, linewrap: true, barsize: 30 },
    Presets.shades_classic,
  );
  bar.start(PROGRESS_STEPS, 0, { title });
  try {
    return await work(({ fraction }) => bar.update(Math.floor(fraction * PROGRESS_STEPS)));
  } finally {
    bar.stop();
  }
}
