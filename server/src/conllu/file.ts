import { splitBlocks } from './blocks';
import { readColumns, type Columns } from './columns';
import { otherFormatOf } from './other-formats';
import { detectLabels, SCHEME_SAMPLE_BLOCKS, type Labels, type Scheme } from './scheme';
import { BYTE_ORDER_MARK, readSentence, type Sentence } from './sentence';

/** What must be known of a whole file to read and judge one of its sentences. */
export interface Dialect {
  readonly columns: Columns;
  readonly scheme: Scheme;
  /** What the labels look like, whatever scheme was asked for. */
  readonly labels?: Labels;
  /** What the file is, if it is no treebank that can be read. */
  readonly otherFormat?: string;
}

/** A file in memory, or one that is read from disk as it is used. */
export interface BlockSource {
  readonly dialect: Dialect;
  readonly blocks: Iterable<string>;
}

export interface ConlluFile extends BlockSource {
  /** The text after the mark, if there is one. Positions do not count it, as in an editor. */
  readonly blocks: readonly string[];
  readonly hasByteOrderMark: boolean;
}

export interface PlacedSentence {
  readonly sentence: Sentence;
  /** The file's line on which the block starts, from 0. */
  readonly firstLine: number;
}

/** Enough that a slip in the first sentence does not decide the columns. */
const COLUMN_SAMPLE_BLOCKS = 5;

export function readFile(text: string, scheme?: Scheme): ConlluFile {
  const hasByteOrderMark = text.startsWith(BYTE_ORDER_MARK);
  const blocks = splitBlocks(hasByteOrderMark ? text.slice(1) : text);
  return { dialect: detectDialect(blocks, scheme), blocks, hasByteOrderMark };
}

export function detectDialect(blocks: readonly string[], scheme?: Scheme): Dialect {
  const columns = readColumns(blocks.slice(0, COLUMN_SAMPLE_BLOCKS).join(''));
  const sample = blocks.slice(0, SCHEME_SAMPLE_BLOCKS);
  const labels = detectLabels(sample.map((block) => readSentence(block, columns)));
  const otherFormat = otherFormatOf(sample.join(''), columns);
  return { columns, scheme: scheme ?? (labels === 'ud1' ? 'ud' : labels), labels, otherFormat };
}

/** Reads one block at a time, so that a large file is never held in its read form. Some may have no words. */
export function* sentencesOf({ blocks, dialect }: BlockSource): Generator<PlacedSentence> {
  let firstLine = 0;
  for (const block of blocks) {
    const sentence = readSentence(block, dialect.columns);
    yield { sentence, firstLine };
    firstLine += sentence.lineEnds;
  }
}

export function* sentencesWithWords(file: BlockSource): Generator<PlacedSentence, undefined> {
  for (const placed of sentencesOf(file)) if (hasWords(placed.sentence)) yield placed;
}

/** A sentence past the limits has words, though they were not read. */
export function hasWords({ words, excess }: Sentence): boolean {
  return words.length > 0 || excess !== undefined;
}
