/** Trees with their punctuation taken out, so that it counts neither as an arc nor as a word that an arc passes over. */
import { UNIVERSAL_TAGS } from '../conllu/universal';
import { NO_HEAD, ROOT, wordIds, type Heads, type Tree, type Word, type WordId } from './tree';

const MARKS = /^\p{P}+$/u;

/** Goes by the annotation, since "%" may be a noun. Only a word with no universal tag goes by its form too. */
export function isPunctuationMark({ form, upos, deprel }: Pick<Word, 'form' | 'upos' | 'deprel'>): boolean {
  return upos === 'PUNCT' || deprel === 'punct' || (!UNIVERSAL_TAGS.has(upos) && MARKS.test(form));
}

/** The words of `order` that are no punctuation. */
export function skipPunctuation({ words, heads }: Tree, order: readonly WordId[] = wordIds(heads)): WordId[] {
  return order.filter((word) => !isPunctuationMark(words[word - 1]));
}

/** The arcs among `kept`, which are renumbered from 1. A word whose head is left out takes the nearest kept one above. */
export function headsAmong(heads: Heads, kept: readonly WordId[]): Heads {
  const positionOf = new Int32Array(heads.length);
  kept.forEach((word, index) => (positionOf[word] = index + 1));
  const headOf = (word: WordId): WordId => {
    let head = heads[word];
    while (head !== ROOT && positionOf[head] === 0) head = heads[head];
    return positionOf[head];
  };
  return [NO_HEAD, ...kept.map(headOf)];
}

export function withoutPunctuation(tree: Tree): Tree {
  const kept = skipPunctuation(tree);
  return { words: kept.map((word) => tree.words[word - 1]), heads: headsAmong(tree.heads, kept) };
}

/** A sentence of nothing but punctuation is left out whole. */
export function* eachWithoutPunctuation(trees: Iterable<Tree>): Generator<Tree> {
  for (const tree of trees) {
    const rest = withoutPunctuation(tree);
    if (rest.words.length > 0) yield rest;
  }
}
