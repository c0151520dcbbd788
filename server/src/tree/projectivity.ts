/** Kuhlmann and Nivre (2006), "Mildly Non-Projective Dependency Structures". */
import { dominanceOf } from './dominance';
import { ROOT, type Heads, type WordId } from './tree';

export interface NonProjectiveArc {
  readonly head: WordId;
  readonly dependent: WordId;
  /** The words between the two that the head does not dominate. */
  readonly gap: readonly WordId[];
  /** How many connected pieces between the two have their top word in the gap. */
  readonly edgeDegree: number;
}

export interface Projectivity {
  readonly nonProjectiveArcs: readonly NonProjectiveArc[];
  /** Distinct words that lie in some arc's gap. */
  readonly wordsInGaps: number;
  readonly gapDegree: number;
  readonly edgeDegree: number;
  /** Two disjoint subtrees interleave. */
  readonly isIllNested: boolean;
}

/** In the order of their dependents. Arcs from the root are projective. */
export function findNonProjectiveArcs(heads: Heads): NonProjectiveArc[] {
  if (isProjective(heads)) return [];
  const dominates = dominanceOf(heads);
  const arcs: NonProjectiveArc[] = [];
  for (let dependent = 1; dependent < heads.length; dependent++) {
    const head = heads[dependent];
    if (head === ROOT) continue;
    const first = Math.min(head, dependent);
    const last = Math.max(head, dependent);
    let gap: WordId[] | undefined;
    for (let word = first + 1; word < last; word++) if (!dominates(head, word)) (gap ??= []).push(word);
    if (!gap) continue;
    const edgeDegree = gap.filter((word) => heads[word] < first || heads[word] > last).length;
    arcs.push({ head, dependent, gap, edgeDegree });
  }
  return arcs;
}

/** Most trees are, and this is the cheapest way to tell: no word under an arc has its head outside it. */
function isProjective(heads: Heads): boolean {
  for (let dependent = 1; dependent < heads.length; dependent++) {
    const first = Math.min(heads[dependent], dependent);
    const last = Math.max(heads[dependent], dependent);
    if (first === ROOT) continue;
    for (let word = first + 1; word < last; word++)
      if (heads[word] < first || heads[word] > last) return false;
  }
  return true;
}

/** For each word, the number of breaks in its subtree's span. */
export function gapDegrees(heads: Heads): Int32Array {
  const dominates = dominanceOf(heads);
  const breaks = new Int32Array(heads.length).fill(-1, 1);
  for (let word = 1; word < heads.length; word++) {
    // A stretch ends here for each subtree that holds this word and not the next.
    const isLast = word === heads.length - 1;
    for (let top = word; top !== ROOT && (isLast || !dominates(top, word + 1)); top = heads[top])
      breaks[top]++;
  }
  return breaks;
}

export function measureProjectivity(heads: Heads): Projectivity {
  const arcs = findNonProjectiveArcs(heads);
  if (arcs.length === 0) {
    return { nonProjectiveArcs: arcs, wordsInGaps: 0, gapDegree: 0, edgeDegree: 0, isIllNested: false };
  }
  return {
    nonProjectiveArcs: arcs,
    wordsInGaps: new Set(arcs.flatMap((arc) => arc.gap)).size,
    gapDegree: gapDegrees(heads).reduce((a, b) => Math.max(a, b)),
    edgeDegree: arcs.reduce((most, arc) => Math.max(most, arc.edgeDegree), 0),
    isIllNested: isIllNested(heads, arcs),
  };
}

/** The dependents of the arcs that cross this word's arc. The root's arcs, which have no span, are left out. */
export function crossingArcs(heads: Heads, dependent: WordId): WordId[] {
  const crossing: WordId[] = [];
  for (let other = 1; other < heads.length; other++) if (cross(heads, dependent, other)) crossing.push(other);
  return crossing;
}

/** Pairs of arcs that cross. */
export function countCrossings(heads: Heads): number {
  let crossings = 0;
  for (let word = 1; word < heads.length; word++) {
    for (let other = word + 1; other < heads.length; other++) if (cross(heads, word, other)) crossings++;
  }
  return crossings;
}

function cross(heads: Heads, a: WordId, b: WordId): boolean {
  if (heads[a] === ROOT || heads[b] === ROOT) return false;
  // Negative for a word inside a's arc, positive for one outside, and 0 for its ends.
  const side = (word: WordId): number => Math.sign((word - a) * (word - heads[a]));
  return side(b) * side(heads[b]) < 0;
}

/** Subtrees interleave just when two arcs cross and neither head dominates the other (Havelka 2007). */
function isIllNested(heads: Heads, arcs: readonly NonProjectiveArc[]): boolean {
  const dominates = dominanceOf(heads);
  return arcs.some((a) =>
    arcs.some(
      (b) =>
        cross(heads, a.dependent, b.dependent) && !dominates(a.head, b.head) && !dominates(b.head, a.head),
    ),
  );
}
