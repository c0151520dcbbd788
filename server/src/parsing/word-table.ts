/** What the parsers know of each word, as hashes. Nothing here depends on one language or one tag set. */
import { UNSPECIFIED } from '../conllu/row';
import { hashText, mix } from '../learning/hash';
import type { TagInventory } from './inventory';
import { morphologyOf, type Morphology } from './morphology';
import type { WordToParse } from './parser';

/** `tag` is the UPOS with the case and verb form: the morphology that says most about a word's place. */
export const ATTRIBUTES = [
  'form',
  'lemma',
  'upos',
  'xpos',
  'feats',
  'tag',
  'case',
  'suffix',
  'prefix',
] as const;
export const ATTRIBUTE_COUNT = ATTRIBUTES.length;
export const [FORM, LEMMA, UPOS, XPOS, FEATS, TAG] = ATTRIBUTES.keys();

/** Row 0 is the root, row `id` is word `id`, and the last row stands for no word at all. */
export interface WordTable {
  readonly wordCount: number;
  /** `ATTRIBUTE_COUNT` for each row. */
  readonly attributes: Int32Array;
  readonly morphology: readonly Morphology[];
  /** Each row's UPOS, by its number in the inventory. */
  readonly categories: Int32Array;
  /** How many verbs, and how many punctuation marks, there are up to and including each row. */
  readonly verbsUpTo: Int32Array;
  readonly marksUpTo: Int32Array;
}

/** Stands for a form or lemma that training did not see. */
export const UNKNOWN_WORD = 1;
const ROOT_ATTRIBUTE = 2;
const NO_ATTRIBUTE = 3;
/** How many letters stand in for a missing lemma. */
const STEM_LETTERS = 6;

/** `attribute` is a place in `ATTRIBUTES`, such as `LEMMA`. */
export function attributeOf({ attributes }: WordTable, row: number, attribute: number): number {
  return attributes[row * ATTRIBUTE_COUNT + attribute];
}

export function formHash({ form }: WordToParse): number {
  return hashText(form.toLowerCase());
}

export function lemmaHash({ form, lemma }: WordToParse): number {
  return hashText(lemma === UNSPECIFIED ? form.slice(0, STEM_LETTERS).toLowerCase() : lemma);
}

export function tabulateWords(words: readonly WordToParse[], inventory: TagInventory): WordTable {
  const rows = words.length + 2;
  const attributes = new Int32Array(rows * ATTRIBUTE_COUNT)
    .fill(NO_ATTRIBUTE)
    .fill(ROOT_ATTRIBUTE, 0, ATTRIBUTE_COUNT);
  const morphology = new Array<Morphology>(rows).fill(morphologyOf(UNSPECIFIED));
  const categories = new Int32Array(rows);
  const verbsUpTo = new Int32Array(rows);
  const marksUpTo = new Int32Array(rows);
  const ifKnown = (hash: number): number => (inventory.vocabulary.has(hash) ? hash : UNKNOWN_WORD);
  words.forEach((word, index) => {
    const row = index + 1;
    const feats = (morphology[row] = morphologyOf(word.feats));
    const upos = hashText(word.upos);
    const tag = mix(mix(upos, feats.case), feats.verbForm);
    const form = word.form.toLowerCase();
    const values = [
      ifKnown(formHash(word)),
      ifKnown(lemmaHash(word)),
      upos,
      word.xpos === UNSPECIFIED ? tag : hashText(word.xpos),
      mix(upos, feats.whole),
      tag,
      feats.case,
      mix(upos, hashText(form.slice(-2))),
      mix(upos, hashText(word.form.slice(0, 1))),
    ];
    attributes.set(values, row * ATTRIBUTE_COUNT);
    categories[row] = inventory.categoryOf(word.upos);
    // Nearly every tag set names its verbs so.
    verbsUpTo[row] = verbsUpTo[index] + Number(/^v/i.test(word.upos));
    marksUpTo[row] = marksUpTo[index] + Number(/^\p{P}+$/u.test(form));
  });
  return { wordCount: words.length, attributes, morphology, categories, verbsUpTo, marksUpTo };
}

/** The signed distance, exact up to 5 and coarser beyond. */
export function distanceClass(from: number, to: number): number {
  const distance = Math.abs(to - from);
  const size = distance <= 5 ? distance : distance <= 7 ? 6 : distance <= 11 ? 7 : distance <= 19 ? 8 : 9;
  return to < from ? -size : size;
}

/** How many words between two rows `upTo` counts: 0, 1, 2, or 3 for more. */
export function countBetween(upTo: Int32Array, a: number, b: number): number {
  return a === b ? 0 : Math.min(3, upTo[Math.max(a, b) - 1] - upTo[Math.min(a, b)]);
}

/** A bit for each attribute, from the lemma on, that two rows share. Conjuncts share many. */
export function likeness({ attributes }: WordTable, a: number, b: number): number {
  let bits = 0;
  for (let index = LEMMA; index < ATTRIBUTE_COUNT; index++) {
    bits =
      2 * bits + Number(attributes[a * ATTRIBUTE_COUNT + index] === attributes[b * ATTRIBUTE_COUNT + index]);
  }
  return bits;
}
