import * as tf from '@tensorflow/tfjs-core';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { decodeModel, encodeModel, ModelError } from '../../../server/src/learning/model-format';
import { evaluate } from '../../../server/src/order/evaluate';
import { hideOrder } from '../../../server/src/order/hide-order';
import { linearize, type Linearizer } from '../../../server/src/order/linearizer';
import { wordIds, type Tree } from '../../../server/src/tree/tree';
import { loadGnn } from '../../../server/src/workspace/jobs/tensorflow';
import { fixture, fixturePath, tree } from '../../support/documents';
import { PRESET_NAMES, toyTrees, trainBriefly } from './support';

const method = await loadGnn(() => undefined);
const train = toyTrees(100);
const unseen = toyTrees(30, 2);

const scoresOf = (linearizer: Linearizer, trees: Tree[]) =>
  evaluate(trees.map((tree) => ({ tree, order: linearize(linearizer, tree).order })));

function expectAnOrder(linearizer: Linearizer, tree: Tree) {
  const { order, poset } = linearize(linearizer, tree);
  expect(order.toSorted((a, b) => a - b)).toEqual(wordIds(tree.heads));
  expect(poset.filter(({ weight }) => weight > 0 && Number.isFinite(weight))).toHaveLength(order.length - 1);
}

const longTree = (headOf: (id: number) => number) =>
  tree(Array.from({ length: 2000 }, (_, index) => `w${index}/NOUN/${headOf(index + 1)}/obj`).join(' '));
const LONG_TREES = [longTree((id) => id - 1), longTree((id) => (id === 1 ? 0 : 1))];

describe.each(PRESET_NAMES)('the %s network', async (preset) => {
  const { parameters, linearizer } = await trainBriefly(preset, train, preset === 'paper' ? 600 : 60);

  test('learns a toy language', async () => {
    const untrained = await trainBriefly(preset, train, 0);
    expect(scoresOf(untrained.linearizer, unseen).exactMatch).toBeLessThan(0.2);
    expect(scoresOf(linearizer, unseen).exactMatch).toBeGreaterThan(0.9);
  });

  test('orders words that it never saw, and says what it backed off to', () => {
    const { order, evidence } = linearize(
      linearizer,
      tree('sees/VERB/0/root old/ADJ/3/amod dog/NOUN/1/nsubj ta/DET/3/det cats/NOUN/1/obj ./PUNCT/1/punct'),
    );
    expect(order).toEqual([4, 3, 2, 5, 1, 6]);
    expect(evidence.map(({ backOff }) => backOff).join(' ')).toBe(
      'relation relation relation form relation form',
    );
  });

  test('predicts the same after saving and loading', async () => {
    const learnedFrom = { name: 'toy', trees: 100, words: 700 };
    const loaded = await method.load(decodeModel(encodeModel({ ...parameters, method: 'gnn', learnedFrom })));
    for (const each of unseen) expect(linearize(loaded, each)).toEqual(linearize(linearizer, each));
  });

  test('predicts what it did when the first model format was released', async () => {
    const saved = await method.load(decodeModel(readFileSync(fixturePath(`formats/gnn-${preset}-1.stemma`))));
    const { sentence, poset } = JSON.parse(fixture(`formats/gnn-${preset}-1.json`));
    expect(linearize(saved, tree(sentence)).poset).toEqual(
      poset.map((edge) => ({ ...edge, weight: expect.closeTo(edge.weight, 4) })),
    );
  });

  test('is the same for the same seed, and differs for another', async () => {
    const [first, again, other] = await Promise.all(
      [1, 1, 2].map(
        async (seed) => (await trainBriefly(preset, train, 3, { seed })).parameters.arrays.output,
      ),
    );
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  test('keeps the weights that did best on dev', async () => {
    // The more it learns, the worse it does on sentences that run backwards.
    const backwards = unseen
      .map(hideOrder)
      .map(({ tree, attested }) => ({ tree, attested: attested.map((id) => tree.length + 1 - id) }));
    const scores: number[] = [];
    const early = await trainBriefly(preset, train, 20, {
      dev: backwards,
      onProgress: ({ point }) => point && scores.push(point.devScore!),
    });
    expect(scores.at(-1)).toBeLessThan(Math.max(...scores) - 0.1);
    expect(-scoresOf(early.linearizer, unseen).spearman).toBeCloseTo(Math.max(...scores), 6);
  });

  test('leaves no tensor behind, even when training is broken off', async () => {
    const inUse = () => [tf.memory().numTensors, tf.backend().numDataIds()];
    const before = inUse();
    scoresOf((await trainBriefly(preset, train, 3, { dev: unseen.map(hideOrder) })).linearizer, unseen);
    const onProgress = () => {
      throw new Error('Stop');
    };
    await expect(trainBriefly(preset, train, 3, { onProgress })).rejects.toThrow('Stop');
    expect(inUse()).toEqual(before);
  });

  test('orders a 2,000-word chain, and a head with as many dependents', () => {
    for (const long of LONG_TREES) expectAnOrder(linearizer, long);
  });

  test('learns from them too', async () => {
    const { arrays } = (await trainBriefly(preset, LONG_TREES, 2)).parameters;
    expect(Object.values(arrays).every((array) => array.every(Number.isFinite))).toBe(true);
  });

  test.each(['yes/INTJ/0/root', 'oh/INTJ/2/discourse yes/ADV/0/root'])(
    'can be trained on nothing but %s',
    async (words) => {
      const { linearizer } = await trainBriefly(preset, [tree(words)], 2);
      for (const each of [tree(words), unseen[0]]) expectAnOrder(linearizer, each);
    },
  );

  test('refuses a model whose parts do not fit, or are no numbers', () => {
    const { settings, arrays } = parameters;
    const damaged = [
      { arrays, settings: { ...(settings as object), dimension: 3 } },
      { arrays, settings: { ...(settings as object), size: { width: 18, passes: 1e9 } } },
      { settings, arrays: { ...arrays, output: arrays.output.slice(1) } },
      { settings, arrays: { ...arrays, output: arrays.output.with(0, NaN) } },
    ];
    for (const each of damaged) expect(() => method.load(each)).toThrow(ModelError);
  });

  test('still gives an order when its sums overflow', async () => {
    const arrays = Object.entries(parameters.arrays).map(([name, array]) => [name, array.slice().fill(1e30)]);
    expectAnOrder(await method.load({ ...parameters, arrays: Object.fromEntries(arrays) }), unseen[0]);
  });
});
