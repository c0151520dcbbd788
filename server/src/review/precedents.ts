/** "How is this annotated elsewhere?" */
import type { Tree, WordId } from '../tree/tree';
import { indexTree, isSamePattern, observe, type Pattern } from './patterns';

export interface Precedent<Place> {
  readonly tree: Place;
  readonly word: WordId;
}

export interface PrecedentGroup<Place> {
  readonly analysis: string;
  readonly cases: number;
  /** The first of them. */
  readonly examples: readonly Precedent<Place>[];
}

const EXAMPLES_KEPT = 200;

/** The cases of a pattern, grouped by analysis, the commonest first. */
export function findPrecedents<Place extends Tree>(
  trees: Iterable<Place>,
  pattern: Pattern,
): PrecedentGroup<Place>[] {
  const groups = new Map<string, { analysis: string; cases: number; examples: Precedent<Place>[] }>();
  for (const tree of trees) {
    const indexed = indexTree(tree);
    for (let word = 1; word < tree.heads.length; word++) {
      for (const { key, analysis } of observe(pattern.kind, indexed, word)) {
        if (!isSamePattern(pattern, { kind: pattern.kind, key })) continue;
        const group = groups.get(analysis) ?? { analysis, cases: 0, examples: [] };
        groups.set(analysis, group);
        if (group.cases++ < EXAMPLES_KEPT) group.examples.push({ tree, word });
      }
    }
  }
  return [...groups.values()].sort((a, b) => b.cases - a.cases);
}
