/** What the models may know of a word and its subtree, as hashes. Nothing here names a language or a relation. */
import { splitList } from '../../conllu/cell-lists';
import { UNSPECIFIED } from '../../conllu/row';
import { hashText, mix } from '../../learning/hash';
import type { UnorderedTree } from '../hide-order';

export interface Traits {
  readonly form: number;
  readonly lemma: number;
  readonly upos: number;
  readonly xpos: number;
  readonly deprel: number;
  readonly feats: number;
  readonly eachFeat: readonly number[];
  /** Stands in for morphology where a treebank has none. */
  readonly ending: number;
  /** Its function words, such as an adposition or a conjunction. */
  readonly markers: number;
  readonly punctuation: number;
  /** The kinds of pronoun in and just below it: a relative or interrogative one takes its phrase along. */
  readonly pronouns: readonly number[];
}

const MARKER_TAGS = new Set(['ADP', 'CCONJ', 'SCONJ', 'PART']);
const ENDING_LENGTH = 2;
const MOST_PRONOUNS = 3;
/** A pronoun in a larger phrase says little about where the phrase goes. */
const LARGEST_PRONOUN_PHRASE = 4;

export function traitsOf(tree: UnorderedTree): Traits[] {
  const traits = new Array<Traits>(tree.length);
  for (let node = tree.length - 1; node >= 0; node--) {
    const word = tree[node];
    const feats = splitList(word.feats);
    const pronouns = feats.filter((feat) => feat.startsWith('PronType=')).map(hashText);
    let markers = 0;
    let punctuation = 0;
    for (const child of word.children) {
      const { upos, size } = tree[child];
      if (MARKER_TAGS.has(upos)) markers = (markers + traits[child].form) | 0;
      if (upos === 'PUNCT') punctuation = (punctuation + traits[child].form) | 0;
      if (size <= LARGEST_PRONOUN_PHRASE) pronouns.push(...traits[child].pronouns);
    }
    const form = hashText(word.form);
    traits[node] = {
      form,
      lemma: word.lemma === UNSPECIFIED ? form : hashText(word.lemma),
      upos: hashText(word.upos),
      xpos: hashText(word.xpos),
      deprel: hashText(word.deprel),
      feats: mix(hashText(word.upos), hashText(word.feats)),
      eachFeat: feats.map(hashText),
      ending: hashText(word.form.slice(-ENDING_LENGTH)),
      markers,
      punctuation,
      pronouns: pronouns.length < 2 ? pronouns : [...new Set(pronouns)].slice(0, MOST_PRONOUNS),
    };
  }
  return traits;
}

/** 1, 2, 3, 4–5, 6–7, 8–11, 12–15 and so on. */
export function sizeClass(size: number): number {
  return Math.floor(2 * Math.log2(size));
}
