/** Makes a well-formed tree out of any arcs, in time that is all but linear in their number. */
import { NO_HEAD, ROOT, wordIds, type Heads, type WordId } from '../tree/tree';

export type UnlabelledArc = readonly [dependent: WordId, head: WordId];

export interface TreeRules {
  readonly hasSingleRoot: boolean;
  /** The heads that are known, and go before any arc. */
  readonly heads?: Heads;
  /** By word ID. Such a word depends on the root only if no other can. */
  readonly avoidsRoot?: readonly boolean[];
}

/**
 * Takes the arcs in the order given, best first, and skips any that would make a second head, a cycle or a root
 * too many. A word that is left over depends on the main word, the first to be given the root.
 */
export function reparse(
  wordCount: number,
  arcs: Iterable<UnlabelledArc>,
  { hasSingleRoot, heads: known = [NO_HEAD], avoidsRoot }: TreeRules,
): Heads {
  const heads = new Array<number>(wordCount + 1).fill(NO_HEAD);
  // A shortcut towards the top of each word's fragment, as in union-find.
  const above = Int32Array.from(heads.keys());
  const topOf = (start: WordId): WordId => {
    let word = start;
    while (above[word] !== word) word = above[word] = above[above[word]];
    return word;
  };
  let main: WordId | undefined;
  const attach = (dependent: WordId, head: WordId): void => {
    heads[dependent] = above[dependent] = head;
    if (head === ROOT) main ??= dependent;
  };

  for (const [dependent, head] of [...arcsOf(known), ...arcs]) {
    const isWord = Number.isInteger(head) && head >= ROOT && head <= wordCount;
    if (!isWord || heads[dependent] !== NO_HEAD || topOf(head) === dependent) continue;
    if (head === ROOT && ((hasSingleRoot && main !== undefined) || avoidsRoot?.[dependent])) continue;
    attach(dependent, head);
  }
  const leftOver = [...heads.keys()].filter((word) => word !== ROOT && heads[word] === NO_HEAD);
  leftOver.sort((a, b) => Number(avoidsRoot?.[a] ?? false) - Number(avoidsRoot?.[b] ?? false));
  if (main === undefined && avoidsRoot?.[leftOver[0]]) {
    // A word that may be the root gives up its head for it, and best one from the top of a fragment.
    const free = wordIds(heads).filter((word) => !avoidsRoot[word] && heads[word] !== known[word]);
    const risen = free.find((word) => heads[heads[word]] === NO_HEAD) ?? free.at(0);
    if (risen !== undefined) attach(risen, ROOT);
  }
  for (const word of leftOver) attach(word, main ?? ROOT);
  return heads;
}

export function arcsOf(heads: ArrayLike<number>): UnlabelledArc[] {
  return Array.from({ length: heads.length - 1 }, (_, index) => [index + 1, heads[index + 1]]);
}
