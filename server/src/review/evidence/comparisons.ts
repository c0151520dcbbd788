/**
 * The comparisons that can speak for or against a suggestion. Each takes the words that share some traits with the
 * word in question, and asks how those are annotated: of the words with this form and this tag, how many are `det`?
 */
import { isFunctionRelation } from '../../conllu/universal';
import type { GraphNode } from '../../tree/graph';
import type { FindingKind } from '../../protocol/findings';
import { isPunctuation } from '../words';
import { traitOf, type Trait, type TraitName } from './traits';

export type ComparisonName =
  | 'phrase'
  | 'pair'
  | 'word'
  | 'wordAndRole'
  | 'lemma'
  | 'tag'
  | 'xpos'
  | 'role'
  | 'construction'
  | 'marker'
  | 'dependent'
  | 'headTag'
  | 'headRelation'
  | 'side'
  | 'wordSide'
  | 'twin'
  | 'crossing'
  | 'agreement'
  | 'otherFeature';

export interface Comparison {
  readonly name: ComparisonName;
  readonly given: readonly Trait[];
  readonly judged: Trait;
}

type TraitOrName = Trait | TraitName;

function comparison(name: ComparisonName, given: readonly TraitOrName[], judged: TraitOrName): Comparison {
  const resolve = (each: TraitOrName): Trait => (typeof each === 'string' ? traitOf(each) : each);
  return { name, given: given.map(resolve), judged: resolve(judged) };
}

const OF_ARCS = [
  comparison('phrase', ['form', 'nextForm'], 'relation'),
  comparison('phrase', ['form', 'previousForm'], 'relation'),
  comparison('pair', ['lemma', 'headLemma'], 'relation'),
  comparison('word', ['form', 'upos'], 'relation'),
  comparison('tag', ['upos'], 'relation'),
  comparison('construction', ['upos', 'headTag', 'side'], 'relation'),
  comparison('headTag', ['relation'], 'headTag'),
  comparison('headRelation', ['relation'], 'headRelation'),
  comparison('side', ['relation'], 'side'),
  comparison('wordSide', ['form', 'relation'], 'side'),
  comparison('crossing', ['relation'], 'crossing'),
];

const OF_TAGS = [
  comparison('phrase', ['form', 'nextForm'], 'upos'),
  comparison('phrase', ['form', 'previousForm'], 'upos'),
  comparison('wordAndRole', ['form', 'relation'], 'upos'),
  comparison('word', ['form'], 'upos'),
  comparison('lemma', ['lemma'], 'upos'),
  comparison('role', ['relation'], 'upos'),
  comparison('xpos', ['xpos'], 'upos'),
];

const OF_LEMMAS = [
  comparison('word', ['form', 'upos'], 'lemma'),
  comparison('xpos', ['form', 'upos', 'xpos'], 'lemma'),
];

/** `features` are those that the suggestion changes. A name may come several times. */
export function comparisonsOf(kind: FindingKind, word: GraphNode, features: readonly string[]): Comparison[] {
  const dependents = word.dependents.filter(({ row }) => !isPunctuation(row));
  const byDependent = [...new Set(dependents.map(({ row }) => traitOf('dependent', row.deprel)))];
  switch (kind) {
    case 'arc':
      return [
        ...OF_ARCS,
        comparison('twin', ['relation'], traitOf('sibling', word.row.deprel)),
        ...byDependent.map((trait) => comparison('dependent', ['upos', trait], 'relation')),
        ...dependents
          .filter(({ row }) => isFunctionRelation(row.deprel))
          .map(({ row }) => traitOf('dependentLemma', row.deprel, row.lemma.normalize('NFC')))
          .map((trait) => comparison('marker', ['upos', 'headTag', trait], 'relation')),
      ];
    case 'upos':
      return [...OF_TAGS, ...byDependent.map((trait) => comparison('dependent', [trait], 'upos'))];
    case 'lemma':
      return OF_LEMMAS;
    case 'feats':
      return features.flatMap((name) => comparisonsOfFeature(name, word, features));
    default:
      return [];
  }
}

function comparisonsOfFeature(name: string, word: GraphNode, changed: readonly string[]): Comparison[] {
  const feature = traitOf('feature', name);
  const agreeing = word.dependents.flatMap(({ row, feats }) =>
    feats
      .filter((each) => each.name === name)
      .map(({ value }) => traitOf('dependentFeature', row.deprel, name, value)),
  );
  return [
    comparison('word', ['form', 'upos'], feature),
    comparison('wordAndRole', ['form', 'upos', 'relation'], feature),
    comparison('lemma', ['lemma', 'upos'], feature),
    comparison('xpos', ['upos', 'xpos'], feature),
    comparison('tag', ['upos'], feature),
    comparison('role', ['upos', 'relation'], feature),
    ...(word.head?.feats.some((each) => each.name === name)
      ? [comparison('agreement', ['upos', 'relation', traitOf('headFeature', name)], feature)]
      : []),
    ...agreeing.map((trait) => comparison('agreement', ['upos', trait], feature)),
    ...word.feats
      .filter((other) => !changed.includes(other.name))
      .map((other) => comparison('otherFeature', ['upos', traitOf('feature', other.name)], feature)),
  ];
}
