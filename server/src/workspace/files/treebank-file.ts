/** From a treebank's bytes to its blocks, a piece at a time, so that no file need fit in memory. */
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { splitBlocks } from '../../conllu/blocks';
import { otherSidesIn } from '../../conllu/conflicts';
import { detectDialect, type BlockSource, type ConlluFile } from '../../conllu/file';
import { SCHEME_SAMPLE_BLOCKS, type Scheme } from '../../conllu/scheme';
import type { Storage } from '../../conllu/storage';
import { UserError } from '../user-error';
import { withDiskErrors } from './disk';
import { findProjectSettings } from './project-settings';
import { TreebankDecoder } from './treebank-decoder';
import { STANDARD_INPUT } from './treebank-paths';

/** The limit on a treebank file. The largest that UD has released have less than half of it. */
export const MAX_FILE_BYTES = 2 ** 30;
/** The limit on text with no end of a sentence, which keeps a block short of JavaScript's longest string. */
const MAX_BLOCK_CHARACTERS = 2 ** 26;
/** Small pieces are cheap to collect as garbage, and V8 stores those with only Latin-1 at one byte a character. */
const PIECE_BYTES = 2 ** 15;

export interface TreebankFile extends ConlluFile {
  readonly storage: Storage;
}

export interface TreebankStream extends BlockSource {
  /** Complete once `blocks`, which can be gone through once, has ended. */
  readonly storage: Storage;
}

export interface ReadingOptions {
  /** By default the scheme is that of `.stemma.json`, or else the detected one. */
  readonly scheme?: Scheme;
  /** By default bytes that are not UTF-8 are refused, since the words would be misread. */
  readonly allowsUndecodable?: boolean;
}

/** Reads a whole file. The path `-` is standard input. */
export function readTreebankFile(path: string, options?: ReadingOptions): TreebankFile {
  const { dialect, blocks, storage } = streamTreebankFile(path, options);
  return { dialect, blocks: [...blocks], storage, hasByteOrderMark: storage.hasByteOrderMark };
}

/** As `readTreebankFile`, in constant memory. */
export function streamTreebankFile(path: string, options: ReadingOptions = {}): TreebankStream {
  const scheme = options.scheme ?? findProjectSettings(path)?.scheme;
  const decoder = new TreebankDecoder(path);
  const { storage } = decoder;
  const rest = readBlocks(path, decoder);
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
  const decoder = new TreebankDecoder(path);
  const text = decoder.decode(bytes, true);
  decoder.locateFaults(text);
  return { text, storage: decoder.storage };
}

function* readPieces(path: string): Generator<Buffer> {
  const file = path === STANDARD_INPUT ? 0 : withDiskErrors('read', path, () => openSync(path, 'r'));
  try {
    const { size } = fstatSync(file);
    for (let total = 0; Math.max(size, total) <= MAX_FILE_BYTES; total += PIECE_BYTES) {
      const piece = withDiskErrors('read', path, () => readPiece(file));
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

/** Reads `PIECE_BYTES`, also from a pipe that gives a little at a time. Fewer bytes mean that the file has ended. */
function readPiece(file: number): Buffer {
  const piece = Buffer.allocUnsafe(PIECE_BYTES);
  let length = 0;
  for (let count = -1; count !== 0 && length < PIECE_BYTES;) {
    try {
      count = readSync(file, piece, length, PIECE_BYTES - length, null);
      length += count;
    } catch (error) {
      // EAGAIN is a pipe that is empty for now, and EOF is how Windows reports the end of a pipe.
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EAGAIN') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
      else if (code === 'EOF') break;
      else throw error;
    }
  }
  return piece.subarray(0, length);
}

function* readBlocks(path: string, decoder: TreebankDecoder): Generator<string, undefined> {
  let pending = '';
  // Waiting until the pending text has doubled keeps the time linear for one endless block.
  let splitAt = 0;
  for (const piece of readPieces(path)) {
    pending += decoder.decode(piece, piece.length < PIECE_BYTES);
    if (pending.length > MAX_BLOCK_CHARACTERS) {
      throw new UserError(
        `Cannot read ${path}: it goes on for more than 64 MB without an end of a sentence.`,
      );
    }
    if (pending.length < splitAt) continue;
    splitAt = 2 * pending.length;
    if (otherSidesIn(pending).isOpen) continue;
    const blocks = splitBlocks(pending);
    // Where the last two blocks end may depend on what follows.
    pending = blocks.splice(-2).join('');
    splitAt = 2 * pending.length;
    for (const block of blocks) decoder.locateFaults(block);
    yield* blocks;
  }
  decoder.locateFaults(pending);
  yield* splitBlocks(pending);
}
