import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import '@tensorflow/tfjs-core/dist/register_all_gradients';
import { describe, expect, test } from 'vitest';
import { dense, lossOf, masked, sumAlong, type DenseInput } from '../../server/src/learning/kernels';
import { seededRandom } from '../../server/src/learning/random';
import { loadGnn } from '../../server/src/workspace/jobs/tensorflow';

await loadGnn(() => undefined);
const BACKENDS = [...new Set([tf.getBackend(), 'wasm'])];

type Operation = (...inputs: tf.Tensor[]) => tf.Tensor;

/** The operation's value, and the gradient for each input of a random mixture of that value's cells. */
async function valueAndGradients(backend: string, operation: Operation, shapes: number[][]) {
  expect(await tf.setBackend(backend)).toBe(true);
  const random = seededRandom(1);
  const draw = (shape: number[]) =>
    tf.tensor(
      Float32Array.from({ length: tf.util.sizeFromShape(shape) }, () => 2 * random() - 1),
      shape,
    );
  const inputs = shapes.map(draw);
  const value = operation(...inputs);
  const gradients = tf.grads(operation)(inputs, draw(value.shape));
  return [value, ...gradients].map((tensor) => ({ shape: tensor.shape, cells: [...tensor.dataSync()] }));
}

describe.each(BACKENDS)('on the %s back end', (backend) => {
  /** The reference is made of TensorFlow.js's own operations and gradients, on its plain JavaScript back end. */
  async function expectSame(ours: Operation, reference: Operation, shapes: number[][]) {
    const expected = await valueAndGradients('cpu', reference, shapes);
    expect(await valueAndGradients(backend, ours, shapes)).toEqual(
      expected.map(({ shape, cells }) => ({ shape, cells: cells.map((cell) => expect.closeTo(cell, 4)) })),
    );
  }

  test('sumAlong is a gather and a segment sum', async () => {
    // Row 1 is read twice and row 3 never; row 0 is written three times and row 2 never.
    const links = { from: [1, 1, 0, 4, 2], to: [0, 3, 0, 0, 1], scale: [1, 0.5, -2, 1, 3] };
    const scale = () => tf.tensor(links.scale, [5, 1]);
    await expectSame(
      (input) => sumAlong(links, input, 4),
      (input) => tf.unsortedSegmentSum(tf.mul(tf.gather(input, links.from), scale()), links.to, 4),
      [[5, 3]],
    );
  });

  test('sumAlong with no links is zeros, even in memory that was used before', async () => {
    await tf.setBackend(backend);
    const input = tf.ones([4, 3]);
    tf.ones([4, 3]).dispose();
    expect([...sumAlong({ from: [], to: [], scale: [] }, input, 4).dataSync()]).toEqual(Array(12).fill(0));
  });

  test.each([
    { rows: 7, offsetRows: 1, activation: 'relu' as const },
    { rows: 7, offsetRows: 1, activation: undefined },
    { rows: 7, offsetRows: 7, activation: 'relu' as const },
    { rows: 7, offsetRows: 7, activation: undefined },
    { rows: 1, offsetRows: 1, activation: 'relu' as const },
  ])('dense is one layer over its joined inputs: %o', async ({ rows, offsetRows, activation }) => {
    await expectSame(
      (a, aWeights, b, bWeights, offset) => {
        const terms: DenseInput[] = [
          [a, aWeights],
          [b, bWeights],
        ];
        return dense(terms, offset, activation);
      },
      (a, aWeights, b, bWeights, offset) => {
        const sum = tf.add(tf.matMul(tf.concat([a, b], 1), tf.concat([aWeights, bWeights])), offset);
        return activation ? tf.relu(sum) : sum;
      },
      [
        [rows, 3],
        [3, 5],
        [rows, 9],
        [9, 5],
        [offsetRows, 5],
      ],
    );
  });

  test('dense adds up the gradients of a tensor that it is given twice', async () => {
    await expectSame(
      (input, weights) => dense([[dense([[input, weights]], input), weights]], input),
      (input, weights) => tf.add(tf.matMul(tf.add(tf.matMul(input, weights), input), weights), input),
      [
        [6, 4],
        [4, 4],
      ],
    );
  });

  test('masked is a product with a constant', async () => {
    const mask = () => tf.tensor([0, 2, 2, 0, 2, 0], [2, 3]);
    await expectSame(
      (input) => masked(input, mask()),
      (input) => tf.mul(input, mask()),
      [[2, 3]],
    );
  });

  test('lossOf passes on the gradient that a loop wrote', async () => {
    const sumOfSquares = (outputs: Float32Array, gradient: Float32Array) => {
      gradient.set(outputs.map((output) => 2 * output));
      return outputs.reduce((sum, output) => sum + output ** 2, 0);
    };
    await expectSame(
      (input) => lossOf(input, sumOfSquares),
      (input) => tf.sum(tf.square(input)),
      [[4, 3]],
    );
  });
});
