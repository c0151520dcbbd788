/**
 * The non-projective approximation of McDonald and Pereira (2006): from the best projective tree, make the change
 * of one head that gains most, until none gains. Crossing arcs are scored too, where MATE has a fixed threshold.
 */
import { dominanceOf, type Dominates } from '../../tree/dominance';
import { ROOT, type WordId } from '../../tree/tree';
import {
  arcsCross,
  grandparentPart,
  innerSibling,
  NO_ARC,
  siblingPart,
  sideIndex,
  type ArcGraph,
  type ChosenArcs,
  type PartScores,
} from './arc-graph';

/** Less than this may be a rounding error. */
const LEAST_GAIN = 1e-6;

interface Change {
  /** Each takes the place of the arc into its dependent. */
  readonly arcs: readonly number[];
  readonly gain: number;
}

/** Changes `chosen` in place. */
export function climb(graph: ArcGraph, scores: PartScores, chosen: ChosenArcs, hasSingleRoot: boolean): void {
  for (let changes = 0; changes < graph.wordCount; changes++) {
    const dominates = dominanceOf(Array.from(chosen, (arc) => graph.heads[arc]));
    let best: Change = { arcs: [], gain: LEAST_GAIN };
    for (let word = 1; word <= graph.wordCount; word++) {
      const mayBeHead = (head: WordId): boolean => (head === ROOT ? !hasSingleRoot : !dominates(word, head));
      const change = bestChange(graph, scores, chosen, word, mayBeHead);
      if (change.gain > best.gain) best = change;
    }
    if (hasSingleRoot) {
      for (const change of changesOfRoot(graph, scores, chosen, dominates))
        if (change.gain > best.gain) best = change;
    }
    if (best.arcs.length === 0) return;
    for (const arc of best.arcs) chosen[graph.dependents[arc]] = arc;
  }
}

function bestChange(
  graph: ArcGraph,
  scores: PartScores,
  chosen: ChosenArcs,
  word: WordId,
  mayBeHead: (head: WordId) => boolean,
): Change {
  let best = NO_ARC;
  let bestScore = -Infinity;
  for (let arc = graph.firstArc[word]; arc < graph.firstArc[word + 1]; arc++) {
    if (arc === chosen[word] || !mayBeHead(graph.heads[arc])) continue;
    const score = contribution(graph, scores, chosen, arc);
    if (score <= bestScore) continue;
    best = arc;
    bestScore = score;
  }
  return { arcs: [best], gain: bestScore - contribution(graph, scores, chosen, chosen[word]) };
}

/** With a single root, a new one takes two changes at once: a word rises, and the old root goes somewhere below it. */
function changesOfRoot(
  graph: ArcGraph,
  scores: PartScores,
  chosen: ChosenArcs,
  dominates: Dominates,
): Change[] {
  const oldRoot = chosen.findIndex((arc) => graph.heads[arc] === ROOT);
  const rivals = graph.outward[sideIndex(ROOT, oldRoot)].filter((arc) => arc !== chosen[oldRoot]);
  return rivals.map((arc) => {
    const word = graph.dependents[arc];
    const rise = contribution(graph, scores, chosen, arc) - contribution(graph, scores, chosen, chosen[word]);
    const { arcs, gain } = bestChange(graph, scores, chosen.with(word, arc), oldRoot, (head) =>
      dominates(word, head),
    );
    return { arcs: [arc, ...arcs], gain: rise + gain };
  });
}

/** What the tree scores with this arc, beyond what it scores with the arc's dependent unattached. */
function contribution(graph: ArcGraph, scores: PartScores, chosen: ChosenArcs, arc: number): number {
  const head = graph.heads[arc];
  const dependent = graph.dependents[arc];
  const inner = innerSibling(graph, chosen, arc);
  let outer = NO_ARC;
  let score =
    scores.arcs[arc] +
    scores.siblings[siblingPart(graph, arc, inner)] +
    scores.grandparents[grandparentPart(graph, arc, chosen[head])];
  for (let word = 1; word <= graph.wordCount; word++) {
    if (word === dependent) continue;
    const other = chosen[word];
    if (graph.heads[other] === dependent) score += scores.grandparents[grandparentPart(graph, other, arc)];
    else if (graph.heads[other] === head) {
      const isOuter =
        sideIndex(head, word) === sideIndex(head, dependent) && graph.rank[other] > graph.rank[arc];
      if (isOuter && (outer === NO_ARC || graph.rank[other] < graph.rank[outer])) outer = other;
    } else if (arcsCross(graph, arc, other)) score += scores.crossings[arc] + scores.crossings[other];
  }
  if (outer === NO_ARC) return score;
  return (
    score +
    scores.siblings[siblingPart(graph, outer, arc)] -
    scores.siblings[siblingPart(graph, outer, inner)]
  );
}
