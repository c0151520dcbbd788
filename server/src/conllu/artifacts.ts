/** What other programs do to a treebank, undone as it is read, so that its sentences stay what they were. */
import { splitLines } from './blocks';
import type { Columns } from './columns';
import { conflictMarkerOf } from './conflicts';
import type { Line } from './span';

export type ArtifactKind =
  | 'byte-order-mark'
  | 'header-row'
  | 'quotes'
  | 'padding'
  | 'tabbed-blank'
  | 'conflict-marker'
  | 'markup'
  | 'broken-row';

/** A line as it is written, which was read as something else or not at all. */
export interface Artifact extends Line {
  readonly kind: ArtifactKind;
}

export interface Restoration {
  /** Each line as it should be, or nothing for one that is no part of the sentence. */
  readonly lines: readonly (string | undefined)[];
  readonly artifacts: readonly Artifact[];
}

const HEADER_ROW = /^"?ID"?\t"?(?:FORM|WORD|TOKEN)/i;
/** Such as `<s id="1">`, as corpus tools put it round sentences. */
const TAG = /^ *<\/?[a-z][\w:.-]*(?: [^\t]*)?\/?> *$/i;
const LINE_BREAK_SIGN = '⏎';
/** A token of line ends stands in FORM and in LEMMA, and each is a few lines at most. */
const MAX_LINES_OF_ROW = 20;
const QUOTED = /^"(?:[^"]|"")*"$/;

export function restoreLines(written: readonly string[], columns: Columns): Restoration | undefined {
  const lines: (string | undefined)[] = [...written];
  const artifacts: Artifact[] = [];
  const restore = (kind: ArtifactKind, change: (text: string, line: number) => string | undefined): void => {
    lines.forEach((text, line) => {
      if (text === undefined) return;
      lines[line] = change(text, line);
      if (lines[line] !== text) artifacts.push({ kind, line, text: written[line] });
    });
  };
  restore('byte-order-mark', (text) => text.replace(/^\uFEFF+(?=.)/, ''));
  setAsideConflicts(lines, artifacts);
  joinBrokenRows(lines, artifacts, columns);
  restore('markup', (text) => (TAG.test(text) ? undefined : text));
  restore('header-row', (text, line) => (line === 0 && HEADER_ROW.test(text) ? undefined : text));
  const isPadded = lines.some((text) => text && /^\t+$|^"?#\s*(?:sent_id|text)\s*=.*\t\t$/.test(text));
  if (isPadded) {
    restore('tabbed-blank', (text) => text.replace(/^\t+$/, ''));
    restore('padding', (text) => withoutPadding(text, columns));
  }
  if (
    hasQuotedCells(
      lines.filter((text) => text !== undefined),
      columns,
      isPadded,
    )
  ) {
    restore('quotes', (text) => text.split('\t').map(unquoted).join('\t'));
  }
  return artifacts.length > 0 ? { lines, artifacts } : undefined;
}

/** Our side of a merge conflict is read, and theirs is not. */
function setAsideConflicts(lines: (string | undefined)[], artifacts: Artifact[]): void {
  let theirs: number | undefined;
  lines.forEach((text = '', line) => {
    const marker = conflictMarkerOf(text);
    if (!marker) return;
    artifacts.push({ kind: 'conflict-marker', line, text });
    lines.fill(undefined, marker === 'end' ? (theirs ?? line) : line, line + 1);
    theirs = marker === 'theirs' ? (theirs ?? line) : undefined;
  });
}

/** A tokeniser that makes a token of a line end writes one row on several lines. */
function joinBrokenRows(lines: (string | undefined)[], artifacts: Artifact[], { names }: Columns): void {
  const countCells = (text: string): number => text.split('\t').length;
  lines.forEach((text, first) => {
    if (text === undefined || !/^\d+\t/.test(text)) return;
    const pieces = [text];
    while (pieces.length < MAX_LINES_OF_ROW && countCells(pieces.join('')) < names.length) {
      const next = lines.at(first + pieces.length);
      if (next === undefined || /^[#\d]/.test(next)) return;
      pieces.push(next);
    }
    const isJoined = pieces.length > 1 && countCells(pieces.join('')) === names.length;
    if (!isJoined || pieces[pieces.length - 1].trim() === '') return;
    pieces.forEach((piece, index) =>
      artifacts.push({ kind: 'broken-row', line: first + index, text: piece }),
    );
    lines.fill(undefined, first, first + pieces.length);
    lines[first] = pieces.join(LINE_BREAK_SIGN);
  });
}

/** A spreadsheet makes every line as long as the longest. */
function withoutPadding(text: string, columns: Columns): string {
  const cells = text.split('\t');
  const needed = /^"?#/.test(text) ? 1 : columns.names.length;
  return cells.slice(0, Math.max(needed, cells.findLastIndex((cell) => cell !== '') + 1)).join('\t');
}

/** `"so"` may be a form. A quoted comment or ID is not, and nor is `""""` or `","` unless the text has it so.
 * A lemma or a tag may be anything, and is a sign only in a sentence that has been padded too. */
function hasQuotedCells(lines: readonly string[], { index }: Columns, isPadded: boolean): boolean {
  const comments = lines.filter((text) => text.startsWith('#'));
  const isQuotedWithCause = (cell: string, column: number): boolean =>
    (isPadded || column === index.FORM || cell.includes('=')) &&
    QUOTED.test(cell) &&
    /[",]/.test(cell.slice(1, -1)) &&
    !comments.some((comment) => comment.includes(cell));
  return lines.some(
    (text) =>
      text.includes('"') &&
      !text.startsWith('#') &&
      (/^"#.*"$|^"[\d.-]+"\t|\t"_"\t.*"_"/.test(text) || text.split('\t').some(isQuotedWithCause)),
  );
}

function unquoted(cell: string): string {
  return QUOTED.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}

/** The block as it is read, if `undoes` agrees to all that was done to it. Line ends stay as they are. */
export function restoreBlock(
  block: string,
  columns: Columns,
  undoes: (kind: ArtifactKind) => boolean,
): string {
  const restoration = restoreLines(splitLines(block), columns);
  if (!restoration?.artifacts.every(({ kind }) => undoes(kind))) return block;
  const lineEnds = block.match(/\r\n|\n|\r/g) ?? [];
  return restoration.lines
    .map((text, line) => (text === undefined ? '' : text + (lineEnds.at(line) ?? '')))
    .join('');
}
