/** Dyer's baseline (§3.4): an arc's weight is the mean signed distance of like arcs in training. */
import * as z from 'zod/mini';
import { damaged, readArray, readChecked, type Parameters } from '../learning/model-format';
import type { TrainingOptions } from '../learning/training';
import { Vocabulary } from '../learning/vocabulary';
import { BACK_OFF_LEVELS, wordKeys } from './back-off';
import type { HiddenOrder, UnorderedNode } from './hide-order';
import type { Linearizer, Method, PlacementEvidence } from './linearizer';
import { posetOf } from './poset';

export const average: Method = { train, load };

const settingsSchema = z.object({ keys: z.array(z.string()) });

/** The last key on either side, which every word has. */
const ANY_WORD = '';

function keysOf(node: UnorderedNode): string[] {
  return [...wordKeys(node), ANY_WORD];
}

/**
 * Pairs of levels, dependent and head, in the order tried. The dependent gives up its form first, then the head backs
 * off. The dependent's relation goes last, since it says most about the side.
 */
const LEVEL_PAIRS = [
  ...[0, 1, 2].flatMap((head) => [0, 1].map((dependent) => [dependent, head])),
  [1, 3],
  ...[0, 1, 2, 3].map((head) => [2, head]),
  [3, 3],
];

function train(examples: readonly HiddenOrder[], { onProgress }: TrainingOptions<HiddenOrder>): Parameters {
  const vocabulary = new Vocabulary();
  const tallies = new Map<number, [dependent: number, head: number, cases: number, sum: number]>();
  examples.forEach(({ tree, attested }, done) => {
    const keys = tree.map((node) => keysOf(node).map((key) => vocabulary.add(key)));
    for (let node = 1; node < tree.length; node++) {
      const { head } = tree[node];
      for (const [dependentLevel, headLevel] of LEVEL_PAIRS) {
        const pair = pairKey(keys[node][dependentLevel], keys[head][headLevel]);
        let tally = tallies.get(pair);
        if (!tally) tallies.set(pair, (tally = [keys[node][dependentLevel], keys[head][headLevel], 0, 0]));
        tally[2]++;
        tally[3] += attested[node] - attested[head];
      }
    }
    onProgress?.({ fraction: (done + 1) / examples.length });
  });
  const table = new Int32Array(tallies.size * TALLY_WIDTH);
  [...tallies.values()].forEach((tally, index) => table.set(tally, index * TALLY_WIDTH));
  return { settings: { keys: vocabulary.keys }, arrays: { tallies: table } };
}

/** A row of the saved table: the dependent's key, the head's key, the cases, and the sum of their distances. */
const TALLY_WIDTH = 4;

function load(parameters: Parameters): Linearizer {
  const vocabulary = new Vocabulary(readChecked(settingsSchema, parameters.settings).keys);
  const table = readArray(parameters, 'tallies', 'int32');
  const rowOf = new Map<number, number>();
  for (let row = 0; row < table.length; row += TALLY_WIDTH) {
    if (row + TALLY_WIDTH > table.length || table[row + 2] < 1)
      throw damaged('its array "tallies" is not a table of counts');
    rowOf.set(pairKey(table[row], table[row + 1]), row);
  }

  const estimate = (
    dependent: readonly number[],
    head: readonly number[],
  ): PlacementEvidence & { distance: number } => {
    for (const [dependentLevel, headLevel] of LEVEL_PAIRS) {
      const row = rowOf.get(pairKey(dependent[dependentLevel], head[headLevel]));
      if (row === undefined) continue;
      const cases = table[row + 2];
      return { backOff: BACK_OFF_LEVELS[dependentLevel], cases, distance: table[row + 3] / cases };
    }
    return { backOff: 'unseen', distance: 1 };
  };

  return {
    predict(tree) {
      const keys = tree.map((node) => keysOf(node).map((key) => vocabulary.numberOf(key) ?? NaN));
      const estimates = tree.map(({ head }, node) => estimate(keys[node], node === 0 ? [] : keys[head]));
      return {
        poset: posetOf(tree, (node) => estimates[node].distance),
        evidence: estimates.map(({ backOff, cases }) => ({ backOff, cases })),
      };
    },
  };
}

function pairKey(dependent: number, head: number): number {
  return dependent * 2 ** 26 + head;
}
