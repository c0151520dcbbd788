import type { Row } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';

/** A word's position in its sentence, from 1. In a tree it is the word's CoNLL-U ID. */
export type WordId = number;

/** The artificial root. */
export const ROOT = 0;
export const NO_HEAD = -1;

/** `heads[id]` is the head of word `id`. Entry 0 stands for the root, and is `NO_HEAD`. */
export type Heads = readonly number[];

/** The cells that say what a word is and does. */
export type Word = Pick<Row, 'form' | 'lemma' | 'upos' | 'xpos' | 'feats' | 'deprel'>;

/** What linearizers and parsers read of a sound `SentenceGraph`: every word reaches the root. Word `id` is `words[id - 1]`. */
export interface Tree {
  readonly words: readonly Word[];
  readonly heads: Heads;
}

/** Prague-style treebanks, for one, attach final punctuation to the root beside the main verb. */
export function needsSingleRoot(scheme: Scheme): boolean {
  return scheme !== 'other';
}

/** Whether following the heads from every word leads to the root. */
export function reachesRoot(heads: Heads): boolean {
  return !heads.includes(NO_HEAD, 1) && findCycles(heads).length === 0;
}

export function rootsOf(heads: Heads): WordId[] {
  const roots: WordId[] = [];
  for (let word = 1; word < heads.length; word++) if (heads[word] === ROOT) roots.push(word);
  return roots;
}

/** Each word's dependents, in order. Entry 0 has the root's. */
export function dependentsOf(heads: Heads): WordId[][] {
  const dependents = heads.map((): WordId[] => []);
  for (let word = 1; word < heads.length; word++) dependents[heads[word]].push(word);
  return dependents;
}

/** The root and then every word, each before its dependents and with its subtree in one run. */
export function preorder(dependents: readonly (readonly number[])[], root: number = ROOT): number[] {
  const order: number[] = [];
  const pending = [root];
  for (let word = pending.pop(); word !== undefined; word = pending.pop()) {
    order.push(word);
    for (let index = dependents[word].length - 1; index >= 0; index--) pending.push(dependents[word][index]);
  }
  return order;
}

/** Each cycle once, from its first word and on from dependent to head. A word that heads itself is one. */
export function findCycles(heads: Heads): WordId[][] {
  const cycles: WordId[][] = [];
  const reachedFrom = new Array<WordId>(heads.length).fill(0);
  for (let start = 1; start < heads.length; start++) {
    let word = start;
    for (; word > ROOT && reachedFrom[word] === 0; word = heads[word]) reachedFrom[word] = start;
    if (word <= ROOT || reachedFrom[word] !== start) continue;
    const cycle = [word];
    for (let next = heads[word]; next !== word; next = heads[next]) cycle.push(next);
    const first = cycle.indexOf(cycle.reduce((a, b) => Math.min(a, b)));
    cycles.push([...cycle.slice(first), ...cycle.slice(0, first)]);
  }
  return cycles;
}

/** The same arcs over the words in another order, renumbered from 1. */
export function reorderHeads(heads: Heads, order: readonly WordId[]): Heads {
  const positionOf = new Int32Array(heads.length);
  order.forEach((word, index) => (positionOf[word] = index + 1));
  return [NO_HEAD, ...order.map((word) => positionOf[heads[word]])];
}

export function reorderTree(tree: Tree, order: readonly WordId[]): Tree {
  return { words: order.map((word) => tree.words[word - 1]), heads: reorderHeads(tree.heads, order) };
}

export function wordIds(heads: Heads): WordId[] {
  return Array.from({ length: heads.length - 1 }, (_, index) => index + 1);
}
