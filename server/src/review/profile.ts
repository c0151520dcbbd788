/** A treebank's measures, by the patterns that lead back to their sentences. */
import { measureTreebank, type Statistics } from '../tree/statistics';
import type { Tree } from '../tree/tree';
import { indexTree } from './patterns';
import { Tally } from './tally';

export interface Profile {
  readonly statistics: Statistics;
  readonly tally: Tally;
}

/** In one pass, and in memory that grows only with the number of relations. */
export function profileOf(trees: Iterable<Tree>): Profile {
  const tally = new Tally();
  for (const kind of ['distance', 'nonProjective', 'crossing', 'gapSize'] as const) tally.watchAll(kind);
  function* counted(): Generator<Tree> {
    for (const tree of trees) {
      tally.count(indexTree(tree));
      yield tree;
    }
  }
  return { statistics: measureTreebank(counted()), tally };
}
