/** Where a treebank puts each relation's dependents: Dyer's (2019, §4.2) distance tolerance, counted. */
import { addCount, totalOf, type Counts } from '../learning/counts';
import { signedDistance } from '../tree/distance';
import { ROOT, type Tree } from '../tree/tree';

export interface DistanceDistribution {
  readonly cases: number;
  /** Of the cases, those in which the dependent comes before its head. */
  readonly before: number;
  /** By rising signed distance. */
  readonly distances: readonly (readonly [distance: number, cases: number])[];
}

/** By whole relation, subtype included. It survives a structured clone, so a worker can send it. */
export type RelationDistances = ReadonlyMap<string, DistanceDistribution>;

/** The root's arcs, which have no side, are left out. */
export function countRelationDistances(trees: Iterable<Tree>): RelationDistances {
  const tallies = new Map<string, Map<number, number>>();
  for (const { words, heads } of trees) {
    words.forEach(({ deprel }, index) => {
      if (heads[index + 1] === ROOT) return;
      let tally = tallies.get(deprel);
      if (!tally) tallies.set(deprel, (tally = new Map<number, number>()));
      addCount(tally, signedDistance(heads, index + 1));
    });
  }
  return new Map(Array.from(tallies, ([deprel, tally]) => [deprel, distributionOf(tally)]));
}

/** The median signed distance on the side that the relation prefers. A mean would fall between the sides. */
export function usualDistance({ cases, before, distances }: DistanceDistribution): number {
  const middle = before * 2 >= cases ? Math.floor(before / 2) : before + Math.floor((cases - before - 1) / 2);
  let passed = 0;
  return distances.find(([, count]) => (passed += count) > middle)?.[0] ?? 0;
}

function distributionOf(tally: Counts<number>): DistanceDistribution {
  const distances = [...tally].sort(([a], [b]) => a - b);
  return {
    cases: totalOf(tally),
    before: distances.reduce((sum, [distance, count]) => sum + (distance < 0 ? count : 0), 0),
    distances,
  };
}
