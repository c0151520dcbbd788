/** The labels that UD gives to all languages. */
import { baseRelation } from './row';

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

/** The relation of the word whose HEAD is 0. SUD has it too. */
export const ROOT_RELATION = 'root';

const FUNCTION_RELATIONS = setOf('aux case cc clf cop det fixed goeswith mark punct');

/** `nmod` for `nmod:poss`. */
export function universalRelation(deprel: string): string {
  const colon = deprel.indexOf(':');
  return colon < 0 ? deprel : deprel.slice(0, colon);
}

/** A word with such a relation takes few dependents, or none. */
export function isFunctionRelation(deprel: string): boolean {
  return FUNCTION_RELATIONS.has(universalRelation(deprel));
}

export function isRootRelation(deprel: string): boolean {
  return baseRelation(deprel) === ROOT_RELATION;
}
