/** What all the parsers do around their own search: read the constraints, make sure of a tree, name the relations. */
import { ROOT, type WordId } from '../tree/tree';
import { constraintsOf, imposeConstraints, type Constraints } from './constraints';
import type { Arcs } from './corpus';
import type { TagInventory } from './inventory';
import type { Parser, Tags, WordToParse } from './parser';
import { tabulateWords, type WordTable } from './word-table';

export interface ParseInput {
  readonly words: readonly WordToParse[];
  readonly table: WordTable;
  readonly constraints: Constraints;
}

export interface ScoredTree extends Arcs {
  /** By word ID. */
  readonly tags?: readonly (Tags | undefined)[];
}

export interface Decoder {
  /** May fall short of the constraints. */
  propose(input: ParseInput): ScoredTree;
  /** Each head's log-probability plus a constant, by ID. Without this, heads go by counts and distance. */
  scoreHeads?(table: WordTable, word: WordId): Float32Array;
}

export function parserOf(inventory: TagInventory, decoder: Decoder): Parser {
  return {
    allowsSeveralRoots: inventory.hasSeveralRoots,

    parse(words) {
      if (words.length === 0) return [];
      const input = {
        words,
        table: tabulateWords(words, inventory),
        constraints: constraintsOf(words, inventory),
      };
      const proposal = decoder.propose(input);
      const heads = imposeConstraints(proposal.heads, input.constraints);
      const { categories } = input.table;
      return words.map(({ knownDeprel }, index) => {
        const word = index + 1;
        const head = heads[word];
        const relation =
          head === proposal.heads[word]
            ? proposal.relations[word]
            : inventory.usualRelations(categories[word], categories[head])[0];
        const tags = proposal.tags?.[word];
        return { head, deprel: knownDeprel ?? inventory.relations[relation], ...(tags && { tags }) };
      });
    },

    headScorer(words) {
      const table = tabulateWords(words, inventory);
      return (word) => decoder.scoreHeads?.(table, word) ?? scoreByCounts(inventory, table, word);
    },
  };
}

function scoreByCounts(
  inventory: TagInventory,
  { wordCount, categories }: WordTable,
  word: WordId,
): Float32Array {
  return Float32Array.from({ length: wordCount + 1 }, (_, head) => {
    if (head === word) return -Infinity;
    const distance = head === ROOT ? 1 : Math.abs(head - word);
    return Math.log((1 + inventory.countArcs(categories[word], categories[head])) / distance);
  });
}
