/** A place in a file. Both numbers count from 0. */
export interface FilePosition {
  readonly line: number;
  readonly character: number;
}

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** How a file's text is stored: what its bytes show, and an editor hides. */
export interface Storage {
  readonly encoding: Encoding;
  readonly hasByteOrderMark: boolean;
  /** The first bytes that are no character in the encoding. They are read as U+FFFD. */
  readonly undecodable?: FilePosition;
  readonly firstCarriageReturn?: FilePosition;
}
