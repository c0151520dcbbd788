/** Syntactic embeddings (Dyer 2019, §3.1): word2vecf over each word's head and dependents, for its three keys. */
import { countAll } from '../../learning/counts';
import type { Matrix } from '../../learning/matrix';
import type { Random } from '../../learning/random';
import { trainSkipGram } from '../../learning/skip-gram';
import { commonestKeys, Vocabulary } from '../../learning/vocabulary';
import type { Word } from '../../tree/tree';
import { wordKeys } from '../back-off';
import type { UnorderedTree } from '../hide-order';

/** A key seen once is left unknown, so that training meets unknown words about as often as prediction will. */
const KEY_LIMITS = { leastCount: 2, mostKeys: 30_000 };

export interface Embeddings {
  readonly vocabulary: Vocabulary;
  /** A row for each key, and a last one of zeros for a word with no known key. */
  readonly vectors: Matrix;
}

export function trainEmbeddings(trees: readonly UnorderedTree[], random: Random): Embeddings {
  const counts = countAll(trees.flatMap((tree) => tree.flatMap(wordKeys)));
  const vocabulary = commonestKeys(counts, KEY_LIMITS);
  const contextNumbers = new Vocabulary();
  const words: number[] = [];
  const contexts: number[] = [];
  const observe = (wordRows: readonly number[], link: string, otherRows: readonly number[]): void => {
    for (const row of wordRows) {
      // The other word goes by one of its keys at random: all three would triple the work.
      const context = `${link}\t${otherRows[Math.floor(random() * otherRows.length)]}`;
      words.push(row);
      contexts.push(contextNumbers.add(context));
    }
  };
  for (const tree of trees) {
    const rows = tree.map((node) => knownRows(vocabulary, node));
    for (let node = 1; node < tree.length; node++) {
      const { head, deprel } = tree[node];
      observe(rows[node], `is\t${deprel}`, rows[head]);
      observe(rows[head], `has\t${deprel}`, rows[node]);
    }
  }
  const columns = dimensionFor(counts.size);
  const seen = { words, contexts, wordCount: vocabulary.size, contextCount: contextNumbers.size };
  const values = new Float32Array((vocabulary.size + 1) * columns);
  values.set(trainSkipGram(seen, columns, random));
  for (let row = 0; row < vocabulary.size; row++)
    standardise(values.subarray(row * columns, (row + 1) * columns));
  return { vocabulary, vectors: { rows: vocabulary.size + 1, columns, values } };
}

/** The row of the word's most specific known key. */
export function embeddingRowOf({ vocabulary }: Embeddings, word: Word): number {
  return knownRows(vocabulary, word).at(0) ?? vocabulary.size;
}

function knownRows(vocabulary: Vocabulary, word: Word): number[] {
  return wordKeys(word).flatMap((key) => vocabulary.numberOf(key) ?? []);
}

/** The paper's rule of thumb: twice the fourth root of the vocabulary. */
function dimensionFor(vocabularySize: number): number {
  return 2 * Math.max(Math.round(vocabularySize ** 0.25), 1);
}

/** A vector's length tells mostly how frequent its word is. Its cells get a mean square of 1, as a layer expects. */
function standardise(vector: Float32Array): void {
  const scale = Math.sqrt(vector.length) / Math.hypot(...vector);
  vector.forEach((value, axis) => (vector[axis] = value * scale));
}
