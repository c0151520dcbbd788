import { STANDARD_COLUMN_NAMES } from '../../server/src/conllu/columns';

/** Without the marks that isolate a form's direction. */
export const visible = (text: string) => text.replace(/[\u2066-\u2069]/g, '');

/** The line and character at which a cell starts, in the first line that has `part`. */
export function cellOf(document, part: string, column: string) {
  const line = document.lineOf(part);
  const before = document.text.split('\n')[line].split('\t').slice(0, STANDARD_COLUMN_NAMES.indexOf(column));
  return [line, before.join('').length + before.length];
}

export const columnOf = (text: string, column: string) =>
  text.match(/^\d.*/gm).map((row) => row.split('\t')[STANDARD_COLUMN_NAMES.indexOf(column)]);

export const textAt = (text: string, { start, end }) =>
  text.split('\n')[start.line].slice(start.character, end.character);
