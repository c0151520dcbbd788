import type { Tree, WordId } from './tree';

export interface HeadAndRelation {
  readonly head: WordId;
  readonly deprel: string;
}

export interface Arc extends HeadAndRelation {
  readonly word: WordId;
}

export function haveSameHeadAndRelation(a: HeadAndRelation, b: HeadAndRelation): boolean {
  return a.head === b.head && a.deprel === b.deprel;
}

export function arcOf({ words, heads }: Tree, word: WordId): Arc {
  return { word, head: heads[word], deprel: words[word - 1].deprel };
}

/** The tree as it would be with this arc, which must make no cycle. */
export function withArc({ words, heads }: Tree, { word, head, deprel }: Arc): Tree {
  return { words: words.with(word - 1, { ...words[word - 1], deprel }), heads: heads.with(word, head) };
}
