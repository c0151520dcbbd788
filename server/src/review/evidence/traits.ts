/** What can be said of a word in its sentence, and asked for in a Grew request. */
import { attributeIn } from '../../conllu/cell-lists';
import { isFilled } from '../../conllu/row';
import { foldCase } from '../../order/hide-order';
import type { GraphNode, SentenceGraph } from '../../tree/graph';
import { NO_HEAD, ROOT } from '../../tree/tree';

/** The values of a trait that a word has or lacks. */
export const [YES, NO] = ['yes', 'no'];
/** The value of a feature that a word lacks. */
export const ABSENT = '';

/** Nothing for a word to which the trait does not apply, such as the side of a root. */
type ReadTrait = (word: GraphNode, sentence: SentenceGraph, ...about: string[]) => string | undefined;

const yesOrNo = (holds: boolean): string => (holds ? YES : NO);
const filled = (cell: string | undefined): string | undefined =>
  cell !== undefined && isFilled(cell) ? cell : undefined;
const formOfNode = (word: GraphNode | undefined): string | undefined => word && foldCase(word.row.form);
const lemmaOfNode = (word: GraphNode | undefined): string | undefined =>
  filled(word?.row.lemma)?.normalize('NFC');
const featureOf = (word: GraphNode, name: string): string => attributeIn(word.row.feats, name) ?? ABSENT;

const READERS = {
  form: formOfNode,
  lemma: lemmaOfNode,
  upos: ({ row }) => filled(row.upos),
  xpos: ({ row }) => filled(row.xpos),
  feature: (word, _, name) => featureOf(word, name),
  relation: ({ row, position }, { heads }) =>
    (heads[position] ?? NO_HEAD) >= ROOT ? filled(row.deprel) : undefined,
  side: ({ head, position }) => head && (position < head.position ? 'before' : 'after'),
  headTag: ({ head }) => filled(head?.row.upos),
  headLemma: ({ head }) => lemmaOfNode(head),
  headRelation: ({ head }) => filled(head?.row.deprel),
  headFeature: ({ head }, _, name) => head && featureOf(head, name),
  nextForm: (word, sentence) => formOfNode(neighbourOf(word, sentence, 1)),
  previousForm: (word, sentence) => formOfNode(neighbourOf(word, sentence, -1)),
  dependent: ({ dependents }, _, relation) => yesOrNo(dependents.some(({ row }) => row.deprel === relation)),
  dependentLemma: ({ dependents }, _, relation, lemma) =>
    yesOrNo(dependents.some((each) => each.row.deprel === relation && lemmaOfNode(each) === lemma)),
  dependentFeature: ({ dependents }, _, relation, name, value) =>
    yesOrNo(dependents.some((each) => each.row.deprel === relation && featureOf(each, name) === value)),
  sibling: (word, _, relation) =>
    word.head && yesOrNo(word.head.dependents.some((each) => each !== word && each.row.deprel === relation)),
  crossing: ({ head, position }, { heads }) => {
    if (!head) return undefined;
    const [first, last] = [Math.min(position, head.position), Math.max(position, head.position)];
    const isInside = (word: number): boolean => word > first && word < last;
    const isOutside = (word: number): boolean => word !== NO_HEAD && (word < first || word > last);
    const crosses = (other: number, word: number): boolean =>
      word > ROOT && (isInside(word) ? isOutside(other) : isInside(other) && isOutside(word));
    return yesOrNo(last - first > 1 && heads.some(crosses));
  },
} satisfies Record<string, ReadTrait>;

export type TraitName = keyof typeof READERS;

/** Equal traits are one object. */
export interface Trait {
  readonly name: TraitName;
  /** Which feature, relation or lemma the trait is about, as its reader takes them. */
  readonly about: readonly string[];
  readonly read: (word: GraphNode, sentence: SentenceGraph) => string | undefined;
}

export interface TraitValue {
  readonly trait: Trait;
  readonly value: string;
}

const TRAITS = new Map<string, Trait>();

export function traitOf(name: TraitName, ...about: string[]): Trait {
  const key = [name, ...about].join('\t');
  const reader: ReadTrait = READERS[name];
  const [a, b, c] = about;
  const trait = TRAITS.get(key) ?? { name, about, read: (word, sentence) => reader(word, sentence, a, b, c) };
  TRAITS.set(key, trait);
  return trait;
}

/** By the order of the lines, as in Grew, so an empty node is a neighbour too. */
function neighbourOf(word: GraphNode, { nodes, words }: SentenceGraph, step: 1 | -1): GraphNode | undefined {
  if (nodes.length === words.length) return nodes[word.position - 1 + step];
  const inOrder = nodes.toSorted((a, b) => a.row.line - b.row.line);
  return inOrder[inOrder.indexOf(word) + step];
}
