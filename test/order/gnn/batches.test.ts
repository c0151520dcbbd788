import { expect, test } from 'vitest';
import { seededRandom } from '../../../server/src/learning/random';
import { batchesOf, splitExamples } from '../../../server/src/order/gnn/batches';
import { hideOrder } from '../../../server/src/order/hide-order';
import { toyTrees } from './support';

const examples = toyTrees(200).map(hideOrder);

test('without a dev set, a tenth of the sentences is held out and not learned from', () => {
  const { train, dev } = splitExamples(examples, undefined, seededRandom(1));
  expect([train.length, dev.length, new Set([...train, ...dev]).size]).toEqual([180, 20, 200]);
});

test('nothing is held out of a small treebank, or beside a dev set', () => {
  expect(splitExamples(examples.slice(1), undefined, seededRandom(1)).train).toHaveLength(199);
  expect(splitExamples(examples, examples.slice(0, 5), seededRandom(1)).train).toHaveLength(200);
});

test('an epoch has every sentence once, and the next has them in another order', () => {
  const batches = batchesOf(examples, { sentences: 50, words: Infinity }, seededRandom(1));
  const epoch = () => [1, 2, 3, 4].flatMap(() => batches.next().value.map((each) => examples.indexOf(each)));
  const [first, second] = [epoch(), epoch()];
  expect(first.toSorted((a, b) => a - b)).toEqual([...examples.keys()]);
  expect(second).not.toEqual(first);
});
