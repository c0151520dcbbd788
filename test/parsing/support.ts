import { readFile } from '../../server/src/conllu/file';
import { treesOf } from '../../server/src/tree/graph';
import { findCycles, rootsOf, type Heads } from '../../server/src/tree/tree';
import { toyBlocks } from '../support/toy-language';

const treesIn = (text: string) => [...treesOf(readFile(text))];
export const toyTrees = (count: number, seed = 1) => treesIn(toyBlocks(count, seed).join(''));

export const headsOf = (attachments: readonly { head: number }[]) => [
  -1,
  ...attachments.map(({ head }) => head),
];

export function isTree(heads: Heads, hasSingleRoot = true) {
  const isAttached = heads
    .slice(1)
    .every((head) => Number.isInteger(head) && head >= 0 && head < heads.length);
  return isAttached && findCycles(heads).length === 0 && (!hasSingleRoot || rootsOf(heads).length === 1);
}

/** The text with these columns, counted from 0, set to `_` on every word's line. */
export const blanked = (text: string, ...columns: number[]) =>
  text.replace(/^\d+\t.*/gm, (line) =>
    line
      .split('\t')
      .map((cell, column) => (columns.includes(column) ? '_' : cell))
      .join('\t'),
  );
export const withoutArcs = (text: string) => blanked(text, 6, 7);

/** Every tree over this many words, also those with several roots. */
export function allTrees(wordCount: number) {
  let lists: number[][] = [[-1]];
  for (let word = 1; word <= wordCount; word++) {
    lists = lists.flatMap((heads) => Array.from({ length: wordCount + 1 }, (_, head) => [...heads, head]));
  }
  return lists.filter((heads) => isTree(heads, false));
}
