import { sentencesOf, type BlockSource } from '../conllu/file';
import { wordNumber, type Row } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import type { Sentence } from '../conllu/sentence';

/** A word's position in its sentence, from 1. In a tree it is the word's CoNLL-U ID. */
export type WordId = number;

/** The artificial root. */
export const ROOT = 0;
export const NO_HEAD = -1;

/** `heads[id]` is the head of word `id`. Entry 0 stands for the root, and is `NO_HEAD`. */
export type Heads = readonly number[];

/** The cells that say what a word is and does. */
export type Word = Pick<Row, 'form' | 'lemma' | 'upos' | 'xpos' | 'feats' | 'deprel'>;

/** Every word reaches the root. Word `id` is `words[id - 1]`. */
export interface Tree {
  readonly words: readonly Word[];
  readonly heads: Heads;
}

/** The tree of a sentence, or nothing if it is none. The checks say why not. */
export function treeOf(sentence: Sentence, scheme: Scheme): Tree | undefined {
  const { words, rows, strays } = sentence;
  if (words.length === 0 || strays.length > 0) return undefined;
  if (!rows.every((row) => row.hasAllColumns) || !isNumberedInOrder(words)) return undefined;
  const heads = readHeads(words);
  if (!reachesRoot(heads)) return undefined;
  if (needsSingleRoot(scheme) && rootsOf(heads).length > 1) return undefined;
  return { words, heads };
}

export function* treesOf(file: BlockSource): Generator<Tree> {
  for (const { sentence } of sentencesOf(file)) {
    const tree = treeOf(sentence, file.dialect.scheme);
    if (tree) yield tree;
  }
}

/** Prague-style treebanks, for one, attach final punctuation to the root beside the main verb. */
export function needsSingleRoot(scheme: Scheme): boolean {
  return scheme !== 'other';
}

export function isNumberedInOrder(words: readonly Row[]): boolean {
  return words.every((word, index) => word.kind === 'word' && wordNumber(word.id) === index + 1);
}

/** As many heads as can be made out, also in a broken sentence. The result may hold cycles. */
export function readHeads(words: readonly Row[]): Heads {
  const heads = [NO_HEAD];
  const positionOf = isNumberedInOrder(words) ? undefined : positionsById(words);
  for (const { head, cells, columns } of words) {
    const position = positionOf ? (positionOf.get(head) ?? NO_HEAD) : wordNumber(head);
    heads.push(cells.length === columns.names.length && position <= words.length ? position : NO_HEAD);
  }
  return heads;
}

/** An ID that two words have names neither. */
function positionsById(words: readonly Row[]): Map<string, number> {
  const positionOf = new Map<string, number>([['0', ROOT]]);
  words.forEach(({ id, kind }, index) => {
    if (kind === 'word') positionOf.set(id, positionOf.has(id) ? NO_HEAD : index + 1);
  });
  return positionOf;
}

/** Whether every word does. */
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
