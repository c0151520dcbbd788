/** A model knows a word by the most specific of Dyer's three keys (§3.1) that it met in training. */
import type { Word } from '../tree/tree';

/** By form, UPOS and relation; by UPOS and relation; by UPOS; or not at all. */
export const BACK_OFF_LEVELS = ['form', 'relation', 'upos', 'unseen'] as const;
export type BackOff = (typeof BACK_OFF_LEVELS)[number];

/** In the order of `BACK_OFF_LEVELS`. No cell can hold a tab. */
export function wordKeys({ form, upos, deprel }: Word): readonly [string, string, string] {
  return [`${form}\t${upos}\t${deprel}`, `${upos}\t${deprel}`, upos];
}

export function backOffOf(word: Word, isKnown: (key: string) => boolean): BackOff {
  const level = wordKeys(word).findIndex(isKnown);
  return level < 0 ? 'unseen' : BACK_OFF_LEVELS[level];
}
