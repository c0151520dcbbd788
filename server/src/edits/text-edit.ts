import { offsetsIn } from '../conllu/blocks';
import type { ColumnName } from '../conllu/columns';
import { cellSpan, type Row } from '../conllu/row';
import type { Position, Span } from '../conllu/span';

/** As in LSP: the edits of one change all refer to the text before it, and do not overlap. */
export interface TextEdit {
  readonly start: Position;
  readonly end: Position;
  readonly text: string;
}

export function replaceSpan({ line, start, end }: Span, text: string): TextEdit {
  return { start: { line, character: start }, end: { line, character: end }, text };
}

/** Replaces a cell, unless it has that value already or the row has no such cell. */
export function replaceCell(row: Row, column: ColumnName, value: string): TextEdit[] {
  const index = row.columns.index[column];
  if (index < 0 || index >= row.cells.length || row.cells[index] === value) return [];
  return [replaceSpan(cellSpan(row, column), value)];
}

/** The same edit, so many lines further down. */
export function moveEdit({ start, end, text }: TextEdit, lines: number): TextEdit {
  return { start: { ...start, line: start.line + lines }, end: { ...end, line: end.line + lines }, text };
}

/** The text after these edits. Insertions at one place keep their order. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  const offsetAt = offsetsIn(text);
  const offsetOf = ({ line, character }: Position): number => offsetAt(line, character);
  const placed = edits.map((edit) => ({
    from: offsetOf(edit.start),
    to: offsetOf(edit.end),
    text: edit.text,
  }));
  let result = '';
  let copied = 0;
  for (const edit of placed.sort((a, b) => a.from - b.from)) {
    result += text.slice(copied, edit.from) + edit.text;
    copied = edit.to;
  }
  return result + text.slice(copied);
}

/** The lines that these edits change or insert before. */
export function linesOf(edits: readonly TextEdit[]): number[] {
  return edits.flatMap(({ start, end }) => {
    const last = end.character === 0 ? Math.max(end.line - 1, start.line) : end.line;
    return Array.from({ length: last - start.line + 1 }, (_, index) => start.line + index);
  });
}

/** Edits of one sentence that are made together or not at all. */
export interface LabelledEdits {
  readonly label: string;
  readonly edits: readonly TextEdit[];
}

/** Whether any of these can be made without the others: each changes lines of its own, and adds or removes none. */
export function areIndependent(changes: readonly Pick<LabelledEdits, 'edits'>[]): boolean {
  const lines = changes.flatMap(({ edits }) => [...new Set(linesOf(edits))]);
  const keepsLines = ({ start, end, text }: TextEdit): boolean =>
    start.line === end.line && !/[\r\n]/.test(text);
  return new Set(lines).size === lines.length && changes.every(({ edits }) => edits.every(keepsLines));
}
