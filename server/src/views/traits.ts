/** A word's traits, in words. */
import { ABSENT, NO, type Trait, type TraitName, type TraitValue } from '../review/evidence/traits';
import { quoteForm } from '../wording/forms';

interface TraitWording {
  /** What follows the noun in a phrase for the words with this value. */
  readonly modifier: string;
  /** What is said of a word with this value. */
  readonly predicate: string;
}

/** "a NOUN", "an ADJ", "an SCONJ". */
function one(tag: string): string {
  return `${/^(?:[AEIO]|SC|X$)/i.test(tag) ? 'an' : 'a'} ${tag}`;
}

function featureText(name: string, value: string): string {
  return value === ABSENT ? `no ${name}` : `${name}=${value}`;
}

function wordingOf({ trait: { name, about }, value }: TraitValue): TraitWording {
  const [first, second, third] = about;
  const has = (what: string): TraitWording => ({ modifier: `with ${what}`, predicate: `has ${what}` });
  const is = (what: string): TraitWording => ({ modifier: what, predicate: `comes ${what}` });
  const that = (predicate: string): TraitWording => ({ modifier: `that ${predicate}`, predicate });
  const a = value === NO ? 'no' : 'a';
  const wordings: Record<TraitName, () => TraitWording> = {
    form: () => has(`the form ${quoteForm(value)}`),
    lemma: () => has(`the lemma ${quoteForm(value)}`),
    upos: () => ({ modifier: `as ${value}`, predicate: `is tagged ${value}` }),
    xpos: () => has(`XPOS ${value}`),
    feature: () => has(featureText(first, value)),
    relation: () => ({ modifier: `as ${value}`, predicate: `is ${value}` }),
    side: () => is(`${value} its head`),
    headTag: () => ({ modifier: `under ${one(value)}`, predicate: `depends on ${one(value)}` }),
    headLemma: () => ({ modifier: `under ${quoteForm(value)}`, predicate: `depends on ${quoteForm(value)}` }),
    headRelation: () => that(`depends on a word that is itself ${value}`),
    headFeature: () => ({
      ...has(`a head with ${featureText(first, value)}`),
      modifier: `of a word with ${featureText(first, value)}`,
    }),
    nextForm: () => is(`before ${quoteForm(value)}`),
    previousForm: () => is(`after ${quoteForm(value)}`),
    dependent: () => has(`${a} dependent ${first}`),
    dependentLemma: () => has(`${value === NO ? 'no ' : ''}${quoteForm(second)} as its ${first}`),
    dependentFeature: () => has(`${a} dependent ${first} that has ${featureText(second, third)}`),
    sibling: () => that(`shares its head with ${value === NO ? 'no other' : 'another'} ${first}`),
    crossing: () => that(`crosses ${value === NO ? 'no other' : 'another'} arc`),
  };
  return wordings[name]();
}

/** A phrase for the words with these traits, fit to start a sentence: `A NOUN with “of” as its case`. */
export function describeWords([first, ...others]: readonly TraitValue[], judged: Trait): string {
  const { value } = first;
  const nouns: Partial<Record<TraitName, string>> = {
    form: quoteForm(value),
    lemma: `The lemma ${quoteForm(value)}`,
    upos: one(value).replace('a', 'A'),
    relation: others.length === 0 && judged.name !== 'upos' ? value : undefined,
  };
  const noun =
    nouns[first.trait.name] ??
    `A word ${first.trait.name === 'relation' ? `that is ${value}` : wordingOf(first).modifier}`;
  return [noun, ...others.map((each) => wordingOf(each).modifier)].join(' ');
}

export function describeTrait(trait: TraitValue): string {
  return wordingOf(trait).predicate;
}
