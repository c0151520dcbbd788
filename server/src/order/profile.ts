/** What a treebank's trees say of its word order, for the report and for `stats --per-treebank`. */
import { addCount, totalOf, type Counts } from '../learning/counts';
import { signedDistance } from '../tree/distance';
import { crossingArcs, findNonProjectiveArcs } from '../tree/projectivity';
import { withoutPunctuation } from '../tree/punctuation';
import { DistanceSums, measureTreebank, type DistanceMeans, type Statistics } from '../tree/statistics';
import { ROOT, wordIds, type Heads, type Tree } from '../tree/tree';
import { svoClausesOf, type ClauseOrder } from './clause-order';

export { commonestFirst, totalOf } from '../learning/counts';

/** Sentences are grouped by length. These are the least lengths of the groups, and the last has no upper end. */
export const LENGTH_GROUPS = [2, 5, 10, 15, 20, 25, 30, 40, 50, 60];

/** The arcs with one relation, other than the root's. */
export interface RelationProfile {
  /** Arcs, by signed distance. */
  readonly distances: Map<number, number>;
  nonProjectiveArcs: number;
  /** Its non-projective arcs, by each relation that they cross. */
  readonly crossed: Map<string, number>;
}

export interface Profile {
  readonly hasPunctuation: boolean;
  readonly statistics: Statistics;
  /** By the least length of each of the `LENGTH_GROUPS` that has a sentence. */
  readonly byLength: ReadonlyMap<number, DistanceMeans>;
  readonly relations: ReadonlyMap<string, Readonly<RelationProfile>>;
  /** Non-projective arcs, by the number of words in their gap. */
  readonly gapSizes: Counts<number>;
  readonly clauses: Counts<ClauseOrder>;
  readonly clausesWithTwoNouns: Counts<ClauseOrder>;
}

/** In one pass, and in memory that grows only with the number of relations. */
export function profileOf(trees: Iterable<Tree>, hasPunctuation: boolean): Profile {
  const byLength = new DistancesByLength();
  const relations = new Map<string, RelationProfile>();
  const gapSizes = new Map<number, number>();
  const clauses = new Map<ClauseOrder, number>();
  const clausesWithTwoNouns = new Map<ClauseOrder, number>();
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
    byLength.add(heads);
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
  const countClauses = (tree: Tree): void => {
    for (const { order, hasTwoNouns } of svoClausesOf(tree)) {
      addCount(clauses, order);
      if (hasTwoNouns) addCount(clausesWithTwoNouns, order);
    }
  };
  function* counted(): Generator<Tree> {
    for (const whole of trees) {
      countClauses(whole);
      const tree = hasPunctuation ? whole : withoutPunctuation(whole);
      if (tree.words.length === 0) continue;
      count(tree);
      yield tree;
    }
  }
  const statistics = measureTreebank(counted());
  return {
    hasPunctuation,
    statistics,
    byLength: byLength.means,
    relations,
    gapSizes,
    clauses,
    clausesWithTwoNouns,
  };
}

export class DistancesByLength {
  readonly #groups = new Map(LENGTH_GROUPS.map((least) => [least, new DistanceSums()]));

  /** A sentence of one word has no distance, and is in no group. */
  add(heads: Heads): void {
    this.#groups.get(LENGTH_GROUPS.findLast((least) => least < heads.length) ?? 0)?.add(heads);
  }

  get means(): Profile['byLength'] {
    const groups = Array.from(this.#groups, ([least, { means }]) => [least, means] as const);
    return new Map(groups.filter(([, { sentences }]) => sentences > 0));
  }
}

export interface RelationSummary {
  readonly arcs: number;
  /** The share of dependents that come before their head. */
  readonly before: number;
  readonly meanDistance: number;
}

export function summariseRelation({ distances }: RelationProfile): RelationSummary {
  const arcs = totalOf(distances);
  const meanOf = (valueOf: (distance: number) => number): number =>
    [...distances].reduce((sum, [distance, count]) => sum + valueOf(distance) * count, 0) / arcs;
  return { arcs, before: meanOf((distance) => Number(distance < 0)), meanDistance: meanOf(Math.abs) };
}
