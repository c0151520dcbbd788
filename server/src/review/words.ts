/** How the review compares words. */
import { attributeIn } from '../conllu/cell-lists';
import { UNSPECIFIED } from '../conllu/row';
import { setOf } from '../conllu/universal';
import { foldCase } from '../order/hide-order';
import type { Tree, Word, WordId } from '../tree/tree';

const MARKS = /^[.,;:!?"()[\]«»“”…·]+$/;

const FUNCTION_TAGS = setOf('ADP AUX CCONJ DET PART PRON SCONJ');

/** Features by which an annotator remarks on one token. Nothing predicts them, so they are not reviewed. */
export const REMARK_FEATURES = setOf('Abbr ExtPos Foreign Style Typo');

/** Relations by which an annotator remarks on a slip in the text. Nothing predicts them either. */
export const REMARK_RELATIONS = setOf('goeswith reparandum');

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

export function isFunctionWord({ upos }: Word): boolean {
  return FUNCTION_TAGS.has(upos);
}

/** The tag of the fixed expression that this word starts, if the annotator has given one. */
export function externalTagOf({ feats }: Word): string | undefined {
  return attributeIn(feats, 'ExtPos');
}

/** A fixed expression is attached as a word with its `ExtPos` would be: “of” in “of course” as an ADV. */
export function withExternalTags({ words, heads }: Tree): Tree {
  const retagged = (word: Word, upos = externalTagOf(word)): Word =>
    upos === undefined ? word : { ...word, upos };
  return { words: words.map((word) => retagged(word)), heads };
}

/** A misspelt, broken or retracted word is annotated as the word that was meant, so its form is no evidence. */
export function hasReliableForm({ words }: Tree, word: WordId): boolean {
  const { feats, deprel } = words[word - 1];
  return (
    attributeIn(feats, 'Typo') === undefined &&
    !REMARK_RELATIONS.has(deprel) &&
    words.at(word)?.deprel !== 'goeswith'
  );
}
