/**
 * How often words like this one are suspected. The models doubt nearly every `discourse` and every word that they have
 * not met, so such a doubt says little. One doubt among a thousand `det` says much.
 */
import { addCount } from '../learning/counts';
import type { FindingKind } from '../protocol/findings';
import type { Tree, Word } from '../tree/tree';
import type { Measures, Suspicion } from './suspicion';
import { formOf } from './words';

/** In words. The models of a smaller treebank are often sure and wrong. */
const AMPLE_WORDS = 20_000;
/** Lemmas are doubted by counts alone, so many doubts mean a careless column. Beyond this rate, that says no more. */
const MOST_TAG_RATE = Math.log(0.03);

export class DoubtRates {
  /** By a word's `keysOf`. */
  readonly #cases = new Map<string, number>();
  /** By the kind of suspicion, and the same. */
  readonly #doubts = new Map<string, number>();
  #words = 0;

  add({ words }: Tree, suspicions: readonly Suspicion[]): void {
    this.#words += words.length;
    for (const word of words) for (const key of keysOf(word)) addCount(this.#cases, key);
    for (const { kind, word } of suspicions)
      for (const key of keysOf(words[word - 1])) addCount(this.#doubts, `${kind} ${key}`);
  }

  /** The rates are logarithms of shares. */
  measure(kind: FindingKind, word: Word): Measures {
    const [relation, tag, form] = keysOf(word);
    const rateOf = (key: string): number =>
      Math.log(((this.#doubts.get(`${kind} ${key}`) ?? 0) + 0.5) / ((this.#cases.get(key) ?? 0) + 1));
    return {
      relationDoubted: rateOf(relation),
      tagDoubted: Math.min(rateOf(tag), MOST_TAG_RATE),
      formDoubted: rateOf(form),
      smallTreebank: Math.max(0, Math.log(AMPLE_WORDS / this.#words)),
    };
  }
}

function keysOf(word: Word): string[] {
  return [`relation ${word.deprel}`, `tag ${word.upos}`, `form ${formOf(word)}`];
}
