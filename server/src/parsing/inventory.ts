/** What a treebank has: its relations, its parts of speech, which go together, and its words. */
import * as z from 'zod/mini';
import { UNSPECIFIED } from '../conllu/row';
import { addCount, commonestFirst } from '../learning/counts';
import { damaged, readArray, readChecked, countSchema, type Parameters } from '../learning/model-format';
import { Vocabulary } from '../learning/vocabulary';
import { rootsOf, type Tree } from '../tree/tree';
import type { ParserParameters } from './parser';
import { formHash, lemmaHash } from './word-table';

/** The number of the relation `_`. It is predicted only by a parser that saw no other. */
export const UNLABELLED = 0;
export const ROOT_CATEGORY = 0;
/** The number between the root's and this one stands for a category that training did not see. */
const FIRST_CATEGORY = 2;

/** Relations and categories (UPOS values) go by number. Lists of relations have the commonest first. */
export interface TagInventory {
  readonly relations: readonly string[];
  readonly hasSeveralRoots: boolean;
  /** The hashes of forms and lemmas. */
  readonly vocabulary: Vocabulary<number>;
  /** `UNLABELLED` for one that training did not see. */
  relationOf(deprel: string): number;
  categoryOf(upos: string): number;
  /** Those seen between these two categories, or failing any, `possibleRelations`. */
  usualRelations(dependent: number, head: number): Int32Array;
  /** Those seen on this dependent, or failing any, on any. The root's arcs are kept apart from the others. */
  possibleRelations(dependent: number, head: number): Int32Array;
  countArcs(dependent: number, head: number): number;
  /** How often the relation stood on an arc from the root, and on others. */
  countUses(relation: number): { readonly atRoot: number; readonly elsewhere: number };
}

/** A text that can stand in a cell without breaking its line. */
export const cellSchema = z.string().check(z.regex(/^[^\t\r\n]+$/));

const settingsSchema = z.object({
  inventory: z.object({
    relations: z.array(cellSchema).check(z.minLength(1)),
    categories: z.array(z.string()),
    hasSeveralRoots: z.boolean(),
    /** The dependent's category, the head's, the relation, and how often. */
    arcs: z.array(z.tuple([countSchema, countSchema, countSchema, countSchema])),
  }),
});
type Tally = z.infer<typeof settingsSchema>['inventory']['arcs'][number];

export function takeInventory(trees: readonly Tree[]): ParserParameters {
  const relations = new Vocabulary<string>([UNSPECIFIED]);
  const categories = new Vocabulary();
  const tallies = new Map<string, Tally>();
  const vocabulary = new Vocabulary<number>();
  for (const { words, heads } of trees) {
    const category = [ROOT_CATEGORY, ...words.map(({ upos }) => FIRST_CATEGORY + categories.add(upos))];
    words.forEach((word, at) => {
      const arc = [
        category[at + 1],
        category[heads[at + 1]],
        relations.add(word.deprel || UNSPECIFIED),
      ] as const;
      const tally = tallies.get(arc.join()) ?? [...arc, 0];
      tallies.set(arc.join(), tally);
      tally[3]++;
      vocabulary.add(formHash(word));
      vocabulary.add(lemmaHash(word));
    });
  }
  const inventory = {
    relations: relations.keys,
    categories: categories.keys,
    hasSeveralRoots: trees.some(({ heads }) => rootsOf(heads).length > 1),
    arcs: [...tallies.values()],
  };
  return { settings: { inventory }, arrays: { vocabulary: Int32Array.from(vocabulary.keys) } };
}

export function loadInventory(parameters: Parameters): TagInventory {
  const { relations, categories, hasSeveralRoots, arcs } = readChecked(
    settingsSchema,
    parameters.settings,
  ).inventory;
  if (arcs.some(([, , relation]) => relation >= relations.length)) {
    throw damaged('it uses a relation that it does not name');
  }
  const relationNumbers = new Vocabulary(relations);
  const categoryNumbers = new Vocabulary(categories);

  const byPair = <Value>(compute: (dependent: number, head: number) => Value): typeof compute => {
    const values = new Map<number, Value>();
    return (dependent, head) => {
      const key = dependent * (FIRST_CATEGORY + categories.length) + head;
      let value = values.get(key);
      if (value === undefined) values.set(key, (value = compute(dependent, head)));
      return value;
    };
  };
  const between = (dependent: number, head: number): Tally[] =>
    arcs.filter((arc) => arc[0] === dependent && arc[1] === head);
  const possibleRelations = byPair((dependent, head) => {
    const alike = arcs.filter((arc) => (arc[1] === ROOT_CATEGORY) === (head === ROOT_CATEGORY));
    return (
      relationsIn(alike.filter((arc) => arc[0] === dependent)) ??
      relationsIn(alike) ??
      Int32Array.of(UNLABELLED)
    );
  });
  const uses = relations.map(() => ({ atRoot: 0, elsewhere: 0 }));
  for (const [, head, relation, count] of arcs)
    uses[relation][head === ROOT_CATEGORY ? 'atRoot' : 'elsewhere'] += count;

  return {
    relations,
    hasSeveralRoots,
    vocabulary: new Vocabulary(readArray(parameters, 'vocabulary', 'int32')),
    relationOf: (deprel) => relationNumbers.numberOf(deprel) ?? UNLABELLED,
    categoryOf: (upos) => FIRST_CATEGORY + (categoryNumbers.numberOf(upos) ?? -1),
    usualRelations: byPair(
      (dependent, head) => relationsIn(between(dependent, head)) ?? possibleRelations(dependent, head),
    ),
    possibleRelations,
    countArcs: byPair((dependent, head) => between(dependent, head).reduce((sum, arc) => sum + arc[3], 0)),
    countUses: (relation) => uses[relation],
  };
}

function relationsIn(arcs: readonly Tally[]): Int32Array | undefined {
  const counts = new Map<number, number>();
  for (const [, , relation, count] of arcs) addCount(counts, relation, count);
  counts.delete(UNLABELLED);
  return counts.size > 0 ? Int32Array.from(commonestFirst(counts), ([relation]) => relation) : undefined;
}
