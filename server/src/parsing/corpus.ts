/** Training trees, in the form that the parsers learn from. */
import { countAll } from '../learning/counts';
import type { Random } from '../learning/random';
import { wordIds, type Heads, type Tree } from '../tree/tree';
import { loadInventory, takeInventory, UNLABELLED, type TagInventory } from './inventory';
import type { ParserParameters } from './parser';
import {
  ATTRIBUTE_COUNT,
  attributeOf,
  FORM,
  LEMMA,
  tabulateWords,
  TAG,
  UNKNOWN_WORD,
  XPOS,
  type WordTable,
} from './word-table';

/** In words. A longer sentence is not learned from, and `graph` parses it in a cheaper way. */
export const LONG_SENTENCE = 250;

/** A labelled tree. Both lists go by word ID. */
export interface Arcs {
  readonly heads: Heads;
  readonly relations: readonly number[];
}

export interface TrainingTree extends Arcs {
  readonly tree: Tree;
  readonly table: WordTable;
}

export interface TrainingSet {
  readonly inventory: TagInventory;
  readonly examples: readonly TrainingTree[];
  readonly words: number;
  /** The table as it might be for new text: rare words are often unknown, and sometimes XPOS is missing. */
  dropWords(table: WordTable, random: Random): WordTable;
  /** What a method learned, with the inventory beside it. */
  toParameters(arrays: ParserParameters['arrays'], settings?: object): ParserParameters;
}

/** A word seen n times is hidden with probability α / (α + n), as in Kiperwasser and Goldberg (2016). */
const WORD_DROPOUT = 1;
const XPOS_DROPOUT = 0.15;

export function prepareCorpus(trees: readonly Tree[]): TrainingSet {
  const saved = takeInventory(trees);
  const inventory = loadInventory(saved);
  const examples = trees
    .filter(({ words }) => words.length <= LONG_SENTENCE)
    .map((tree) => ({
      tree,
      table: tabulateWords(tree.words, inventory),
      heads: tree.heads,
      relations: [UNLABELLED, ...tree.words.map(({ deprel }) => inventory.relationOf(deprel))],
    }));
  const lexical = [FORM, LEMMA].map((attribute) => ({
    attribute,
    counts: countAll(
      examples.flatMap(({ table, heads }) =>
        wordIds(heads).map((word) => attributeOf(table, word, attribute)),
      ),
    ),
  }));

  const dropWords = (table: WordTable, random: Random): WordTable => {
    const attributes = table.attributes.slice();
    const hidesXpos = random() < XPOS_DROPOUT;
    for (let at = ATTRIBUTE_COUNT; at < attributes.length - ATTRIBUTE_COUNT; at += ATTRIBUTE_COUNT) {
      const chance = random();
      for (const { attribute, counts } of lexical) {
        const count = counts.get(attributes[at + attribute]) ?? 0;
        if (chance * (WORD_DROPOUT + count) < WORD_DROPOUT) attributes[at + attribute] = UNKNOWN_WORD;
      }
      if (hidesXpos) attributes[at + XPOS] = attributes[at + TAG];
    }
    return { ...table, attributes };
  };
  const words = examples.reduce((sum, { table }) => sum + table.wordCount, 0);
  const toParameters: TrainingSet['toParameters'] = (arrays, settings) => ({
    settings: { ...saved.settings, ...settings },
    arrays: { ...saved.arrays, ...arrays },
  });
  return { inventory, examples, words, dropWords, toParameters };
}
