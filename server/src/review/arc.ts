import type { Tree, WordId } from '../tree/tree';

/** A word's head and relation. */
export interface Arc {
  readonly word: WordId;
  readonly head: WordId;
  readonly deprel: string;
}

export function arcOf({ words, heads }: Tree, word: WordId): Arc {
  return { word, head: heads[word], deprel: words[word - 1].deprel };
}

/** The tree as it would be with this arc, which must make no cycle. */
export function withArc({ words, heads }: Tree, { word, head, deprel }: Arc): Tree {
  return { words: words.with(word - 1, { ...words[word - 1], deprel }), heads: heads.with(word, head) };
}
