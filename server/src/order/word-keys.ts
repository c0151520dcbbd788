import type { Word } from '../tree/tree';

/** The paper's three keys for a word (§3.1), in the order of `BACK_OFF_LEVELS`. No cell can hold a tab. */
export function wordKeys({ form, upos, deprel }: Word): readonly [string, string, string] {
  return [`${form}\t${upos}\t${deprel}`, `${upos}\t${deprel}`, upos];
}
