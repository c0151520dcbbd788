/** The values that a treebank uses again and again, and that can be renamed: lemmas, tags, features and relations. */
import type { ColumnName } from '../conllu/columns';
import { cellSpan, UNSPECIFIED, type Row } from '../conllu/row';
import type { Span } from '../conllu/span';
import { refuseRelation } from './arcs';
import type { Refusal } from './result';

export type AnnotationTerm =
  | { readonly kind: 'lemma' | 'upos' | 'xpos' | 'relation'; readonly value: string }
  | { readonly kind: 'feature'; readonly name: string; readonly value: string };

export interface Piece extends Span {
  readonly text: string;
}

const WHOLE_CELLS = { lemma: 'LEMMA', upos: 'UPOS', xpos: 'XPOS', relation: 'DEPREL' } as const;

export interface CellPiece extends Piece {
  /** The name of the cell's column, which is empty for a cell too many. */
  readonly column: string;
}

export function cellsOf({ line, cells, columns, irregularStarts }: Row): CellPiece[] {
  let next = 0;
  return cells.map((text, index) => {
    const start = irregularStarts?.[index] ?? next;
    next = start + text.length + 1;
    return { line, start, end: next - 1, text, column: columns.names.at(index) ?? '' };
  });
}

/** The cell that holds this character, or that ends just before it. */
export function cellPieceAt(row: Row, character: number): CellPiece {
  return pieceAt(cellsOf(row), character);
}

/** The parts of a piece between its separators, the empty ones too. */
export function cut({ line, start, text }: Piece, separator: string): Piece[] {
  let next = start;
  return text.split(separator).map((part) => {
    const piece = { line, start: next, end: next + part.length, text: part };
    next = piece.end + separator.length;
    return piece;
  });
}

/** The piece's text from `offset` on. */
export function rest(piece: Piece, offset: number): Piece {
  return { ...piece, start: piece.start + offset, text: piece.text.slice(offset) };
}

export function pieceAt<Part extends Span>(pieces: readonly Part[], character: number): Part {
  return pieces.findLast(({ start }) => start <= character) ?? pieces[0];
}

/** In a list, the term of the item at this character, wherever in the item that is. */
export function termAt(row: Row, character: number): { term: AnnotationTerm; span: Span } | undefined {
  const cell = cellPieceAt(row, character);
  if (cell.text === UNSPECIFIED) return undefined;
  const found = (term: AnnotationTerm, span: Span): { term: AnnotationTerm; span: Span } | undefined =>
    term.value === '' ? undefined : { term, span };
  const item = pieceAt(cut(cell, '|'), character);
  if (cell.column === 'FEATS') {
    const value = pieceAt(valuesOf(item), character);
    return found({ kind: 'feature', name: nameOf(item), value: value.text }, value);
  }
  if (cell.column === 'DEPS')
    return found({ kind: 'relation', value: relationOf(item).text }, relationOf(item));
  const kinds = Object.keys(WHOLE_CELLS) as (keyof typeof WHOLE_CELLS)[];
  const kind = kinds.find((candidate) => WHOLE_CELLS[candidate] === cell.column);
  return kind && found({ kind, value: cell.text }, cell);
}

/**
 * A relation also occurs in DEPS, alone or as the start of the word's own relation with a case marker (`obl:at`).
 * Rows whose cells may have shifted are passed over.
 */
export function occurrencesOf(term: AnnotationTerm, row: Row): Span[] {
  if (!row.hasAllColumns) return [];
  const matches = ({ text }: Piece): boolean => text === term.value;
  if (term.kind === 'feature') {
    const items = cellsIn(row, 'FEATS').flatMap((cell) => cut(cell, '|'));
    return items
      .flatMap((item) => (nameOf(item) === term.name ? valuesOf(item).filter(matches) : []))
      .map(spanOf);
  }
  const cells = cellsIn(row, WHOLE_CELLS[term.kind]).filter(matches);
  if (term.kind !== 'relation') return cells.map(spanOf);
  const enhanced = cellsIn(row, 'DEPS')
    .flatMap((cell) => cut(cell, '|').map(relationOf))
    .filter(
      (relation) => matches(relation) || (cells.length > 0 && relation.text.startsWith(`${term.value}:`)),
    );
  return [...cells, ...enhanced].map(({ line, start }) => ({ line, start, end: start + term.value.length }));
}

/** Refuses a new value that would break the term's cell. */
export function refuseValue({ kind }: AnnotationTerm, value: string): Refusal | undefined {
  if (kind === 'relation') return refuseRelation(value);
  if (kind === 'feature' && !/^[^\s|=]+$/.test(value)) {
    return { refusal: 'A feature’s value cannot be empty, or hold a space, a “|” or a “=”.' };
  }
  if (kind === 'lemma') {
    return /^[^\t\r\n]+$/.test(value) ? undefined : { refusal: 'A lemma cannot be empty, or hold a tab.' };
  }
  return /^\S+$/.test(value) ? undefined : { refusal: 'A tag cannot be empty, or hold a space.' };
}

/** The row's cell in this column, as a list that is empty if the row has no such cell. */
export function cellsIn(row: Row, column: ColumnName): Piece[] {
  const index = row.columns.index[column];
  return index >= 0 && index < row.cells.length ? [{ ...cellSpan(row, column), text: row.cells[index] }] : [];
}

/** The relation in an item of DEPS: `nsubj` in `2:nsubj`. */
export function relationOf(item: Piece): Piece {
  return rest(item, item.text.indexOf(':') + 1 || item.text.length);
}

/** A feature's name, which is empty for a feature with no `=`, as CoNLL-X has them. */
function nameOf({ text }: Piece): string {
  return text.slice(0, Math.max(text.indexOf('='), 0));
}

function valuesOf(item: Piece): Piece[] {
  return cut(rest(item, item.text.indexOf('=') + 1), ',');
}

function spanOf({ line, start, end }: Span): Span {
  return { line, start, end };
}
