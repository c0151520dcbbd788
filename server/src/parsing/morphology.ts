/** A word's FEATS as hashes, and how far two words agree in them. */
import { parseAttribute, splitList } from '../conllu/cell-lists';
import { hashText } from '../learning/hash';

export interface Morphology {
  readonly names: Int32Array;
  /** The hash of each `Name=Value`. */
  readonly items: Int32Array;
  readonly whole: number;
  readonly case: number;
  readonly verbForm: number;
}

/** Any more features of one word are ignored. */
export const MOST_FEATS = 16;

const morphologies = new Map<string, Morphology>();
const MOST_CACHED_MORPHOLOGIES = 20_000;

export function morphologyOf(feats: string): Morphology {
  const cached = morphologies.get(feats);
  if (cached) return cached;
  const items = splitList(feats).slice(0, MOST_FEATS);
  // Older treebanks write `CASEn` or `cas1` for `Case=Nom`.
  const nameOf = (item: string): string =>
    item.includes('=') ? parseAttribute(item).name : item.slice(0, -1);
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
