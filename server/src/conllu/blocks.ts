/**
 * A block is one sentence's lines and the blank lines after them. Blocks are the unit of reading and of
 * editing: they are cut without reading the cells, and joined they give the text back exactly.
 */
import { otherSidesIn } from './conflicts';

const LINE_END = /\r\n|\n|\r/;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

/** The first row of a sentence: word 1, a token that starts with it, or an empty node before it. */
const FIRST_ROW = /[\r\n](?:1[\t-]|0\.1\t)/g;
const LATER_WORD = /(?:[2-9]|[1-9]\d+)[\t.]/y;
const FIRST_TWO_ROWS = /(?:1-[^\r\n]*[\r\n]+)?1\t[^\r\n]*(?:\r\n|\n|\r)2[\t-]/y;
const WORD = /[1-9]\d*[\t.]/y;

/** Blank lines at the start of the text make a block of their own. */
export function splitBlocks(text: string): string[] {
  const { ranges } = otherSidesIn(text);
  const blocks: string[] = [];
  let start = 0;
  let conflict = 0;
  for (const cut of [...cutsAtBlankLines(text), ...cutsWithoutBlankLines(text)].sort((a, b) => a - b)) {
    // The other side of a merge conflict is not read, so no sentence starts in it.
    while (conflict < ranges.length && ranges[conflict][1] < cut) conflict++;
    if (conflict < ranges.length && ranges[conflict][0] < cut) continue;
    blocks.push(text.slice(start, cut));
    start = cut;
  }
  if (start < text.length) blocks.push(text.slice(start));
  return blocks;
}

function cutsAtBlankLines(text: string): number[] {
  // A line end, one or more blank lines, and then a line that is not blank.
  const boundary = /(?:^|\r\n|\n|\r(?!\n))(?=[^\S\r\n]*[\r\n])/g;
  const visible = /\S/g;
  const cuts: number[] = [];
  while (boundary.test(text)) {
    visible.lastIndex = boundary.lastIndex;
    if (!visible.test(text)) break;
    cuts.push(startOfLine(text, visible.lastIndex - 1));
    boundary.lastIndex = visible.lastIndex;
  }
  return cuts;
}

/** Where a word is followed by comments and a first row, or a later word by words 1 and 2. */
function cutsWithoutBlankLines(text: string): number[] {
  const matchesAt = (pattern: RegExp, at: number): boolean => {
    pattern.lastIndex = at;
    return pattern.test(text);
  };
  const cuts: number[] = [];
  for (const { index } of text.matchAll(FIRST_ROW)) {
    const row = index + 1;
    let cut = row;
    let above = startOfLineAbove(text, cut);
    while (above >= 0 && text[above] === '#') [cut, above] = [above, startOfLineAbove(text, above)];
    if (above < 0) continue;
    if (cut < row ? matchesAt(WORD, above) : matchesAt(LATER_WORD, above) && matchesAt(FIRST_TWO_ROWS, row))
      cuts.push(cut);
  }
  return cuts;
}

function startOfLine(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && !isLineEnd(text.charCodeAt(start - 1))) start--;
  return start;
}

/** −1 above the first line. */
function startOfLineAbove(text: string, lineStart: number): number {
  if (lineStart === 0) return -1;
  return startOfLine(text, lineStart - (text.endsWith('\r\n', lineStart) ? 2 : 1));
}

/** As an editor counts them: text that ends with a line end has an empty last line. */
export function splitLines(text: string): string[] {
  return text.includes('\r') ? text.split(LINE_END) : text.split('\n');
}

export function countLineEnds(text: string): number {
  if (text.includes('\r')) return splitLines(text).length - 1;
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** The offset of a position. One beyond its line, or beyond the text, is clamped as LSP prescribes. */
export function offsetAt(text: string, line: number, character: number): number {
  const lineEnds = new RegExp(LINE_END, 'g');
  let lineStart = 0;
  for (let passed = 0; passed < line; passed++) {
    if (!lineEnds.test(text)) return text.length;
    lineStart = lineEnds.lastIndex;
  }
  return Math.min(lineStart + character, lineEnds.exec(text)?.index ?? text.length);
}

function isLineEnd(code: number): boolean {
  return code === LINE_FEED || code === CARRIAGE_RETURN;
}
