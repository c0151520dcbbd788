/** A treebank's distinct trees, to learn from. */
import { countLineEnds } from '../../conllu/blocks';
import { detectDialect, type BlockSource, type Dialect } from '../../conllu/file';
import type { Scheme } from '../../conllu/scheme';
import { readSentence, type Sentence } from '../../conllu/sentence';
import { foldOf, sentenceKey } from '../../learning/folds';
import { hashText, mix } from '../../learning/hash';
import { treeOf, type SentenceGraph } from '../../tree/graph';
import type { Tree } from '../../tree/tree';
import { readTreebankFile } from '../files/treebank-file';
import { attempt } from '../user-error';

/** Plain data, so that a worker can be sent it. */
export interface TreebankSource {
  /** The same for every file of the treebank, and for no other. */
  readonly key: string;
  readonly name: string;
  readonly scheme: Scheme | undefined;
  readonly files: readonly SourceFile[];
}

export interface SourceFile {
  /** Or the URI of a buffer that is no file. */
  readonly path: string;
  /** The text of a file that is open, which counts instead of the one on disk. */
  readonly blocks?: readonly string[];
}

/** Where a sentence stands. */
export interface Origin {
  readonly path: string;
  readonly dialect: Dialect;
  readonly block: string;
  readonly firstLine: number;
}

export interface CorpusTree extends Origin {
  /** Decides the fold. */
  readonly key: number;
  /** A hash of the words and their annotation. */
  readonly content: number;
  readonly words: number;
  /** Reads it again, so that only the trees in use take up memory. */
  readonly read: () => SentenceGraph;
}

export interface Corpus {
  /** In the order of `content`, so that any first part is a fair sample, and much the same after an edit. */
  readonly trees: readonly CorpusTree[];
  /** How many distinct trees there are, whether in `trees` or not. */
  readonly size: number;
  /** The `sentenceKey` of every sentence, whether it is a tree or not. */
  readonly sentenceKeys: ReadonlySet<number>;
}

/** A file that cannot be read is left out and logged: its siblings are still worth learning from. */
export function* filesOf(
  { files, scheme }: TreebankSource,
  log: (message: string) => void,
): Generator<{ path: string; file: BlockSource }> {
  for (const { path, blocks } of files) {
    const read = (): BlockSource =>
      blocks ? { blocks, dialect: detectDialect(blocks, scheme) } : readTreebankFile(path, { scheme });
    const file = attempt(read, (message) => log(`${message} It is left out of the treebank.`));
    if (file) yield { path, file };
  }
}

export function readCorpus(source: TreebankSource, maxWords: number, log: (message: string) => void): Corpus {
  const distinct = new Map<number, CorpusTree>();
  const sentenceKeys = new Set<number>();
  for (const { path, file } of filesOf(source, log)) {
    const { dialect } = file;
    const { columns, scheme } = dialect;
    let nextLine = 0;
    for (const block of file.blocks) {
      const firstLine = nextLine;
      nextLine += countLineEnds(block);
      const sentence = readSentence(block, columns);
      const key = sentenceKey(sentence.words);
      if (sentence.words.length > 0) sentenceKeys.add(key);
      const tree = treeOf(sentence, scheme);
      if (!tree) continue;
      const content = hashContent(tree);
      const read = (): SentenceGraph => treeOf(readSentence(block, columns), scheme) as SentenceGraph;
      const identity = content * 2 ** 20 + (key % 2 ** 20);
      if (distinct.has(identity)) continue;
      distinct.set(identity, {
        key,
        content,
        words: tree.words.length,
        read,
        path,
        dialect,
        block,
        firstLine,
      });
    }
  }
  const trees = [...distinct.values()].sort((a, b) => a.content - b.content || a.key - b.key);
  return { trees: firstWords(trees, maxWords), size: trees.length, sentenceKeys };
}

export function sentenceAt({ block, dialect }: Origin): Sentence {
  return readSentence(block, dialect.columns);
}

/** One at a time, since trees that have been read take ten times the memory of their text. */
export function* readEach(trees: readonly CorpusTree[]): Generator<Tree> {
  for (const tree of trees) yield tree.read();
}

export function outsideFold(trees: readonly CorpusTree[], fold: number): CorpusTree[] {
  return trees.filter(({ key }) => foldOf(key) !== fold);
}

/** The trees that start within the first `maxWords` words. */
export function firstWords(trees: readonly CorpusTree[], maxWords: number): readonly CorpusTree[] {
  let count = 0;
  for (let words = 0; count < trees.length && words < maxWords; count++) words += trees[count].words;
  return trees.slice(0, count);
}

function hashContent({ words, heads }: Tree): number {
  let hash = 0;
  words.forEach(({ form, lemma, upos, xpos, feats, deprel }, index) => {
    for (const cell of [form, lemma, upos, xpos, feats, deprel]) hash = mix(hash, hashText(cell));
    hash = mix(hash, heads[index + 1]);
  });
  return hash >>> 0;
}
