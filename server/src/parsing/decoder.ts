/** What all the parsers do around their own search: read the constraints, make sure of a tree, name the relations. */
import { softmax } from '../learning/probability';
import { dominanceOf } from '../tree/dominance';
import { ROOT, type WordId } from '../tree/tree';
import { constraintsOf, imposeConstraints, type Constraints } from './constraints';
import type { Arcs } from './corpus';
import type { Inventory } from './inventory';
import { withoutArcOf, type Parser, type Tags, type WordToParse } from './parser';
import { tabulateWords, type WordTable } from './word-table';

export interface Task {
  readonly words: readonly WordToParse[];
  readonly table: WordTable;
  readonly constraints: Constraints;
}

export interface Proposal extends Arcs {
  /** By word ID. */
  readonly tags?: readonly (Tags | undefined)[];
}

export interface Decoder {
  /** May fall short of the constraints. */
  propose(task: Task): Proposal;
  /** Each head's log-probability plus a constant, by ID. Without this, heads go by counts and distance. */
  scoreHeads?(table: WordTable, word: WordId): Float32Array;
}

export function parserOf(inventory: Inventory, decoder: Decoder): Parser {
  const taskOf = (words: readonly WordToParse[]): Task => ({
    words,
    table: tabulateWords(words, inventory),
    constraints: constraintsOf(words, inventory),
  });
  const scoreHeads = (table: WordTable, word: WordId): Float32Array =>
    decoder.scoreHeads?.(table, word) ?? scoreByCounts(inventory, table, word);

  return {
    allowsSeveralRoots: inventory.hasSeveralRoots,

    parse(words) {
      if (words.length === 0) return [];
      const task = taskOf(words);
      const proposal = decoder.propose(task);
      const heads = imposeConstraints(proposal.heads, task.constraints);
      const { categories } = task.table;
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

    rankHeads(words, word) {
      const task = taskOf(withoutArcOf(words, word));
      const { table, constraints } = task;
      const chosen = imposeConstraints(decoder.propose(task).heads, constraints)[word];
      const scores = scoreHeads(table, word);
      const dominates = dominanceOf(constraints.heads);
      const tier = (head: WordId): number => (head === chosen ? 0 : dominates(word, head) ? 2 : 1);
      return [...constraints.heads.keys()]
        .filter((head) => head !== word)
        .sort(
          (a, b) => tier(a) - tier(b) || scores[b] - scores[a] || Math.abs(a - word) - Math.abs(b - word),
        );
    },

    headProbabilities(words) {
      const table = tabulateWords(words, inventory);
      return words.map((_, index) => {
        const scores = scoreHeads(table, index + 1);
        softmax(scores);
        return scores;
      });
    },
  };
}

function scoreByCounts(
  inventory: Inventory,
  { wordCount, categories }: WordTable,
  word: WordId,
): Float32Array {
  return Float32Array.from({ length: wordCount + 1 }, (_, head) => {
    if (head === word) return -Infinity;
    const distance = head === ROOT ? 1 : Math.abs(head - word);
    return Math.log((1 + inventory.countArcs(categories[word], categories[head])) / distance);
  });
}
