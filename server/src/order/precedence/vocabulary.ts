/** The features that are common enough to learn from. Each has a row of the network's embeddings. */
import { numbered } from '../../learning/counts';
import type { Description } from './features';

const LEAST_COUNT = 3;
/** Keeps a model under 4 MB or so. The features that a large treebank loses to it are its rarest. */
const MOST_ROWS = 32_000;

/** The commonest first. */
export function commonFeatures(descriptions: readonly Description[]): Int32Array {
  const all = new Int32Array(descriptions.reduce((sum, { features }) => sum + features.length, 0));
  let filled = 0;
  for (const { features } of descriptions) {
    all.set(features, filled);
    filled += features.length;
  }
  all.sort();
  const common: { feature: number; count: number }[] = [];
  for (let start = 0, end = 0; start < all.length; start = end) {
    while (end < all.length && all[end] === all[start]) end++;
    if (end - start >= LEAST_COUNT) common.push({ feature: all[start], count: end - start });
  }
  common.sort((a, b) => b.count - a.count);
  return Int32Array.from(common.slice(0, MOST_ROWS), ({ feature }) => feature);
}

/** Turns a description's hashes into rows, in place, and leaves out those that have none. */
export function rowFinder(vocabulary: Int32Array): (description: Description) => Description {
  const rowOf = numbered(vocabulary);
  return ({ itemCount, features, starts }) => {
    const rowStarts = [0];
    let found = 0;
    for (let list = 0; list <= itemCount; list++) {
      for (let at = starts[list]; at < starts[list + 1]; at++) {
        const row = rowOf.get(features[at]);
        if (row !== undefined) features[found++] = row;
      }
      rowStarts.push(found);
    }
    return { itemCount, features: features.subarray(0, found), starts: rowStarts };
  };
}
