/** Patterns and their analyses, in words. */
import type { Excerpt, Question } from '../protocol/review';
import {
  indexTree,
  observe,
  observePhrase,
  OUTSIDE,
  PHRASE_REACH,
  YES,
  type Pattern,
  type PatternKind,
} from '../review/patterns';
import { ROOT, type Tree, type WordId } from '../tree/tree';
import { counted, sideOf } from '../wording/figures';
import { isolate, isRightToLeft, quoteForm } from '../wording/forms';

type Key = Pattern['key'];

interface Wording {
  /** A noun phrase for the pattern's cases. */
  readonly subject: (key: Key) => string;
  /** What is said of the cases with one analysis. */
  readonly predicate: (analysis: string, key: Key) => string;
  /** What the examples are grouped by, if the user can ask for them from a word. */
  readonly grouping?: string;
}

const relation = ([deprel]: Key): string => deprel;
const is = (analysis: string): string => `is ${analysis}`;
const aTree = (): string => 'a tree';
const either =
  (yes: string, no: string) =>
  (analysis: string): string =>
    analysis === YES ? yes : no;

const WORDINGS: Readonly<Record<PatternKind, Wording>> = {
  form: {
    subject: ([form]) => quoteForm(form),
    predicate: (analysis) => is(analysis.replace('\t', ', ')),
    grouping: 'the same form, by tag and relation',
  },
  tag: { subject: ([form]) => quoteForm(form), predicate: (tag) => `is tagged ${tag}` },
  word: { subject: ([form, tag]) => `${quoteForm(form)} as ${tag}`, predicate: is },
  pair: {
    subject: ([lemma, head]) => `The lemma ${quoteForm(lemma)} with the head ${quoteForm(head)}`,
    predicate: is,
    grouping: 'the same two lemmas, by relation',
  },
  phrase: {
    subject: ([place, ...forms]) => `${quoteForm(forms[Number(place)])} in ${quoteForm(forms.join(' '))}`,
    predicate(analysis, [, ...forms]) {
      const [deprel, head] = analysis.split('\t');
      return `is ${deprel} of ${head === OUTSIDE ? 'a word outside it' : quoteForm(forms[Number(head)])}`;
    },
    grouping: 'the same words, by head and relation',
  },
  construction: {
    subject: ([tag, headTag, side]) => `${one(tag)} ${side} its ${headTag} head`,
    predicate: is,
    grouping: 'the same construction, by relation',
  },
  marker: {
    subject: ([tag, marker, headTag]) =>
      `${one(tag)} with ${quoteForm(marker)} that depends on ${one(headTag)}`,
    predicate: is,
    grouping: 'the same function word, by relation',
  },
  dependent: { subject: ([tag, deprel]) => `${one(tag)} with ${deprel} among its dependents`, predicate: is },
  headTag: { subject: relation, predicate: (tag) => `depends on ${one(tag)}`, grouping: 'by the head’s tag' },
  headRelation: { subject: relation, predicate: (deprel) => `depends on a word that is itself ${deprel}` },
  side: { subject: relation, predicate: (side) => `comes ${side} its head`, grouping: 'by side' },
  distance: {
    subject: relation,
    predicate: (signed) => `is at distance ${Math.abs(Number(signed))}, ${sideOf(Number(signed))} its head`,
    grouping: 'by distance',
  },
  twin: {
    subject: relation,
    predicate: either('shares its head with a second one', 'is its head’s only one'),
  },
  nonProjective: {
    subject: relation,
    predicate: either('is non-projective', 'is projective'),
    grouping: 'by projectivity',
  },
  crossing: {
    subject: ([deprel]) => `a non-projective ${deprel}`,
    predicate: (deprel) => `crosses ${deprel}`,
  },
  gapSize: {
    subject: () => 'a non-projective arc',
    predicate: (size) => `has ${counted(Number(size), 'word')} in its gap`,
  },
  gapDegree: { subject: aTree, predicate: (degree) => `has gap degree ${degree}` },
  edgeDegree: { subject: aTree, predicate: (degree) => `has edge degree ${degree}` },
  nesting: { subject: aTree, predicate: either('is ill-nested', 'is well-nested') },
  nonProjectiveTree: { subject: aTree, predicate: either('is non-projective', 'is projective') },
};

const EXCERPT_REACH = { before: 3, after: 6 };

/** Fit to start a sentence. A relation keeps its small letter. */
export function subjectOf({ kind, key }: Pattern): string {
  return WORDINGS[kind].subject(key).replace(/^a(?=n? )/, 'A');
}

export function predicateOf({ kind, key }: Pattern, analysis: string): string {
  return WORDINGS[kind].predicate(analysis, key);
}

/** The ways of asking how this word is annotated elsewhere. `tree` may be unfinished, and then only `form` applies. */
export function questionsAbout(form: string, tree: Tree | undefined, word: WordId): Question[] {
  const patterns: Pattern[] = [{ kind: 'form', key: [form] }];
  if (tree) {
    const indexed = indexTree(tree);
    const head = tree.heads[word];
    if (head !== ROOT && Math.abs(head - word) <= PHRASE_REACH)
      patterns.push({ kind: 'phrase', key: observePhrase(indexed, word, head).key });
    for (const kind of [
      'pair',
      'marker',
      'construction',
      'side',
      'distance',
      'headTag',
      'nonProjective',
    ] as const)
      patterns.push(...observe(kind, indexed, word).map(({ key }) => ({ kind, key })));
  }
  return patterns.map((query) => ({
    title: subjectOf(query),
    detail: WORDINGS[query.kind].grouping ?? '',
    query,
  }));
}

export function excerptOf({ words, heads }: Tree, word: WordId, reach = EXCERPT_REACH): Excerpt {
  const [first, last] = [Math.max(1, word - reach.before), Math.min(words.length, word + reach.after)];
  const marks: [number, number][] = [];
  let text = first > 1 ? '…' : '';
  for (let id = first; id <= last; id++) {
    if (text !== '') text += ' ';
    if (id === word || id === heads[word]) marks.push([text.length, text.length + words[id - 1].form.length]);
    text += words[id - 1].form;
  }
  if (last < words.length) text += ' …';
  const shift = Number(isRightToLeft(text));
  return { text: isolate(text), marks: marks.map(([start, end]) => [start + shift, end + shift]) };
}

/** "a NOUN", "an ADJ", "an SCONJ". */
function one(tag: string): string {
  return `${/^(?:[AEIO]|SC|X$)/i.test(tag) ? 'an' : 'a'} ${tag}`;
}
