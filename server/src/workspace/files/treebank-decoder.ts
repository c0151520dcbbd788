/** Turns a file's bytes into text with `TextDecoder`, and notes for the checks how the text was stored. */
import { countLineEnds, splitLines } from '../../conllu/blocks';
import type { Position } from '../../conllu/span';
import type { Encoding, Storage } from '../../conllu/storage';
import { UserError } from '../user-error';

const REPLACEMENT_CHARACTER = '\uFFFD';
/** Archives, spreadsheets and UTF-32 have zeros from the start, where a text has at most a stray one. */
const BINARY_START = /^(?:[^\0]{0,340}\0){3}/;

export class TreebankDecoder {
  /** Complete once all the text has gone through `locateFaults`. */
  readonly storage: { -readonly [Key in keyof Storage]: Storage[Key] } = {
    encoding: 'utf-8',
    hasByteOrderMark: false,
  };
  /** Starts as a fatal one, which tells invalid bytes from a replacement character that the file really has. */
  #decoder = new TextDecoder();
  #previousPiece: Uint8Array | undefined;
  #line = 0;

  constructor(private readonly path: string) {}

  /** The text of the file's next piece, without the byte order mark. Refuses a file that is no text. */
  decode(piece: Uint8Array, isLast: boolean): string {
    const previous = this.#previousPiece;
    this.#previousPiece = piece;
    if (!previous) {
      Object.assign(this.storage, encodingOf(piece));
      this.#decoder = new TextDecoder(this.storage.encoding, { fatal: true });
    }
    let text: string;
    try {
      text = this.#decoder.decode(piece, { stream: !isLast });
    } catch {
      this.#decoder = new TextDecoder(this.storage.encoding);
      // The previous piece may end with the start of a character.
      this.#decoder.decode(previous, { stream: true });
      text = this.#decoder.decode(piece, { stream: !isLast });
    }
    if (previous || !BINARY_START.test(text)) return text;
    throw new UserError(
      `Cannot read ${this.path}: it is not UTF-8 or UTF-16 text. Unpack it, or save it as UTF-8.`,
    );
  }

  /** Takes the decoded text again, in whole lines and in order, to find its first CR and its first invalid bytes. */
  locateFaults(lines: string): void {
    this.storage.firstCarriageReturn ??= this.#positionOf('\r', lines);
    if (!this.#decoder.fatal) this.storage.undecodable ??= this.#positionOf(REPLACEMENT_CHARACTER, lines);
    this.#line += countLineEnds(lines);
  }

  #positionOf(character: string, lines: string): Position | undefined {
    const offset = lines.indexOf(character);
    if (offset < 0) return undefined;
    const before = splitLines(lines.slice(0, offset));
    return { line: this.#line + before.length - 1, character: before[before.length - 1].length };
  }
}

/** A treebank starts with a byte order mark, or with an ASCII character, of which UTF-16 has one half zero. */
function encodingOf(start: Uint8Array): { encoding: Encoding; hasByteOrderMark: boolean } {
  const hex = Buffer.from(start.subarray(0, 3)).toString('hex');
  const encoding = /^(?:fffe|..00)/.test(hex) ? 'utf-16le' : /^(?:feff|00)/.test(hex) ? 'utf-16be' : 'utf-8';
  return { encoding, hasByteOrderMark: /^(?:efbbbf|fffe|feff)/.test(hex) };
}
