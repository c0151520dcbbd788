import { meanDistance, measureDistances } from './distance';
import { measureProjectivity } from './projectivity';
import type { Tree } from './tree';

export interface Statistics {
  readonly sentences: number;
  readonly words: number;
  readonly nonProjectiveArcs: number;
  readonly nonProjectiveSentences: number;
  readonly wordsInGaps: number;
  readonly illNested: number;
  /** Trees by degree. */
  readonly gapDegree: Readonly<Record<number, number>>;
  readonly edgeDegree: Readonly<Record<number, number>>;
  readonly meanDistance: number;
}

/** In one pass and constant memory. */
export function measureTreebank(trees: Iterable<Tree>): Statistics {
  const counts = {
    sentences: 0,
    words: 0,
    nonProjectiveArcs: 0,
    nonProjectiveSentences: 0,
    wordsInGaps: 0,
    illNested: 0,
  };
  const distances = { arcs: 0, total: 0 };
  const gapDegrees = new Map<number, number>();
  const edgeDegrees = new Map<number, number>();
  for (const { words, heads } of trees) {
    const { nonProjectiveArcs, wordsInGaps, isIllNested, gapDegree, edgeDegree } = measureProjectivity(heads);
    const { arcs, total } = measureDistances(heads);
    counts.sentences++;
    counts.words += words.length;
    counts.nonProjectiveArcs += nonProjectiveArcs.length;
    counts.nonProjectiveSentences += Number(nonProjectiveArcs.length > 0);
    counts.wordsInGaps += wordsInGaps;
    counts.illNested += Number(isIllNested);
    distances.arcs += arcs;
    distances.total += total;
    gapDegrees.set(gapDegree, (gapDegrees.get(gapDegree) ?? 0) + 1);
    edgeDegrees.set(edgeDegree, (edgeDegrees.get(edgeDegree) ?? 0) + 1);
  }
  return {
    ...counts,
    gapDegree: Object.fromEntries(gapDegrees),
    edgeDegree: Object.fromEntries(edgeDegrees),
    meanDistance: meanDistance(distances),
  };
}
