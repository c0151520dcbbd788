import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../server/src/learning/random';
import {
  arcsCross,
  buildArcGraph,
  emptyScores,
  findArc,
  grandparentPart,
  innerSibling,
  NO_ARC,
  siblingPart,
} from '../../server/src/parsing/graph/arc-graph';
import { climb } from '../../server/src/parsing/graph/non-projective-search';
import { searchProjective } from '../../server/src/parsing/graph/projective-search';
import { findNonProjectiveArcs } from '../../server/src/tree/projectivity';
import { rootsOf, wordIds } from '../../server/src/tree/tree';
import { allTrees, isTree } from './support';

const TREES = [0, 1, 2, 3, 4, 5].map(allTrees);

/** Random scores over a random share of the arcs, which always include the chain from left to right. */
const anyProblem = fc
  .tuple(fc.integer({ min: 1, max: 5 }), fc.integer(), fc.constantFrom(0.5, 1), fc.boolean())
  .map(([words, seed, share, hasSingleRoot]) => {
    const random = seededRandom(seed);
    const heads = [...Array(words + 1).keys()];
    const graph = buildArcGraph(
      heads
        .slice(1)
        .map((word) => heads.filter((head) => head === word - 1 || (head !== word && random() < share))),
    );
    const scores = emptyScores(graph);
    for (const part of Object.values(scores)) part.forEach((_, at) => (part[at] = random() - 0.5));
    const trees = TREES[words].filter(
      (tree) =>
        wordIds(tree).every((word) => findArc(graph, tree[word], word) !== NO_ARC) &&
        (!hasSingleRoot || rootsOf(tree).length === 1),
    );
    const scoreOf = (tree) => {
      const chosen = Int32Array.from(tree, (head, word) => (word === 0 ? 0 : findArc(graph, head, word)));
      return wordIds(tree).reduce((sum, word) => {
        const arc = chosen[word];
        const crossings = chosen.slice(1).filter((other) => arcsCross(graph, arc, other)).length;
        return (
          sum +
          scores.arcs[arc] +
          scores.siblings[siblingPart(graph, arc, innerSibling(graph, chosen, arc))] +
          scores.grandparents[grandparentPart(graph, arc, chosen[tree[word]])] +
          scores.crossings[arc] * crossings
        );
      }, 0);
    };
    const headsIn = (chosen: Int32Array) => Array.from(chosen, (arc) => graph.heads[arc]);
    return { graph, scores, hasSingleRoot, trees, scoreOf, headsIn };
  });

test('the projective search finds the same tree as brute force', () => {
  fc.assert(
    fc.property(anyProblem, ({ graph, scores, hasSingleRoot, trees, scoreOf, headsIn }) => {
      const best = trees
        .filter((tree) => findNonProjectiveArcs(tree).length === 0)
        .reduce((a, b) => (scoreOf(b) > scoreOf(a) ? b : a));
      expect(headsIn(searchProjective(graph, scores, hasSingleRoot))).toEqual(best);
    }),
    { numRuns: 300 },
  );
});

test('the non-projective approximation ends at a tree that no change of one head improves', () => {
  let crossed = 0;
  fc.assert(
    fc.property(anyProblem, ({ graph, scores, hasSingleRoot, trees, scoreOf, headsIn }) => {
      const chosen = searchProjective(graph, scores, hasSingleRoot);
      const before = scoreOf(headsIn(chosen));
      climb(graph, scores, chosen, hasSingleRoot);
      const heads = headsIn(chosen);
      const neighbours = trees.filter(
        (tree) => tree.filter((head, word) => head !== heads[word]).length === 1,
      );
      expect(isTree(heads, hasSingleRoot)).toBe(true);
      expect(scoreOf(heads) + 1e-5).toBeGreaterThan(Math.max(before, ...neighbours.map(scoreOf)));
      crossed += findNonProjectiveArcs(heads).length;
    }),
    { numRuns: 300 },
  );
  expect(crossed).toBeGreaterThan(0);
});
