/** A treebank's measures, for the report. */
import { addCount, type Counts } from '../learning/counts';
import { signedDistance } from '../tree/distance';
import { crossingArcs, findNonProjectiveArcs } from '../tree/projectivity';
import { measureTreebank, type Statistics } from '../tree/statistics';
import { ROOT, wordIds, type Tree } from '../tree/tree';

export { commonestFirst, totalOf } from '../learning/counts';

/** The arcs with one relation, other than the root's. */
export interface RelationProfile {
  /** Arcs, by signed distance. */
  readonly distances: Map<number, number>;
  nonProjectiveArcs: number;
  /** Its non-projective arcs, by each relation that they cross. */
  readonly crossed: Map<string, number>;
}

export interface Profile {
  readonly statistics: Statistics;
  readonly relations: ReadonlyMap<string, Readonly<RelationProfile>>;
  /** Non-projective arcs, by the number of words in their gap. */
  readonly gapSizes: Counts<number>;
}

/** In one pass, and in memory that grows only with the number of relations. */
export function profileOf(trees: Iterable<Tree>): Profile {
  const relations = new Map<string, RelationProfile>();
  const gapSizes = new Map<number, number>();
  const count = ({ words, heads }: Tree): void => {
    const relationOf = (word: number): RelationProfile => {
      const { deprel } = words[word - 1];
      const known = relations.get(deprel) ?? {
        distances: new Map(),
        nonProjectiveArcs: 0,
        crossed: new Map(),
      };
      relations.set(deprel, known);
      return known;
    };
    for (const word of wordIds(heads))
      if (heads[word] !== ROOT) addCount(relationOf(word).distances, signedDistance(heads, word));
    for (const { dependent, gap } of findNonProjectiveArcs(heads)) {
      const relation = relationOf(dependent);
      relation.nonProjectiveArcs++;
      addCount(gapSizes, gap.length);
      for (const deprel of new Set(crossingArcs(heads, dependent).map((other) => words[other - 1].deprel)))
        addCount(relation.crossed, deprel);
    }
  };
  function* counted(): Generator<Tree> {
    for (const tree of trees) {
      count(tree);
      yield tree;
    }
  }
  return { statistics: measureTreebank(counted()), relations, gapSizes };
}
