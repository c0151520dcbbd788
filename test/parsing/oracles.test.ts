import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  applyMove,
  EXTRACT,
  INSERT,
  isLegal,
  LEFT,
  LEFT_2,
  LEFT_3,
  MOVE_COUNT,
  readArcs,
  RIGHT,
  RIGHT_2,
  RIGHT_3,
  SHIFT,
  startConfiguration,
  SWAP,
} from '../../server/src/parsing/transition/configuration';
import { deriveByAttardi, deriveBySwaps, measureCoverage } from '../../server/src/parsing/transition/oracles';
import { dominanceOf } from '../../server/src/tree/dominance';
import { countCrossings, findNonProjectiveArcs } from '../../server/src/tree/projectivity';
import { rootsOf, wordIds } from '../../server/src/tree/tree';
import { anyHeads } from '../support/arbitraries';
import { allTrees, isTree } from './support';

function replay(moves: readonly number[], wordCount: number, hasSingleRoot: boolean) {
  let now = startConfiguration(wordCount);
  for (const move of moves) {
    if (!isLegal(move, now, hasSingleRoot)) throw new Error(`Move ${move} is not legal`);
    now = applyMove(now, move, 0);
  }
  if (now.input) throw new Error('The parse is not over');
  return readArcs(now).heads;
}

const SMALL_TREES = [1, 2, 3, 4, 5].flatMap(allTrees);
const hasOneRoot = (heads) => rootsOf(heads).length === 1;

describe('the swap oracle', () => {
  test('rebuilds every tree of up to five words, with one root or several', () => {
    for (const heads of SMALL_TREES) {
      const { moves } = deriveBySwaps(heads, hasOneRoot(heads));
      expect(replay(moves, heads.length - 1, hasOneRoot(heads))).toEqual(heads);
    }
  });

  test('rebuilds longer trees, and swaps just where the tree is non-projective', () => {
    fc.assert(
      fc.property(anyHeads(25), (heads) => {
        const { moves } = deriveBySwaps(heads, true);
        expect(replay(moves, heads.length - 1, true)).toEqual(heads);
        expect(moves.includes(SWAP)).toBe(findNonProjectiveArcs(heads).length > 0);
      }),
    );
  });
});

describe("Attardi's oracle", () => {
  test('builds the tree that it claims to, in which an arc is at most lifted to an ancestor', () => {
    const check = (heads) => {
      const derived = deriveByAttardi(heads, hasOneRoot(heads));
      expect(replay(derived.moves, heads.length - 1, hasOneRoot(heads))).toEqual(derived.heads);
      const dominates = dominanceOf(heads);
      expect(wordIds(heads).every((word) => dominates(derived.heads[word], heads[word]))).toBe(true);
    };
    SMALL_TREES.forEach(check);
    fc.assert(fc.property(anyHeads(20), check));
  });

  test('covers every projective tree with Shift, Left and Right alone', () => {
    const projective = SMALL_TREES.filter(
      (heads) => findNonProjectiveArcs(heads).length + countCrossings(heads) === 0,
    );
    for (const heads of projective) {
      const derived = deriveByAttardi(heads, hasOneRoot(heads));
      expect(derived.heads).toEqual(heads);
      if (hasOneRoot(heads))
        expect(derived.moves.filter((move) => ![SHIFT, LEFT, RIGHT].includes(move))).toEqual([]);
    }
  });

  test('has a use for each of the six non-projective moves', () => {
    const used = new Set(fc.sample(anyHeads(8), 500).flatMap((heads) => deriveByAttardi(heads, true).moves));
    expect(used).toEqual(new Set([SHIFT, LEFT, RIGHT, LEFT_2, RIGHT_2, LEFT_3, RIGHT_3, EXTRACT, INSERT]));
  });

  test('counts the trees and arcs that it cannot reach', () => {
    // Six words in a row, and then their six dependents in the same order: each arc crosses all the others.
    const crossed = [-1, 0, 1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 6];
    const lifted = deriveByAttardi(crossed, true).heads.filter((head, word) => head !== crossed[word]).length;
    const trees = [crossed, [-1, 2, 0, 2]].map((heads) => ({ heads, words: heads.slice(1) }));
    expect(measureCoverage(trees)).toEqual({ trees: 0.5, arcs: 1 - lifted / 15 });
  });

  test("parses the slides' “Beauty is truth” as they do, and then attaches the root", () => {
    expect(deriveByAttardi([-1, 2, 0, 2], true).moves).toEqual([SHIFT, RIGHT, SHIFT, LEFT, LEFT]);
  });
});

test.each([
  ["Attardi's moves", [...Array(MOVE_COUNT).keys()].filter((move) => move !== SWAP)],
  ['the swap system', [SHIFT, LEFT, RIGHT, SWAP]],
])('any legal choices among %s end in a tree', (_, moves) => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 12 }),
      fc.infiniteStream(fc.nat()),
      fc.boolean(),
      (words, picks, isSingle) => {
        let now = startConfiguration(words);
        for (let step = 0; now.input; step++) {
          expect(step).toBeLessThan(10 * words ** 2);
          const legal = moves.filter((move) => isLegal(move, now, isSingle));
          now = applyMove(now, legal[picks.next().value % legal.length], 0);
        }
        const { heads } = readArcs(now);
        expect(heads).toHaveLength(words + 1);
        expect(isTree(heads, isSingle)).toBe(true);
      },
    ),
  );
});
