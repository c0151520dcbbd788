/**
 * A block is one sentence's lines and the blank lines after them. Blocks are the unit of reading and of
 * editing: they are cut without reading the cells, and joined they give the text back exactly.
 */
import { otherSidesIn } from './conflicts';
import { splitAt } from './split';

const LINE_END = /\r\n|\n|\r/;
const NEXT_LINE_END = new RegExp(LINE_END, 'g');
const BLANK_LINE = /[^\S\r\n]*(?:[\r\n]|$)/y;
const WORD = /[1-9]\d*[\t.]/y;
const LATER_WORD = /(?:[2-9]|[1-9]\d+)[\t.]/y;
/** Word 1, a token that starts with it, or an empty node before it. */
const FIRST_ROW = /1[\t-]|0\.1\t/y;
const FIRST_TWO_ROWS = /(?:1-[^\r\n]*[\r\n]+)?1\t[^\r\n]*(?:\r\n|\n|\r)2[\t-]/y;
const ROW_UP_TO_FORM = /\d+\t *[\r\n]/y;
const REST_OF_ROW = / *\t/y;
const CLOSING_TAG = /<\/s>/y;
const OPENING_TAG = /<s[ >]/y;

/** Blank lines at the start of the text make a block of their own. */
export function splitBlocks(text: string): string[] {
  const ranges = text.includes('>>>>>>>') ? otherSidesIn(text).ranges : [];
  const blocks: string[] = [];
  let start = 0;
  let conflict = 0;
  for (const cut of sentenceStarts(text)) {
    // The other side of a merge conflict is not read, so no sentence starts in it.
    while (conflict < ranges.length && ranges[conflict][1] < cut) conflict++;
    if (conflict < ranges.length && ranges[conflict][0] < cut) continue;
    blocks.push(text.slice(start, cut));
    start = cut;
  }
  if (start < text.length) blocks.push(text.slice(start));
  return blocks;
}

/** After blank lines, and where one is missing: between a word and comments with a first row, words 1 and 2, or two `<s>` elements. */
function sentenceStarts(text: string): number[] {
  // Not `includes`, which V8 at times moves into the loop, where it would scan the text for every line.
  const hasReturns = /\r/.test(text);
  const starts: number[] = [];
  let followsBlank = false;
  // The last line that is no comment, and the line after it.
  let above = -1;
  let below = 0;
  let lastWritten = 0;
  for (let at = 0; at < text.length;) {
    const next = hasReturns ? afterAnyLineEnd(text, at) : text.indexOf('\n', at) + 1 || text.length;
    const first = text[at];
    const isBlank = (first <= ' ' || first > '~') && matchesAt(BLANK_LINE, text, at);
    if (followsBlank && !isBlank) {
      // The blank lines may be a token, inside its row.
      if (first > ' ' || !matchesAt(REST_OF_ROW, text, at) || !matchesAt(ROW_UP_TO_FORM, text, lastWritten))
        starts.push(at);
    } else if (first === '<' && matchesAt(OPENING_TAG, text, at) && matchesAt(CLOSING_TAG, text, lastWritten))
      starts.push(at);
    else if ((first === '1' || first === '0') && above >= 0 && lacksBlankLine(text, above, below, at))
      starts.push(below);
    if (first !== '#') {
      above = isBlank ? -1 : at;
      below = next;
    }
    if (!isBlank) lastWritten = at;
    followsBlank = isBlank;
    at = next;
  }
  return starts;
}

function lacksBlankLine(text: string, above: number, below: number, row: number): boolean {
  if (text[row + 1] > '.' || !matchesAt(FIRST_ROW, text, row)) return false;
  return below < row
    ? matchesAt(WORD, text, above)
    : matchesAt(LATER_WORD, text, above) && matchesAt(FIRST_TWO_ROWS, text, row);
}

function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

function afterAnyLineEnd(text: string, offset: number): number {
  return matchesAt(NEXT_LINE_END, text, offset) ? NEXT_LINE_END.lastIndex : text.length;
}

/** As an editor counts them: text that ends with a line end has an empty last line. */
export function splitLines(text: string): string[] {
  return text.includes('\r') ? text.split(LINE_END) : splitAt(text, '\n');
}

/** The kind of line end that new lines should have. */
export function lineEndOf(text: string): string {
  return LINE_END.exec(text)?.[0] ?? '\n';
}

export function countLineEnds(text: string): number {
  if (text.includes('\r')) return splitLines(text).length - 1;
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** Finds the offsets of positions. One beyond its line, or beyond the text, is clamped as LSP prescribes. */
export function offsetsIn(text: string): (line: number, character: number) => number {
  const starts = [0];
  const ends: number[] = [];
  for (const { 0: lineEnd, index } of text.matchAll(new RegExp(LINE_END, 'g'))) {
    ends.push(index);
    starts.push(index + lineEnd.length);
  }
  ends.push(text.length);
  return (line, character) =>
    line < starts.length ? Math.min(starts[line] + character, ends[line]) : text.length;
}
