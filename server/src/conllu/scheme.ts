import { baseRelation, UNSPECIFIED } from './row';
import type { Sentence } from './sentence';

/** The annotation scheme: Universal Dependencies, Surface-Syntactic UD, or any other (Prague, CoNLL-X). */
export const SCHEMES = ['ud', 'sud', 'other'] as const;
export type Scheme = (typeof SCHEMES)[number];

/** How many of a file's first blocks decide its scheme. Bounded, so that an edit further down costs nothing. */
export const SCHEME_SAMPLE_BLOCKS = 100;

const setOf = (names: string): ReadonlySet<string> => new Set(names.split(' '));

const ONLY_IN_UD = setOf(
  'acl advcl advmod amod aux case ccomp cop csubj expl fixed iobj mark nmod nsubj nummod obj obl xcomp',
);
const ONLY_IN_SUD = setOf('comp mod subj udep unk');
const IN_BOTH = setOf(
  'appos cc clf compound conj dep det discourse dislocated flat goeswith list orphan parataxis punct reparandum root vocative',
);

/** Goes by the majority of relations, so that a few mistakes do not change it. UD is the default. */
export function detectScheme(sample: readonly Sentence[]): Scheme {
  const votes = { ud: 0, sud: 0, both: 0, other: 0 };
  for (const { deprel } of sample.flatMap((sentence) => sentence.words)) {
    if (deprel === UNSPECIFIED || deprel === '') continue;
    const relation = baseRelation(deprel);
    if (ONLY_IN_UD.has(relation)) votes.ud++;
    else if (ONLY_IN_SUD.has(relation)) votes.sud++;
    else if (IN_BOTH.has(relation)) votes.both++;
    else votes.other++;
  }
  if (votes.other > votes.ud + votes.sud + votes.both) return 'other';
  return votes.sud > votes.ud ? 'sud' : 'ud';
}
