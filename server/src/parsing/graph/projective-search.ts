/**
 * The best projective tree under arc, sibling and grandparent scores: Eisner's algorithm with each span indexed by
 * the arc above its head, as in Koo and Collins (2010). With k arcs into each of n words it takes O(n²k²).
 */
import { ROOT, type WordId } from '../../tree/tree';
import {
  ABOVE_ROOT,
  findArc,
  grandparentPart,
  NO_ARC,
  siblingPart,
  sideIndex,
  type ArcGraph,
  type ChosenArcs,
  type PartScores,
} from './arc-graph';

/** The best score of each span, and the choice that gave it. */
interface Spans {
  readonly scores: Float64Array;
  readonly choices: Int32Array;
}

interface Chart {
  /** By `completeAt`: a head with all its dependents on one side, up to an end. The choice is its outermost arc. */
  readonly complete: Spans;
  /** By grandparent part: an arc with everything under it. The choice is the arc to the inner sibling. */
  readonly incomplete: Spans;
  /** By sibling part: the facing halves of two siblings. The choice is the last word of the inner one's half. */
  readonly facing: Spans;
}

/** The graph must hold a projective tree. */
export function searchProjective(graph: ArcGraph, scores: PartScores, hasSingleRoot: boolean): ChosenArcs {
  const { wordCount, dependents } = graph;
  const spans = (length: number): Spans => ({
    scores: new Float64Array(length).fill(-Infinity),
    choices: new Int32Array(length),
  });
  const chart = {
    complete: spans(dependents.length * (wordCount + 1)),
    incomplete: spans(scores.grandparents.length),
    facing: spans(scores.siblings.length),
  };
  dependents.forEach((word, arc) => (chart.complete.scores[completeAt(graph, arc, word)] = 0));
  for (let width = 1; width <= wordCount; width++) {
    for (let head = ROOT; head <= wordCount; head++) {
      for (let end = head - width; end <= Math.min(head + width, wordCount); end += 2 * width) {
        if (end <= ROOT) continue;
        const arc = findArc(graph, head, end);
        if (arc !== NO_ARC) fillIncomplete(graph, scores, chart, arc, hasSingleRoot && head === ROOT);
        fillComplete(graph, chart, head, end);
      }
    }
  }
  return readTree(graph, chart);
}

function completeAt({ wordCount }: ArcGraph, above: number, end: WordId): number {
  return above * (wordCount + 1) + end;
}

function fillIncomplete(
  graph: ArcGraph,
  scores: PartScores,
  chart: Chart,
  arc: number,
  isOnlyChild: boolean,
): void {
  const { complete, incomplete, facing } = chart;
  const head = graph.heads[arc];
  const dependent = graph.dependents[arc];
  const step = Math.sign(dependent - head);
  const first = graph.firstGrandparentPart[arc];
  const arcsAbove = graph.firstGrandparentPart[arc + 1] - first;

  const asNearest =
    complete.scores[completeAt(graph, arc, head + step)] + scores.siblings[siblingPart(graph, arc, NO_ARC)];
  for (let above = 0; above < arcsAbove; above++) {
    incomplete.scores[first + above] = asNearest;
    incomplete.choices[first + above] = NO_ARC;
  }
  const siblings = graph.outward[sideIndex(head, dependent)];
  for (let place = isOnlyChild ? -1 : graph.rank[arc] - 1; place >= 0; place--) {
    const inner = siblings[place];
    const part = siblingPart(graph, arc, inner);
    for (let end = graph.dependents[inner]; end !== dependent; end += step) {
      keepIfBetter(
        facing,
        part,
        complete.scores[completeAt(graph, inner, end)] + complete.scores[completeAt(graph, arc, end + step)],
        end,
      );
    }
    const gain = facing.scores[part] + scores.siblings[part];
    if (gain === -Infinity) continue;
    const innerFirst = graph.firstGrandparentPart[inner];
    for (let above = 0; above < arcsAbove; above++) {
      keepIfBetter(incomplete, first + above, incomplete.scores[innerFirst + above] + gain, inner);
    }
  }
  for (let part = first; part < first + arcsAbove; part++) {
    incomplete.scores[part] += scores.arcs[arc] + scores.grandparents[part];
  }
}

function fillComplete(graph: ArcGraph, { complete, incomplete }: Chart, head: WordId, end: WordId): void {
  for (const arc of graph.outward[sideIndex(head, end)]) {
    if (Math.abs(graph.dependents[arc] - head) > Math.abs(end - head)) break;
    const beyond = complete.scores[completeAt(graph, arc, end)];
    if (beyond === -Infinity) continue;
    let part = graph.firstGrandparentPart[arc];
    for (let above = graph.firstArc[head]; above < graph.firstArc[head + 1]; above++) {
      keepIfBetter(complete, completeAt(graph, above, end), incomplete.scores[part++] + beyond, arc);
    }
  }
}

function keepIfBetter({ scores, choices }: Spans, at: number, score: number, choice: number): void {
  if (score <= scores[at]) return;
  scores[at] = score;
  choices[at] = choice;
}

function readTree(graph: ArcGraph, { complete, incomplete, facing }: Chart): ChosenArcs {
  const chosen = new Int32Array(graph.wordCount + 1);
  const pending: (readonly [above: number, end: WordId])[] = [[ABOVE_ROOT, graph.wordCount]];
  for (let span = pending.pop(); span; span = pending.pop()) {
    const above = span[0];
    let end = span[1];
    const head = graph.dependents[above];
    const step = Math.sign(end - head);
    let arc = end === head ? NO_ARC : complete.choices[completeAt(graph, above, end)];
    while (arc !== NO_ARC) {
      chosen[graph.dependents[arc]] = arc;
      const inner = incomplete.choices[grandparentPart(graph, arc, above)];
      const innerEnd = inner === NO_ARC ? head : facing.choices[siblingPart(graph, arc, inner)];
      pending.push([arc, end], [arc, innerEnd + step]);
      arc = inner;
      end = innerEnd;
    }
  }
  return chosen;
}
