/** The measures against their definitions in Kuhlmann and Nivre (2006), computed the slow way. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { countCrossings, crossingArcs, measureProjectivity } from '../../server/src/tree/projectivity';
import { findCycles, wordIds, type Heads } from '../../server/src/tree/tree';
import { anyHeads } from '../support/arbitraries';

function byDefinition(heads: Heads) {
  const words = wordIds(heads);
  const dominates = (top: number, word: number) => word === top || (word > 0 && dominates(top, heads[word]));
  const subtree = (top: number) => words.filter((word) => dominates(top, word));
  const nonProjectiveArcs = words
    .map((dependent) => {
      const head = heads[dependent];
      const between = words.filter((word) => (word - head) * (word - dependent) < 0);
      const tops = between.filter((word) => !between.includes(heads[word]));
      const isOutside = (word: number) => !dominates(head, word);
      return { head, dependent, gap: between.filter(isOutside), edgeDegree: tops.filter(isOutside).length };
    })
    .filter(({ gap }) => gap.length > 0);
  const interleave = (a: number[], b: number[]) =>
    a.some((l) => b.some((m) => l < m && a.some((r) => m < r && b.some((s) => r < s))));
  return {
    nonProjectiveArcs,
    wordsInGaps: words.filter((word) => nonProjectiveArcs.some(({ gap }) => gap.includes(word))).length,
    gapDegree: Math.max(
      ...words.map(
        (top) => subtree(top).filter((word, index, all) => index > 0 && word > all[index - 1] + 1).length,
      ),
    ),
    edgeDegree: Math.max(0, ...nonProjectiveArcs.map(({ edgeDegree }) => edgeDegree)),
    isIllNested: words.some((a) =>
      words.some((b) => !dominates(a, b) && !dominates(b, a) && interleave(subtree(a), subtree(b))),
    ),
  };
}

it('measures any tree as the definitions do', () => {
  fc.assert(
    fc.property(
      anyHeads(11),
      (heads) => void expect(measureProjectivity(heads)).toEqual(byDefinition(heads)),
    ),
    { numRuns: 1500 },
  );
});

it('measures the arcs of a tree with several roots as the definitions do', () => {
  const property = fc.property(anyHeads(9), fc.nat(), (tree, pick) => {
    const heads = tree.with(1 + (pick % (tree.length - 1)), 0);
    expect(measureProjectivity(heads)).toEqual(byDefinition(heads));
  });
  fc.assert(property, { numRuns: 1500 });
});

it('finds the arcs whose ends alternate', () => {
  const property = fc.property(anyHeads(), (heads) => {
    const arcs = wordIds(heads).filter((word) => heads[word] > 0);
    const ends = (word: number) => [Math.min(word, heads[word]), Math.max(word, heads[word])];
    const alternate = ([a, b]: number[], [c, d]: number[]) =>
      (a < c && c < b && b < d) || (c < a && a < d && d < b);
    const crossing = arcs.map((arc) => arcs.filter((other) => alternate(ends(arc), ends(other))));
    expect(arcs.map((arc) => crossingArcs(heads, arc))).toEqual(crossing);
    expect(countCrossings(heads)).toBe(crossing.flat().length / 2);
  });
  fc.assert(property);
});

it('finds just the words that lead back to themselves', () => {
  const anyArcs = fc
    .integer({ min: 1, max: 8 })
    .chain((count) => fc.array(fc.integer({ min: -1, max: count }), { minLength: count, maxLength: count }));
  const property = fc.property(anyArcs, (arcs) => {
    const heads = [-1, ...arcs];
    const returns = (word: number, at = heads[word], steps = arcs.length) =>
      at === word || (at > 0 && steps > 0 && returns(word, heads[at], steps - 1));
    expect(findCycles(heads).flat().sort()).toEqual(wordIds(heads).filter((word) => returns(word)));
  });
  fc.assert(property, { numRuns: 500 });
});
