import { splitCells, STANDARD_COLUMN_NAMES, type ColumnName, type Columns } from './columns';
import { lineSpan, type Line, type Span } from './span';
import { SEPARATORS } from './white-space';

/** The cell that CoNLL-U writes for "no value". */
export const UNSPECIFIED = '_';

/** What a row's ID makes it. `unknown` is an ID of none of the three legal shapes. */
export type RowKind = 'word' | 'multiword-token' | 'empty-node' | 'unknown';

/** A line of cells, exactly as written. A cell that the line or the file lacks reads as `_`. */
export interface Row extends Line {
  readonly kind: RowKind;
  readonly columns: Columns;
  readonly cells: readonly string[];
  /** Where each cell starts, if anything but single tabs separates them. */
  readonly irregularStarts: readonly number[] | undefined;
  /** False when tabs do not cut the line into the file's columns; the cells are then a best guess. */
  readonly hasAllColumns: boolean;
  /** True of nearly every row: it has ten cells, and none is empty or holds white space. */
  readonly isPlain: boolean;
  /** The sentence was read without its quotes, byte order mark or line break in a cell, so its positions are not fit for editing. */
  readonly isDisplaced?: boolean;
  readonly id: string;
  readonly form: string;
  readonly lemma: string;
  readonly upos: string;
  readonly xpos: string;
  readonly feats: string;
  /** `_` also where the cell only holds a placeholder. */
  readonly head: string;
  readonly deprel: string;
  readonly deps: string;
  readonly misc: string;
}

const ZERO = 48;
/** One match cuts a line and looks at its every character, in less time than `split` takes to cut it. */
const PLAIN_ROW = new RegExp(
  `^${STANDARD_COLUMN_NAMES.map(() => `([^\\s\\x85${SEPARATORS}]+)`).join('\\t')}$`,
);
const MULTIWORD_TOKEN_ID = /^[1-9]\d*-[1-9]\d*$/;
const EMPTY_NODE_ID = /^(?:0|[1-9]\d*)\.[1-9]\d*$/;

/** `position` stands in for the ID in a CoNLL-U Plus file that has no such column. */
export function readRow(text: string, line: number, columns: Columns, position: number): Row {
  const plain = PLAIN_ROW.exec(text);
  let cells = plain ? plain.slice(1) : splitCells(text, columns);
  let irregularStarts: number[] | undefined;
  const hasAllColumns = cells.length === columns.names.length;
  if (!hasAllColumns) {
    const pieces = cutAtSpacesToo(text, columns.names.length);
    if (pieces) {
      cells = pieces.map((piece) => piece[0]);
      irregularStarts = pieces.map((piece) => piece.index);
    }
  }
  const { index } = columns;
  const id = index.ID < 0 ? String(position) : cellAt(cells, index.ID);
  return {
    line,
    text,
    kind: kindOf(id),
    columns,
    cells,
    irregularStarts,
    hasAllColumns,
    isPlain: plain !== null,
    id,
    form: cellAt(cells, index.FORM),
    lemma: cellAt(cells, index.LEMMA),
    upos: cellAt(cells, index.UPOS),
    xpos: cellAt(cells, index.XPOS),
    feats: cellAt(cells, index.FEATS),
    head: cellAt(cells, index.HEAD),
    deprel: cellAt(cells, index.DEPREL),
    deps: cellAt(cells, index.DEPS),
    misc: cellAt(cells, index.MISC),
  };
}

/** The whole line stands in for a cell that is not there. */
export function cellSpan(row: Row, column: ColumnName): Span {
  return spanOfCell(row, row.columns.index[column]);
}

/** As `cellSpan`, by the cell's place in its line. */
export function spanOfCell(row: Row, index: number): Span {
  if (index < 0 || index >= row.cells.length) return lineSpan(row);
  let start = row.irregularStarts?.[index] ?? 0;
  if (!row.irregularStarts)
    for (let before = 0; before < index; before++) start += row.cells[before].length + 1;
  return { line: row.line, start, end: start + row.cells[index].length };
}

/** The number that a word's ID or a HEAD stands for, or −1 if it is not plain digits without a leading zero. */
export function wordNumber(cell: string): number {
  if (cell === '' || (cell.length > 1 && cell.charCodeAt(0) === ZERO)) return -1;
  let number = 0;
  for (let at = 0; at < cell.length; at++) {
    const digit = cell.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9) return -1;
    number = 10 * number + digit;
  }
  return number;
}

/** The first and last word that a multiword token covers. */
export function wordRange({ id }: Row): readonly [first: number, last: number] {
  const dash = id.indexOf('-');
  return [Number(id.slice(0, dash)), Number(id.slice(dash + 1))];
}

/** A relation without its subtype (`nmod:poss`) or SUD deep feature (`subj@pass`). */
export function baseRelation(deprel: string): string {
  const end = deprel.search(/[:@]/);
  return end < 0 ? deprel : deprel.slice(0, end);
}

function cellAt(cells: readonly string[], index: number): string {
  return index >= 0 && index < cells.length ? cells[index] : UNSPECIFIED;
}

function kindOf(id: string): RowKind {
  if (wordNumber(id) > 0) return 'word';
  if (MULTIWORD_TOKEN_ID.test(id)) return 'multiword-token';
  return EMPTY_NODE_ID.test(id) ? 'empty-node' : 'unknown';
}

/** The cells of a line typed with spaces for tabs or with a stray tab, if that yields just enough. */
function cutAtSpacesToo(text: string, count: number): RegExpExecArray[] | undefined {
  const pieces = [...text.matchAll(/[^ \t]+/g)];
  return pieces.length === count ? pieces : undefined;
}

/** An empty cell is an error, and says no more than an underscore. */
export function isFilled(cell: string): boolean {
  return cell !== UNSPECIFIED && cell !== '';
}
