import { expect, test } from 'vitest';
import { seededRandom } from '../../../server/src/learning/random';
import { paperNetwork } from '../../../server/src/order/gnn/paper-network';
import { expectedArcs, OUTPUTS_PER_ARC, placementLoss } from '../../../server/src/order/gnn/placement';
import { hideOrder } from '../../../server/src/order/hide-order';
import { tree } from '../../support/documents';
import { toyTrees } from './support';

const example = hideOrder(
  tree(
    'the/DET/3/det brown/ADJ/3/amod horse/NOUN/4/nsubj ate/VERB/0/root some/DET/6/det hay/NOUN/4/obj ./PUNCT/4/punct',
  ),
);
const distances = example.tree.map(({ head }, node) =>
  node === 0 ? 0 : example.attested[node] - example.attested[head],
);

test.each([
  { name: "the paper's", lossFor: paperNetwork.loss, columns: 1 },
  { name: 'the placement', lossFor: placementLoss, columns: OUTPUTS_PER_ARC },
])('the gradient of $name loss is its slope', ({ lossFor, columns }) => {
  const batch = [example, ...toyTrees(2).map(hideOrder)];
  const loss = lossFor(batch);
  const random = seededRandom(1);
  const length = columns * batch.reduce((words, { tree }) => words + tree.length, 0);
  const outputs = Float32Array.from({ length }, () => 2 * random() - 1);
  const gradient = new Float32Array(length);
  loss(outputs, gradient);
  const nudged = (at: number, by: number) =>
    loss(outputs.with(at, outputs[at] + by), new Float32Array(length));
  expect([...gradient]).toEqual(
    Array.from(outputs, (_, at) => expect.closeTo((nudged(at, 1e-3) - nudged(at, -1e-3)) / 2e-3, 4)),
  );
});

test("the paper's targets are signed distances over the sentence's largest", () => {
  const outputs = Float32Array.from(distances, (distance) => distance / 3);
  expect(paperNetwork.loss([example])(outputs, new Float32Array(outputs.length))).toBeCloseTo(0, 6);
});

test('outputs that are sure and right give the attested distances, at no loss', () => {
  const outputs = Float32Array.from(
    distances.flatMap((distance) => [-30 * distance, 30 * distance, 30 * distance]),
  );
  expect(expectedArcs(example.tree, outputs).map(({ distance }) => distance)).toEqual(
    distances.map((distance) => expect.closeTo(distance, 6)),
  );
  expect(placementLoss([example])(outputs, new Float32Array(outputs.length))).toBeCloseTo(0, 6);
});
