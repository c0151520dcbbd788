/** From a treebank's bytes to its blocks, a piece at a time, so that no file need fit in memory. */
import { isUtf8 } from 'node:buffer';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { countLineEnds, splitBlocks, splitLines } from '../../conllu/blocks';
import { otherSidesIn } from '../../conllu/conflicts';
import { detectDialect, type BlockSource, type ConlluFile } from '../../conllu/file';
import { SCHEME_SAMPLE_BLOCKS, type Scheme } from '../../conllu/scheme';
import { BYTE_ORDER_MARK } from '../../conllu/sentence';
import type { Encoding, FilePosition, Storage } from '../../conllu/storage';
import { UserError } from '../user-error';
import { onDisk } from './disk';
import { findProjectSettings } from './project-settings';
import { STANDARD_INPUT } from './treebank-paths';

/** The largest files that UD has released have less than half of this. */
export const MAX_FILE_BYTES = 2 ** 30;
/** Far past the limit on sentences, and short of the longest string that JavaScript can hold. */
const MAX_BLOCK_CHARACTERS = 2 ** 26;
/** Small pieces die young, and those without wide characters are stored at one byte a character. */
const PIECE_BYTES = 2 ** 15;
const REPLACEMENT_CHARACTER = '\uFFFD';

export interface TreebankFile extends ConlluFile {
  readonly storage: Storage;
}

export interface TreebankStream extends BlockSource {
  /** Complete once `blocks`, which can be gone through once, has ended. */
  readonly storage: Storage;
}

export interface ReadingOptions {
  /** Otherwise that of `.stemma.json`, or else the detected one. */
  readonly scheme?: Scheme;
  /** Otherwise bytes that are not UTF-8 are refused, since the words would be misread. */
  readonly allowsUndecodable?: boolean;
}

/** `-` is standard input. */
export function readTreebankFile(path: string, options?: ReadingOptions): TreebankFile {
  const { dialect, blocks, storage } = streamTreebankFile(path, options);
  return { dialect, blocks: [...blocks], storage, hasByteOrderMark: storage.hasByteOrderMark };
}

/** As `readTreebankFile`, in constant memory. */
export function streamTreebankFile(path: string, options: ReadingOptions = {}): TreebankStream {
  const scheme = options.scheme ?? findProjectSettings(path)?.scheme;
  const storage = plainStorage();
  const rest = blocksOf(decode(piecesOf(path), storage, path), path);
  const sample: string[] = [];
  while (sample.length < SCHEME_SAMPLE_BLOCKS) {
    const next = rest.next();
    if (next.done) break;
    sample.push(next.value);
  }
  function* blocks(): Generator<string> {
    try {
      yield* sample;
      yield* rest;
    } finally {
      rest.return(undefined);
    }
    if (storage.undecodable && !options.allowsUndecodable) {
      const line = storage.undecodable.line + 1;
      throw new UserError(`Cannot read ${path}: line ${line} is not UTF-8. Save the file as UTF-8.`);
    }
  }
  return { dialect: detectDialect(sample, scheme), blocks: blocks(), storage };
}

/** The text without its byte order mark, and how it was stored. Refuses bytes that are not text at all. */
export function decodeTreebank(bytes: Uint8Array, path: string): { text: string; storage: Storage } {
  const storage = plainStorage();
  const whole = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return { text: [...decode([whole], storage, path)].join(''), storage };
}

type StorageSoFar = { -readonly [Key in keyof Storage]: Storage[Key] };

function plainStorage(): StorageSoFar {
  return { encoding: 'utf-8', hasByteOrderMark: false };
}

function* piecesOf(path: string): Generator<Buffer> {
  const file = path === STANDARD_INPUT ? 0 : onDisk('read', path, () => openSync(path, 'r'));
  try {
    const { size } = fstatSync(file);
    for (let total = 0; Math.max(size, total) <= MAX_FILE_BYTES; total += PIECE_BYTES) {
      const piece = onDisk('read', path, () => readPiece(file));
      yield piece;
      if (piece.length < PIECE_BYTES) return;
    }
    throw new UserError(
      `Cannot read ${path}: it is larger than the limit of 1 GB. Split it into several files.`,
    );
  } finally {
    if (path !== STANDARD_INPUT) closeSync(file);
  }
}

/** Only the last piece is short, also from a pipe that gives a little at a time. */
function readPiece(file: number): Buffer {
  const piece = Buffer.allocUnsafe(PIECE_BYTES);
  let length = 0;
  for (let count = -1; count !== 0 && length < PIECE_BYTES;) {
    try {
      count = readSync(file, piece, length, PIECE_BYTES - length, null);
      length += count;
    } catch (error) {
      // A pipe that is empty for now, and the end of a pipe on Windows.
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EAGAIN') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
      else if (code === 'EOF') break;
      else throw error;
    }
  }
  return piece.subarray(0, length);
}

/** Notes in `storage` what it finds on the way. */
function* decode(pieces: Iterable<Buffer>, storage: StorageSoFar, path: string): Generator<string> {
  let position: FilePosition = { line: 0, character: 0 };
  let isFirst = true;
  let held: Buffer = Buffer.alloc(0);
  const decodePiece = (bytes: Buffer): string => {
    const { text, undecodableAt } = decodeWhole(bytes, storage.encoding);
    const start = isFirst && text.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
    storage.hasByteOrderMark ||= start > 0;
    const positionAt = (offset: number): FilePosition | undefined =>
      offset < 0 ? undefined : advance(position, text.slice(start, offset));
    storage.undecodable ??= positionAt(undecodableAt);
    storage.firstCarriageReturn ??= positionAt(text.indexOf('\r'));
    position = advance(position, text.slice(start));
    return text.slice(start);
  };
  for (const piece of pieces) {
    if (isFirst) storage.encoding = recogniseEncoding(piece, path);
    const bytes = Buffer.concat([held, piece]);
    const end = endOfWholeCharacters(bytes, storage.encoding);
    held = bytes.subarray(end);
    yield decodePiece(bytes.subarray(0, end));
    isFirst &&= end === 0;
  }
  yield decodePiece(held);
}

/** Without a mark, UTF-16 shows by the zero half of each tab, digit and Latin letter. */
function recogniseEncoding(start: Buffer, path: string): Encoding {
  const sample = start.subarray(0, 1024);
  const zeros = [0, 0];
  sample.forEach((byte, index) => (zeros[index % 2] += Number(byte === 0)));
  const mark = sample.toString('hex', 0, 2);
  const isWide = !sample.includes(Buffer.alloc(3));
  if (isWide && (mark === 'fffe' || zeros[1] > 4 * zeros[0] + sample.length / 32 + 1)) return 'utf-16le';
  if (isWide && (mark === 'feff' || zeros[0] > 4 * zeros[1] + sample.length / 32 + 1)) return 'utf-16be';
  if (zeros[0] + zeros[1] < 3) return 'utf-8';
  throw new UserError(`Cannot read ${path}: it is not UTF-8 or UTF-16 text. Unpack it, or save it as UTF-8.`);
}

/** Leaves for the next piece whatever may go on there: the start of a character, or the CR of a CRLF. */
function endOfWholeCharacters(bytes: Buffer, encoding: Encoding): number {
  if (encoding === 'utf-8') {
    let end = bytes.length;
    while (end > bytes.length - 3 && bytes[end - 1] >> 6 === 0b10) end--;
    return bytes[end - 1] >= 0xc0 || bytes[end - 1] === 13 ? end - 1 : bytes.length;
  }
  const end = bytes.length - (bytes.length % 2);
  if (end === 0) return 0;
  const last = encoding === 'utf-16le' ? bytes.readUInt16LE(end - 2) : bytes.readUInt16BE(end - 2);
  return last === 13 || last >> 10 === 0b110110 ? end - 2 : end;
}

function decodeWhole(bytes: Buffer, encoding: Encoding): { text: string; undecodableAt: number } {
  if (encoding !== 'utf-8') {
    const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
    return { text, undecodableAt: text.indexOf(REPLACEMENT_CHARACTER) };
  }
  const text = bytes.toString('utf8');
  if (isUtf8(bytes)) return { text, undecodableAt: -1 };
  // The file may hold true replacement characters too. The first false one is where the bytes differ.
  const again = Buffer.from(text);
  let same = 0;
  while (same < bytes.length && bytes[same] === again[same]) same++;
  while (again[same] >> 6 === 0b10) same--;
  return { text, undecodableAt: again.toString('utf8', 0, same).length };
}

function advance({ line, character }: FilePosition, text: string): FilePosition {
  const lineEnds = countLineEnds(text);
  if (lineEnds === 0) return { line, character: character + text.length };
  const lastLine = splitLines(text.slice(text.lastIndexOf('\n') + 1)).at(-1) ?? '';
  return { line: line + lineEnds, character: lastLine.length };
}

function* blocksOf(texts: Iterable<string>, path: string): Generator<string, undefined> {
  let pending = '';
  let splitAt = 0;
  for (const text of texts) {
    pending += text;
    if (pending.length > MAX_BLOCK_CHARACTERS) {
      throw new UserError(
        `Cannot read ${path}: it goes on for more than 64 MB without an end of a sentence.`,
      );
    }
    if (pending.length < splitAt) continue;
    splitAt = 2 * pending.length;
    if (otherSidesIn(pending).isOpen) continue;
    const blocks = splitBlocks(pending);
    // Where the last two blocks end may depend on what follows. Doubling keeps one endless block linear.
    pending = blocks.splice(-2).join('');
    splitAt = 2 * pending.length;
    yield* blocks;
  }
  yield* splitBlocks(pending);
}
