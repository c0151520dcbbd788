import { splitLines } from './blocks';
import type { Columns } from './columns';
import { MAX_LINE_CHARACTERS, MAX_SENTENCE_LINES } from './limits';
import { restoreLines, type Artifact, type Restoration } from './artifacts';
import { hasPlaceholderHeads } from './placeholders';
import { readRow, UNSPECIFIED, wordNumber, type Row } from './row';
import type { Line } from './span';

/** One block, read. But for artifacts, each line is in exactly one of `comments`, `rows`, `strays` and `blanks`. */
export interface Sentence {
  /** The block as written, line ends included. */
  readonly text: string;
  /** How many lines further down the next block starts. */
  readonly lineEnds: number;
  readonly comments: readonly Line[];
  readonly rows: readonly Row[];
  /** The rows that are words, and those with an illegal ID, which are most often words half typed. */
  readonly words: readonly Row[];
  /** Lines that are neither comments nor cells, such as pasted prose. */
  readonly strays: readonly Line[];
  readonly blanks: readonly Line[];
  /** Set if the block is past a limit. It is then not read, and the lists are empty. */
  readonly excess?: Excess;
  /** What a spreadsheet, a merge or a corpus tool did to the block. The lists hold its lines as they were before. */
  readonly artifacts?: readonly Artifact[];
}

export interface Excess {
  /** The lines of the sentence, or the characters of one line. */
  readonly what: 'lines' | 'characters';
  readonly line: number;
  readonly size: number;
}

export const BYTE_ORDER_MARK = '\uFEFF';
const [HASH, ZERO, NINE] = Array.from('#09', (character) => character.charCodeAt(0));

/** Never throws and never repairs: whatever is wrong stays visible in the result, for the checks to name. */
export function readSentence(block: string, columns: Columns): Sentence {
  const lines = splitLines(block);
  const lineEnds = lines.length - 1;
  if (lines[lineEnds] === '') lines.pop();
  const excess = excessOf(block, lines);
  if (excess) return { ...readLines(block, lineEnds, [], columns), excess };
  const sentence = readLines(block, lineEnds, lines, columns);
  const restoration = looksOrdinary(sentence) ? undefined : restoreLines(lines, columns);
  if (!restoration) return sentence;
  const { artifacts } = restoration;
  const isDisplaced = artifacts.some(
    ({ kind, text }) =>
      kind === 'quotes' ||
      kind === 'broken-row' ||
      (kind === 'byte-order-mark' && /^.(?:\d|#\s*text)/.test(text)),
  );
  const restored = readLines(block, lineEnds, restoration.lines, columns);
  if (isDisplaced) for (const row of restored.rows) Object.assign(row, { isDisplaced: true });
  return { ...restored, artifacts };
}

function readLines(block: string, lineEnds: number, lines: Restoration['lines'], columns: Columns): Sentence {
  const comments: Line[] = [];
  const rows: Row[] = [];
  const words: Row[] = [];
  const strays: Line[] = [];
  const blanks: Line[] = [];
  for (let line = 0; line < lines.length; line++) {
    const text = lines[line];
    if (text === undefined) continue;
    const first = text === '' ? 0 : text.charCodeAt(0);
    const isNumbered = first >= ZERO && first <= NINE;
    if (first === HASH) comments.push({ line, text });
    else if (!isNumbered && text.trim() === '') blanks.push({ line, text });
    else if (!isNumbered && !text.includes('\t')) strays.push({ line, text });
    else {
      const row = readRow(text, line, columns, words.length + 1);
      if (row.kind === 'unknown' && isProse(row, words.length + 1)) {
        strays.push({ line, text });
        continue;
      }
      rows.push(row);
      if (row.kind === 'word' || row.kind === 'unknown') words.push(row);
    }
  }
  if (hasPlaceholderHeads(words)) for (const word of words) Object.assign(word, { head: UNSPECIFIED });
  return { text: block, lineEnds, comments, rows, words, strays, blanks };
}

/** Such as `2nd reading`, or a note with a tab in it. It has few cells, and does not start like the next word's line. */
function isProse({ text, cells, columns }: Row, position: number): boolean {
  const startsLikeRow =
    /^\s*[\d.,–-]+(?:\t|$)/.test(text) || wordNumber(/^\d+(?= )/.exec(text)?.[0] ?? '') === position;
  return 2 * cells.length < columns.names.length && !startsLikeRow && !mayBeRow(text);
}

/** Whether a line that was not read as a row may be one all the same, so that the sentence lacks a word. */
export function mayBeRow(text: string): boolean {
  return /\s_\s/.test(text);
}

/** Far cheaper than looking for each artifact, and true of nearly every sentence. */
function looksOrdinary({ text, comments, words, strays, blanks }: Sentence): boolean {
  return (
    strays.length === 0 &&
    blanks.every((blank) => blank.text === '') &&
    words.every(({ kind }) => kind === 'word') &&
    !comments.some((comment) => comment.text.endsWith('\t')) &&
    !(text.includes('"') && /\t"[^\t\r\n]+"/.test(text)) &&
    !text.startsWith(BYTE_ORDER_MARK)
  );
}

/** A `# key = value` comment. */
export interface MetadataComment extends Line {
  readonly key: string;
  readonly value: string;
}

export function metadataComments({ comments }: Pick<Sentence, 'comments'>): MetadataComment[] {
  return comments.flatMap(({ line, text }) => {
    const equals = text.indexOf('=');
    if (equals <= 1) return [];
    return { line, text, key: text.slice(1, equals).trim(), value: text.slice(equals + 1).trim() };
  });
}

/** The first with this key. */
export function findComment(sentence: Pick<Sentence, 'comments'>, key: string): MetadataComment | undefined {
  return metadataComments(sentence).find((comment) => comment.key === key);
}

export function metadata(sentence: Pick<Sentence, 'comments'>, key: string): string | undefined {
  return findComment(sentence, key)?.value;
}

function excessOf(block: string, lines: readonly string[]): Excess | undefined {
  if (lines.length > MAX_SENTENCE_LINES) {
    const size = lines.findLastIndex((text) => text.trim() !== '') + 1;
    if (size > MAX_SENTENCE_LINES) return { what: 'lines', line: 0, size };
  }
  if (block.length <= MAX_LINE_CHARACTERS) return undefined;
  const line = lines.findIndex((text) => text.length > MAX_LINE_CHARACTERS);
  return line < 0 ? undefined : { what: 'characters', line, size: lines[line].length };
}
