/** An open file, kept as sentence blocks so that an edit costs only its sentence. */
import { countLineEnds, splitBlocks } from '../../conllu/blocks';
import { mayHoldConflict } from '../../conllu/conflicts';
import { detectDialect, type Dialect } from '../../conllu/file';
import { SCHEME_SAMPLE_BLOCKS, type Scheme } from '../../conllu/scheme';
import { readSentence, type Sentence } from '../../conllu/sentence';
import type { Position } from '../../conllu/span';
import { applyEdits } from '../../edits/text-edit';
import { sentenceKey } from '../../learning/folds';
import { fileIdentity } from '../files/file-identity';
import { countWhile } from './bisect';

/** A block keeps its identity until it is edited, so it can key a cache. */
export interface Block {
  readonly text: string;
  /** The line on which it starts now. */
  readonly firstLine: number;
  /** The keys under which a training may have seen this sentence before its words were edited, newest first. */
  readonly formerKeys: readonly number[];
}

interface OwnBlock extends Block {
  firstLine: number;
  readonly lineEnds: number;
  /** How many snapshots had been taken when it was made. */
  readonly snapshotsBefore: number;
}

/** With no range, it replaces the whole text. */
export interface TextChange {
  readonly range?: { readonly start: Position; readonly end: Position };
  readonly text: string;
}

export interface BlockChange {
  readonly removed: readonly Block[];
  readonly added: readonly Block[];
  /** Those that the edit passed over unchanged, though perhaps not in their former order. */
  readonly kept: readonly Block[];
}

/** A few screens' worth. Read sentences are ten times the size of their text. */
const READ_SENTENCES_KEPT = 256;
const FORMER_KEYS_KEPT = 8;

export class Document {
  /** The `fileIdentity` of its path, or the URI of a buffer that is no file. Two open documents can share it. */
  readonly identity: string;
  #blocks: OwnBlock[] = [];
  #dialect: Dialect = detectDialect([]);
  #scheme: Scheme | undefined;
  #snapshots = 0;
  readonly #read = new Map<Block, Sentence>();

  /** `path` is undefined for a buffer that is no file. */
  constructor(
    readonly uri: string,
    readonly path: string | undefined,
    public version: number,
    text: string,
  ) {
    this.identity = path === undefined ? uri : fileIdentity(path);
    this.apply({ text });
    // The file may have been read from disk before it was opened.
    this.#snapshots++;
  }

  /** What a treebank's source calls it: its path, or the URI of a buffer that is no file. */
  get sourcePath(): string {
    return this.path ?? this.uri;
  }

  /** Whether this is the file at `path`, however that is spelled. */
  isAt(path: string): boolean {
    return path === this.sourcePath || fileIdentity(path) === this.identity;
  }

  get blocks(): readonly Block[] {
    return this.#blocks;
  }

  /** The same object for as long as the columns and the scheme stay the same. */
  get dialect(): Dialect {
    return this.#dialect;
  }

  /** With none given, the scheme is detected. */
  setScheme(scheme: Scheme | undefined): void {
    this.#scheme = scheme;
    this.#detectDialect();
  }

  /** The last block stands for any line past the end. Gives −1 for an empty document. */
  indexAt(line: number): number {
    return countWhile(this.#blocks, ({ firstLine }) => firstLine <= line) - 1;
  }

  blockAt(line: number): Block | undefined {
    return this.#blocks.at(Math.max(this.indexAt(line), 0));
  }

  has(block: Block): boolean {
    return this.blockAt(block.firstLine) === block;
  }

  /** The blocks that touch these lines, both included. */
  blocksBetween(firstLine: number, lastLine: number): readonly Block[] {
    return this.#blocks.slice(Math.max(this.indexAt(firstLine), 0), this.indexAt(lastLine) + 1);
  }

  read(block: Block): Sentence {
    let sentence = this.#read.get(block);
    if (!sentence) {
      if (this.#read.size >= READ_SENTENCES_KEPT) this.#read.clear();
      sentence = readSentence(block.text, this.#dialect.columns);
      this.#read.set(block, sentence);
    }
    return sentence;
  }

  /** For a pass over many blocks, which would push those in use out of memory. */
  readOnce(block: Block): Sentence {
    return this.#read.get(block) ?? readSentence(block.text, this.#dialect.columns);
  }

  /** The blocks' text, to learn from. */
  snapshot(): string[] {
    this.#snapshots++;
    return this.#blocks.map((block) => block.text);
  }

  apply({ range, text }: TextChange): BlockChange {
    const blocks = this.#blocks;
    // The neighbours are cut again too, since an edit may add or remove the blank line between.
    let from = range ? Math.max(this.indexAt(range.start.line) - 1, 0) : 0;
    let to = range ? Math.min(this.indexAt(range.end.line) + 2, blocks.length) : blocks.length;
    const edit = (): string => (range ? editBlocks(blocks.slice(from, to), { ...range, text }) : text);
    let edited = edit();
    // The marker of a merge conflict bears on blocks that are far from it.
    if (mayHoldConflict(edited) || blocks.slice(from, to).some((block) => mayHoldConflict(block.text))) {
      [from, to] = [0, blocks.length];
      edited = edit();
    }
    let texts = splitBlocks(edited);

    let [first, last] = [0, texts.length];
    while (from < to && first < last && blocks[from].text === texts[first])
      [from, first] = [from + 1, first + 1];
    while (from < to && first < last && blocks[to - 1].text === texts[last - 1])
      [to, last] = [to - 1, last - 1];
    texts = texts.slice(first, last);

    const replaced = blocks.slice(from, to);
    const replacement = this.#succeed(replaced, texts);
    if (replaced.length === replacement.length)
      replacement.forEach((block, index) => (blocks[from + index] = block));
    else this.#blocks = blocks.slice(0, from).concat(replacement, blocks.slice(to));
    this.#numberLines(from, from + replacement.length);
    if (from < SCHEME_SAMPLE_BLOCKS) this.#detectDialect();

    const [before, after] = [new Set(replaced), new Set(replacement)];
    return {
      removed: replaced.filter((block) => !after.has(block)),
      added: replacement.filter((block) => !before.has(block)),
      kept: replacement.filter((block) => before.has(block)),
    };
  }

  /** Blocks for `texts`. One whose text is the same stays; a new one descends from the one that stood there. */
  #succeed(replaced: readonly OwnBlock[], texts: readonly string[]): OwnBlock[] {
    const unclaimed = new Map(replaced.map((block) => [block.text, block]));
    const kept = texts.map((text) => {
      const block = unclaimed.get(text);
      unclaimed.delete(text);
      return block;
    });
    const gone = [...unclaimed.values()];
    const isOneForOne = gone.length === kept.filter((block) => !block).length;
    // Otherwise sentences were split or joined, or too much was replaced to tell.
    const commonKeys = isOneForOne || gone.length > 2 ? [] : gone.flatMap((block) => this.#keysOf(block));
    let next = 0;
    return texts.map(
      (text, index) =>
        kept[index] ?? {
          text,
          firstLine: 0,
          lineEnds: countLineEnds(text),
          snapshotsBefore: this.#snapshots,
          formerKeys: (isOneForOne ? this.#keysOf(gone[next++]) : commonKeys).slice(0, FORMER_KEYS_KEPT),
        },
    );
  }

  #keysOf(block: OwnBlock): readonly number[] {
    if (block.snapshotsBefore === this.#snapshots) return block.formerKeys;
    return [...new Set([sentenceKey(this.read(block).words), ...block.formerKeys])];
  }

  /** Stops at the first block past `changedUpTo` that has not moved. */
  #numberLines(from: number, changedUpTo: number): void {
    const blocks = this.#blocks;
    let line = from === 0 ? 0 : blocks[from - 1].firstLine + blocks[from - 1].lineEnds;
    for (let index = from; index < blocks.length; index++) {
      if (index >= changedUpTo && blocks[index].firstLine === line) return;
      blocks[index].firstLine = line;
      line += blocks[index].lineEnds;
    }
  }

  #detectDialect(): void {
    const sample = this.#blocks.slice(0, SCHEME_SAMPLE_BLOCKS).map((block) => block.text);
    const dialect = detectDialect(sample, this.#scheme);
    if (JSON.stringify(dialect) === JSON.stringify(this.#dialect)) return;
    this.#dialect = dialect;
    this.#read.clear();
  }
}

function editBlocks(
  blocks: readonly Block[],
  edit: { start: Position; end: Position; text: string },
): string {
  const firstLine = blocks.at(0)?.firstLine ?? 0;
  const relative = ({ line, character }: Position): Position => ({ line: line - firstLine, character });
  const text = blocks.map((block) => block.text).join('');
  return applyEdits(text, [{ start: relative(edit.start), end: relative(edit.end), text: edit.text }]);
}
