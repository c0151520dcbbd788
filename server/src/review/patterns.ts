/**
 * The ways in which two words of a treebank can be alike, and what is then compared. Reasons, precedents and the
 * report's rows all count by these, so a count always leads to just that many examples.
 */
import { signedDistance } from '../tree/distance';
import { crossingArcs, measureProjectivity, type Projectivity } from '../tree/projectivity';
import { dependentsOf, ROOT, type Tree, type WordId } from '../tree/tree';
import { formOf, isPunctuation, lemmaOf } from './words';

/** The words that are alike in one way. */
export interface Pattern {
  readonly kind: PatternKind;
  readonly key: readonly string[];
}

/** A word is a case of the pattern with this key, and is annotated so. */
export interface Observation {
  readonly key: readonly string[];
  /** Its parts are joined by tabs. */
  readonly analysis: string;
}

/** A tree, with what the patterns keep asking of it. The lists go by word ID. */
export interface IndexedTree extends Tree {
  readonly forms: readonly string[];
  readonly lemmas: readonly string[];
  readonly tags: readonly string[];
  readonly relations: readonly string[];
  readonly dependents: readonly (readonly WordId[])[];
  readonly projectivity: Projectivity;
}

type Observe = (tree: IndexedTree, word: WordId) => Observation[];

/** How far a phrase reaches from the word that it is about. */
export const PHRASE_REACH = 4;
/** Stands for the offset of a head that is not in the phrase. */
export const OUTSIDE = 'outside';
export const [YES, NO] = ['yes', 'no'];

const MARKER_TAGS = new Set(['ADP', 'SCONJ', 'CCONJ', 'PART']);

const one = (key: readonly string[], analysis: string | number): Observation[] => [
  { key, analysis: String(analysis) },
];
const sideOf = ({ heads }: Tree, word: WordId): string => (word < heads[word] ? 'before' : 'after');
const isNonProjective = ({ projectivity }: IndexedTree, word: WordId): boolean =>
  projectivity.nonProjectiveArcs.some(({ dependent }) => dependent === word);

/** For what the root's arc lacks: a head word, a side and a length. */
function ofArc(observe: (tree: IndexedTree, word: WordId, head: WordId) => Observation[]): Observe {
  return (tree, word) => (tree.heads[word] === ROOT ? [] : observe(tree, word, tree.heads[word]));
}

/** A whole tree is counted at its first root. */
function ofTree(measure: (projectivity: Projectivity) => string | number): Observe {
  return (tree, word) => (word === tree.dependents[ROOT][0] ? one([], measure(tree.projectivity)) : []);
}

/** Each comment gives the key, and then the analysis. */
const OBSERVERS = {
  /** Form; tag and relation. */
  form: ({ forms, tags, relations }, word) => one([forms[word]], `${tags[word]}\t${relations[word]}`),
  /** Form; tag. */
  tag: ({ forms, tags }, word) => one([forms[word]], tags[word]),
  /** Form and tag; relation. */
  word: ({ forms, tags, relations }, word) => one([forms[word], tags[word]], relations[word]),
  /** Lemma and the head's lemma; relation. */
  pair: ofArc(({ lemmas, relations }, word, head) => one([lemmas[word], lemmas[head]], relations[word])),
  /** The word's place in the phrase, and its forms; relation and the head's place. After Dickinson and Meurers (2003). */
  phrase: (tree, word) => phrasesAround(tree, word).map((end) => observePhrase(tree, word, end)),
  /** Tag, the head's tag and side; relation. */
  construction: ofArc((tree, word, head) =>
    one([tree.tags[word], tree.tags[head], sideOf(tree, word)], tree.relations[word]),
  ),
  /** Tag, the lemma of its function word and the head's tag; relation. */
  marker: ofArc(({ tags, lemmas, relations, dependents }, word, head) => {
    const marker = dependents[word].find((dependent) => MARKER_TAGS.has(tags[dependent]));
    return marker ? one([tags[word], lemmas[marker], tags[head]], relations[word]) : [];
  }),
  /** Tag and the relation of one of its dependents; relation. */
  dependent: ({ words, tags, relations, dependents }, word) => {
    const own = dependents[word].filter((dependent) => !isPunctuation(words[dependent - 1]));
    const kinds = new Set(own.map((dependent) => relations[dependent]));
    return [...kinds].map((kind) => ({ key: [tags[word], kind], analysis: relations[word] }));
  },
  /** Relation; the head's tag. */
  headTag: ofArc(({ tags, relations }, word, head) => one([relations[word]], tags[head])),
  /** Relation; the head's own relation. */
  headRelation: ofArc(({ relations }, word, head) => one([relations[word]], relations[head])),
  /** Relation; side. */
  side: ofArc((tree, word) => one([tree.relations[word]], sideOf(tree, word))),
  /** Relation; signed distance. */
  distance: ofArc(({ heads, relations }, word) => one([relations[word]], signedDistance(heads, word))),
  /** Relation; whether the head has it twice. */
  twin: ofArc(({ relations, dependents }, word, head) => {
    const hasTwin = dependents[head].some((other) => other !== word && relations[other] === relations[word]);
    return one([relations[word]], hasTwin ? YES : NO);
  }),
  /** Relation; whether the arc is non-projective. */
  nonProjective: ofArc((tree, word) => one([tree.relations[word]], isNonProjective(tree, word) ? YES : NO)),
  /** The relation of a non-projective arc; that of an arc that it crosses. */
  crossing: ofArc((tree, word) => {
    const crossed = isNonProjective(tree, word) ? crossingArcs(tree.heads, word) : [];
    const kinds = new Set(crossed.map((other) => tree.relations[other]));
    return [...kinds].map((kind) => ({ key: [tree.relations[word]], analysis: kind }));
  }),
  /** Nothing; the number of words in a non-projective arc's gap. */
  gapSize: ({ projectivity }, word) =>
    projectivity.nonProjectiveArcs.flatMap(({ dependent, gap }) =>
      dependent === word ? one([], gap.length) : [],
    ),
  gapDegree: ofTree(({ gapDegree }) => gapDegree),
  edgeDegree: ofTree(({ edgeDegree }) => edgeDegree),
  nesting: ofTree(({ isIllNested }) => (isIllNested ? YES : NO)),
  nonProjectiveTree: ofTree(({ nonProjectiveArcs }) => (nonProjectiveArcs.length > 0 ? YES : NO)),
} satisfies Record<string, Observe>;

export type PatternKind = keyof typeof OBSERVERS;

export function isPatternKind(name: string): name is PatternKind {
  return Object.hasOwn(OBSERVERS, name);
}

export function isSamePattern(a: Pattern, b: Pattern): boolean {
  return a.kind === b.kind && a.key.length === b.key.length && a.key.every((part, at) => part === b.key[at]);
}

export function observe(kind: PatternKind, tree: IndexedTree, word: WordId): Observation[] {
  return OBSERVERS[kind](tree, word);
}

export function indexTree({ words, heads }: Tree): IndexedTree {
  return {
    words,
    heads,
    forms: ['', ...words.map(formOf)],
    lemmas: ['', ...words.map(lemmaOf)],
    tags: ['', ...words.map(({ upos }) => upos)],
    relations: ['', ...words.map(({ deprel }) => deprel)],
    dependents: dependentsOf(heads),
    projectivity: measureProjectivity(heads),
  };
}

/** The phrase that runs from `word` to `end`, in either direction. */
export function observePhrase(
  { forms, heads, relations }: IndexedTree,
  word: WordId,
  end: WordId,
): Observation {
  const [first, last] = [Math.min(word, end), Math.max(word, end)];
  const head = heads[word] >= first && heads[word] <= last ? heads[word] - first : OUTSIDE;
  return {
    key: [String(word - first), ...forms.slice(first, last + 1)],
    analysis: `${relations[word]}\t${head}`,
  };
}

function phrasesAround({ words }: Tree, word: WordId): WordId[] {
  const ends: WordId[] = [];
  for (
    let end = Math.max(1, word - PHRASE_REACH);
    end <= Math.min(words.length, word + PHRASE_REACH);
    end++
  ) {
    if (end !== word) ends.push(end);
  }
  return ends;
}
