/** How the review compares words. */
import { UNSPECIFIED } from '../conllu/row';
import { foldCase } from '../order/hide-order';
import type { Word } from '../tree/tree';

const MARKS = /^[.,;:!?"()[\]«»“”…·]+$/;

/** By the tag in UD and SUD, and by the form in tag sets that name it otherwise. */
export function isPunctuation({ form, upos, deprel }: Word): boolean {
  return upos === 'PUNCT' || deprel === 'punct' || (upos !== 'SYM' && MARKS.test(form));
}

export function formOf({ form }: Word): string {
  return foldCase(form);
}

/** The form stands in where the treebank has no lemmas. */
export function lemmaOf({ form, lemma }: Word): string {
  return foldCase(lemma === UNSPECIFIED ? form : lemma);
}
