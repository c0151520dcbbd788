import type { Position } from './span';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** How a file's text is stored: what its bytes show, and an editor hides. */
export interface Storage {
  readonly encoding: Encoding;
  readonly hasByteOrderMark: boolean;
  /** The first bytes that are no character in the encoding. They are read as U+FFFD. */
  readonly undecodable?: Position;
  readonly firstCarriageReturn?: Position;
}
