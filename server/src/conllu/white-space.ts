/** White space as Unicode defines it, and UD's tools with it. JavaScript's `\s` and `trim` lack U+0085 and add U+FEFF. */

/** For a class of characters in a pattern: all white space but tabs and line ends. */
export const SPACES_IN_CELL = '\\v\\f \\x85\\xA0\\u1680\\u2000-\\u200A\\u2028\\u2029\\u202F\\u205F\\u3000';

const SPACE = /\p{White_Space}/u;

export function hasSpace(text: string): boolean {
  return SPACE.test(text);
}

export function isSpaceAt(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  return code === 32 || ((code < 32 || code > 126) && SPACE.test(text[index]));
}

/** At the ends of a cell and between the tokens of a text, the validator also takes U+001C to U+001F for white space. */
export const SEPARATORS = '\\x1C-\\x1F';

export function isGapAt(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  return (code >= 0x1c && code <= 0x20) || isSpaceAt(text, index);
}

export function trimGapAtEnd(text: string): string {
  let end = text.length;
  while (isGapAt(text, end - 1)) end--;
  return text.slice(0, end);
}

export function trimSpaceAtEnd(text: string): string {
  let end = text.length;
  while (isSpaceAt(text, end - 1)) end--;
  return text.slice(0, end);
}

export function trimSpace(text: string): string {
  let start = 0;
  while (isSpaceAt(text, start)) start++;
  return trimSpaceAtEnd(text.slice(start));
}

/** Some tokenisers make a token of white space. */
export function isAllSpace(text: string): boolean {
  return isSpaceAt(text, 0) && trimSpace(text) === '';
}
