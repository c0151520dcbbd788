import { baselineDistances, type Baselines } from './baselines';
import { meanDistance, measureDistances } from './distance';
import { measureProjectivity } from './projectivity';
import type { Heads, Tree } from './tree';

/** Of some trees. The distances are means over their arcs. */
export interface DistanceMeans {
  readonly sentences: number;
  readonly words: number;
  readonly meanDistance: number;
  readonly baselines: Baselines;
}

export interface Statistics extends DistanceMeans {
  readonly nonProjectiveArcs: number;
  readonly nonProjectiveSentences: number;
  readonly wordsInGaps: number;
  readonly illNested: number;
  /** Trees by degree. */
  readonly gapDegree: Readonly<Record<number, number>>;
  readonly edgeDegree: Readonly<Record<number, number>>;
}

/** Adds up the distances of trees, as they are and at each baseline. */
export class DistanceSums {
  readonly #size = { sentences: 0, words: 0, arcs: 0 };
  readonly #totals = { attested: 0, random: 0, randomProjective: 0, leastProjective: 0 };

  add(heads: Heads): void {
    const { arcs, total } = measureDistances(heads);
    const { random, randomProjective, leastProjective } = baselineDistances(heads);
    this.#size.sentences++;
    this.#size.words += heads.length - 1;
    this.#size.arcs += arcs;
    this.#totals.attested += total;
    this.#totals.random += random;
    this.#totals.randomProjective += randomProjective;
    this.#totals.leastProjective += leastProjective;
  }

  get means(): DistanceMeans {
    const { sentences, words, arcs } = this.#size;
    const { attested, random, randomProjective, leastProjective } = this.#totals;
    const mean = (total: number): number => meanDistance({ arcs, total });
    return {
      sentences,
      words,
      meanDistance: mean(attested),
      baselines: {
        random: mean(random),
        randomProjective: mean(randomProjective),
        leastProjective: mean(leastProjective),
      },
    };
  }
}

/** In one pass and constant memory. */
export function measureTreebank(trees: Iterable<Tree>): Statistics {
  const counts = {
    nonProjectiveArcs: 0,
    nonProjectiveSentences: 0,
    wordsInGaps: 0,
    illNested: 0,
  };
  const distances = new DistanceSums();
  const gapDegrees = new Map<number, number>();
  const edgeDegrees = new Map<number, number>();
  for (const { heads } of trees) {
    const { nonProjectiveArcs, wordsInGaps, isIllNested, gapDegree, edgeDegree } = measureProjectivity(heads);
    counts.nonProjectiveArcs += nonProjectiveArcs.length;
    counts.nonProjectiveSentences += Number(nonProjectiveArcs.length > 0);
    counts.wordsInGaps += wordsInGaps;
    counts.illNested += Number(isIllNested);
    distances.add(heads);
    gapDegrees.set(gapDegree, (gapDegrees.get(gapDegree) ?? 0) + 1);
    edgeDegrees.set(edgeDegree, (edgeDegrees.get(edgeDegree) ?? 0) + 1);
  }
  const { sentences, words, ...means } = distances.means;
  return {
    sentences,
    words,
    ...counts,
    gapDegree: Object.fromEntries(gapDegrees),
    edgeDegree: Object.fromEntries(edgeDegrees),
    ...means,
  };
}
