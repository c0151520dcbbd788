/** What the parsers know of each word, as hashes. Nothing here depends on one language or one tag set. */
import { UNSPECIFIED } from '../conllu/row';
import { hashText, mix } from '../learning/hash';
import type { Inventory } from './inventory';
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
export type Attribute = (typeof ATTRIBUTES)[number];
export const ATTRIBUTE_COUNT = ATTRIBUTES.length;
export const [FORM, LEMMA, UPOS, XPOS, FEATS, TAG] = ATTRIBUTES.keys();

/** FEATS, taken apart. */
export interface Morphology {
  readonly names: Int32Array;
  /** The hash of each `Name=Value`. */
  readonly items: Int32Array;
  readonly whole: number;
  readonly case: number;
  readonly verbForm: number;
}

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

/** Any more features of one word are ignored. */
export const MOST_FEATS = 16;
/** Stands for a form or lemma that training did not see. */
export const UNKNOWN_WORD = 1;
const ROOT_ATTRIBUTE = 2;
const NO_ATTRIBUTE = 3;
/** How many letters stand in for a missing lemma. */
const STEM_LETTERS = 6;

export function formHash({ form }: WordToParse): number {
  return hashText(form.toLowerCase());
}

export function lemmaHash({ form, lemma }: WordToParse): number {
  return hashText(lemma === UNSPECIFIED ? form.slice(0, STEM_LETTERS).toLowerCase() : lemma);
}

export function tabulateWords(words: readonly WordToParse[], inventory: Inventory): WordTable {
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

const morphologies = new Map<string, Morphology>();
const MOST_CACHED_MORPHOLOGIES = 20_000;

function morphologyOf(feats: string): Morphology {
  const cached = morphologies.get(feats);
  if (cached) return cached;
  const items = feats === UNSPECIFIED ? [] : feats.split('|').slice(0, MOST_FEATS);
  // Older treebanks write `CASEn` or `cas1` for `Case=Nom`.
  const nameOf = (item: string): string => (item.includes('=') ? item.split('=')[0] : item.slice(0, -1));
  const itemNamed = (name: RegExp): number => hashText(items.find((item) => name.test(nameOf(item))) ?? '');
  const morphology = {
    names: Int32Array.from(items, (item) => hashText(nameOf(item))),
    items: Int32Array.from(items, hashText),
    whole: hashText(feats),
    case: itemNamed(/^case?$/i),
    verbForm: itemNamed(/^VerbForm$/),
  };
  if (morphologies.size >= MOST_CACHED_MORPHOLOGIES) morphologies.clear();
  morphologies.set(feats, morphology);
  return morphology;
}

/** Writes, for each feature that both words have, its name and whether they agree in it. Returns how many. */
export function compareFeats(a: Morphology, b: Morphology, results: Int32Array): number {
  let count = 0;
  for (let first = 0; first < a.names.length; first++) {
    for (let second = 0; second < b.names.length; second++) {
      if (a.names[first] !== b.names[second]) continue;
      results[count++] = a.items[first] === b.items[second] ? a.names[first] : Math.imul(a.names[first], 31);
      break;
    }
  }
  return count;
}

const comparisons = new Int32Array(MOST_FEATS);

/** All of `compareFeats` in one hash. */
export function agreementOf(a: Morphology, b: Morphology): number {
  let hash = 0;
  for (let index = compareFeats(a, b, comparisons) - 1; index >= 0; index--)
    hash = (hash + comparisons[index]) | 0;
  return hash;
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
