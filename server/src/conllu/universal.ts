/** The labels that UD gives to all languages. */
import { baseRelation } from './row';
import { detached } from './split';

export function setOf(names: string): ReadonlySet<string> {
  return new Set(names.trim().split(/\s+/));
}

export const UNIVERSAL_TAGS = setOf(
  'ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X',
);

export const UNIVERSAL_RELATIONS = setOf(`
  acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse dislocated expl
  fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis punct reparandum root vocative
  xcomp`);

/** The labels of UD's version 1 that version 2 only renamed. */
export const RENAMED_LABELS: ReadonlyMap<string, string> = new Map([
  ['CONJ', 'CCONJ'],
  ['dobj', 'obj'],
  ['nsubjpass', 'nsubj:pass'],
  ['csubjpass', 'csubj:pass'],
  ['auxpass', 'aux:pass'],
  ['mwe', 'fixed'],
  ['name', 'flat'],
  ['foreign', 'flat:foreign'],
]);

/** Every label that version 2 dropped, with what it most often became. */
export const FORMER_LABELS: ReadonlyMap<string, string> = new Map([
  ...RENAMED_LABELS,
  ['neg', 'advmod'],
  ['remnant', 'orphan'],
]);

/** The relation of the word whose HEAD is 0. SUD has it too. */
export const ROOT_RELATION = 'root';

/** Small letters, with at most one subtype. */
export const RELATION_SHAPE = /^[a-z]+(?::[a-z]+)?$/;

/** The cache of `knownRelation`, which is asked of every word. It gains the subtypes as they are met. */
const knownRelations = new Map([...UNIVERSAL_RELATIONS].map((relation) => [relation, relation]));
const MAX_RELATIONS_KEPT = 1000;

const FUNCTION_RELATIONS = setOf('aux case cc clf cop det fixed goeswith mark punct');

/** `nmod` for `nmod:poss`. */
export function universalRelation(deprel: string): string {
  const colon = deprel.indexOf(':');
  return colon < 0 ? deprel : deprel.slice(0, colon);
}

/** The universal part of a well-formed UD relation, and nothing for any other text. */
export function knownRelation(deprel: string): string | undefined {
  const known = knownRelations.get(deprel);
  if (known !== undefined || !RELATION_SHAPE.test(deprel)) return known;
  const relation = knownRelations.get(universalRelation(deprel));
  if (relation && knownRelations.size < MAX_RELATIONS_KEPT) knownRelations.set(detached(deprel), relation);
  return relation;
}

/** A word with such a relation takes few dependents, or none. */
export function isFunctionRelation(deprel: string): boolean {
  return FUNCTION_RELATIONS.has(universalRelation(deprel));
}

export function isRootRelation(deprel: string): boolean {
  return baseRelation(deprel) === ROOT_RELATION;
}
