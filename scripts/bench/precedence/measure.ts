import { DEFAULT_SEED } from '../../../server/src/learning/random';
import {
  canBeEvaluated,
  evaluate,
  withShuffledInput,
  type Evaluation,
  type PredictedOrder,
} from '../../../server/src/order/evaluate';
import { hideOrder } from '../../../server/src/order/hide-order';
import { linearize } from '../../../server/src/order/linearizer';
import { precedence } from '../../../server/src/order/precedence/precedence';
import { findNonProjectiveArcs } from '../../../server/src/tree/projectivity';
import { reorderHeads } from '../../../server/src/tree/tree';
import type { Split } from './splits';

const SHUFFLE_SEED = 1;

export interface Measurement {
  readonly evaluation: Evaluation;
  /** How many arcs are non-projective in the attested order, in the predicted one, and in both. */
  readonly arcs: { readonly attested: number; readonly predicted: number; readonly both: number };
  /** What each pair was given of standing as attested. */
  readonly pairProbabilities: readonly number[];
  /** CPU time, for one model. */
  readonly trainingSeconds: number;
  readonly wordsPerSecond: number;
}

export function measure(splits: readonly Split[], seed = DEFAULT_SEED): Measurement {
  const runs = splits.map(({ learned, judged }) => {
    const [parameters, trainingSeconds] = timed(() => precedence.train(learned.map(hideOrder), { seed }));
    const model = precedence.load(parameters);
    const orderOf = withShuffledInput((tree) => linearize(model, tree).order, SHUFFLE_SEED);
    const trees = judged.filter(canBeEvaluated);
    const [outcomes, predictingSeconds] = timed(() => trees.map((tree) => ({ tree, order: orderOf(tree) })));
    const probabilities = trees
      .flatMap((tree) => model.judge(hideOrder(tree)))
      .flatMap(({ kind, probability }) => (kind === 'pair' ? probability : []));
    return { outcomes, probabilities, trainingSeconds, predictingSeconds };
  });
  const outcomes = runs.flatMap((run) => run.outcomes);
  return {
    evaluation: evaluate(outcomes),
    arcs: countNonProjectiveArcs(outcomes),
    pairProbabilities: runs.flatMap((run) => run.probabilities),
    trainingSeconds: sumOf(runs, (run) => run.trainingSeconds) / runs.length,
    wordsPerSecond:
      sumOf(outcomes, ({ order }) => order.length) / sumOf(runs, (run) => run.predictingSeconds),
  };
}

export function countNonProjectiveArcs(outcomes: readonly PredictedOrder[]): Measurement['arcs'] {
  const counts = { attested: 0, predicted: 0, both: 0 };
  for (const { tree, order } of outcomes) {
    const attested = findNonProjectiveArcs(tree.heads).map(({ dependent }) => dependent);
    const predicted = findNonProjectiveArcs(reorderHeads(tree.heads, order)).map(
      ({ dependent }) => order[dependent - 1],
    );
    counts.attested += attested.length;
    counts.predicted += predicted.length;
    counts.both += predicted.filter((id) => attested.includes(id)).length;
  }
  return counts;
}

/** The pairs whose likelier order was given over `least` and at most `most`, and how many of those orders held. */
export function calibrationBand(
  probabilities: readonly number[],
  least: number,
  most: number,
): { pairs: number; expected: number; held: number } {
  const confidence = (probability: number): number => Math.min(1, Math.max(probability, 1 - probability));
  const band = probabilities.filter((each) => confidence(each) > least && confidence(each) <= most);
  return {
    pairs: band.length,
    expected: sumOf(band, confidence),
    held: band.filter((each) => each > 0.5).length,
  };
}

/** The result, and its CPU seconds. */
export function timed<Result>(work: () => Result): [Result, number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1e6];
}

function sumOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + valueOf(item), 0);
}
