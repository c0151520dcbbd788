/**
 * All that the command prints. Results go to stdout or to the file of `--out`; progress and warnings go to stderr.
 * Control characters are escaped here, so that no form or file name can give orders to a terminal.
 */
import { Presets, SingleBar } from 'cli-progress';
import Table from 'cli-table3';
import { fstatSync, writeFileSync } from 'node:fs';
import type { TrainingProgress } from '../learning/training';
import { withDiskErrors } from '../workspace/files/disk';

export const COULD_NOT_RUN = 2;
const STDOUT = 1;
/** Every control character but the tab and the line ends LF and CRLF. */
const CONTROL_CHARACTER = /(?![\t\n]|\r\n)\p{Cc}/gu;

let captured: Buffer[] | undefined;

/** From now on, results are added to the list that is returned, and not printed. */
export function captureOutput(): readonly Buffer[] {
  return (captured = []);
}

export function print(text: string): void {
  write(`${escapeControls(text)}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

/** Prints CoNLL-U, HTML or SVG. A file or a pipe gets it unchanged, and only a terminal gets it escaped. */
export function printDocument(text: string): void {
  write(!captured && process.stdout.isTTY ? escapeControls(text) : text);
}

export function warn(text: string): void {
  process.stderr.write(`${escapeControls(text)}\n`);
}

/** Says in one line what could not be done, and makes the exit status 2, whatever else the command finds. */
export function reportFailure(message: string): void {
  warn(`stemma: ${message.trim().replace(/\s*\n\s*/g, ' ')}`);
  process.exitCode = COULD_NOT_RUN;
}

/** Writes control characters as JSON's escapes, such as `\u001b`, so that a JSON text keeps its value. */
function escapeControls(text: string): string {
  return text.replace(
    CONTROL_CHARACTER,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function write(text: string): void {
  if (captured) captured.push(Buffer.from(text));
  // On a file, Node's stdout takes a short write to a full disk for a whole one.
  else if (fstatSync(STDOUT).isFile())
    withDiskErrors('write', 'the output', () => writeFileSync(STDOUT, text));
  else process.stdout.write(text);
}

/** Prints aligned columns with no borders: text in the first, and figures in the others. */
export function printTable(rows: readonly (readonly string[])[]): void {
  const edges = ['top', 'bottom', 'left', 'right', 'mid'].flatMap((edge) =>
    ['', '-mid', '-left', '-right'].map((part) => [edge + part, ''] as const),
  );
  const table = new Table({
    chars: { ...Object.fromEntries(edges), middle: '  ' },
    style: { 'padding-left': 0, 'padding-right': 0, border: [], head: [] },
    colAligns: rows.at(0)?.map((_, column) => (column === 0 ? 'left' : 'right')),
  });
  for (const row of rows) table.push(row.map(escapeControls));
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
