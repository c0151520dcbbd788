/** Characters on one line. All three numbers count from 0; `line` is relative to the sentence's block. */
export interface Span {
  readonly line: number;
  /** In UTF-16 code units. */
  readonly start: number;
  /** Exclusive. */
  readonly end: number;
}

/** As in LSP, from 0 and in UTF-16 code units. In a `TextEdit`, `line` is relative to the sentence's block. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

/** One line of a block, without its line end. */
export interface Line {
  readonly line: number;
  readonly text: string;
}

export function lineSpan({ line, text }: Line): Span {
  return { line, start: 0, end: text.length };
}
