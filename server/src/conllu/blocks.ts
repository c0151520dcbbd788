/**
 * A block is one sentence's lines and the blank lines after them. Blocks are the unit of reading and of
 * editing: they are cut without looking at any cell, and joined they give the text back exactly.
 */

const LINE_END = /\r\n|\n|\r/;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

/** Blank lines at the start of the text make a block of their own. */
export function splitBlocks(text: string): string[] {
  // A line end, one or more blank lines, and then a line that is not blank.
  const boundary = /(?:^|\r\n|\n|\r(?!\n))(?=[^\S\r\n]*[\r\n])/g;
  const visible = /\S/g;
  const blocks: string[] = [];
  let start = 0;
  while (boundary.test(text)) {
    visible.lastIndex = boundary.lastIndex;
    if (!visible.test(text)) break;
    let end = visible.lastIndex - 1;
    while (!isLineEnd(text.charCodeAt(end - 1))) end--;
    blocks.push(text.slice(start, end));
    start = end;
    boundary.lastIndex = visible.lastIndex;
  }
  if (start < text.length) blocks.push(text.slice(start));
  return blocks;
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
