import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';
import { adam } from '../../server/src/learning/adam';
import { seededRandom } from '../../server/src/learning/random';

const matrixOf = (...values: number[]) => ({
  rows: values.length / 2,
  columns: 2,
  values: Float32Array.from(values),
});

test("takes the same steps as TensorFlow.js's Adam", () => {
  tf.enableProdMode();
  const matrix = matrixOf(1, -2, 0.5, 3);
  const step = adam(matrix);
  const weights = tf.variable(tf.tensor(matrix.values.slice()), true, 'weights');
  const reference = tf.train.adam(0.01, 0.9, 0.999, 1e-8);
  const random = seededRandom(1);
  for (let count = 0; count < 50; count++) {
    const gradient = matrix.values.map(() => random() - 0.3);
    step(gradient, 0.01);
    reference.applyGradients([{ name: 'weights', tensor: tf.tensor(gradient) }]);
  }
  expect([...matrix.values]).toEqual([...weights.dataSync()].map((value) => expect.closeTo(value, 4)));
});

test('moves and decays only the rows that it is given', () => {
  const matrix = matrixOf(1, 1, 2, 2, 3, 3);
  adam(matrix, 1)(Float32Array.of(5, -5, 0, 0), 0.1, [2, 0]);
  expect([...matrix.values]).toEqual([0.9, 0.9, 2, 2, 2.6, 2.8].map((value) => expect.closeTo(value, 5)));
});

test.each([1e30, Infinity, NaN])('goes on learning after a gradient of %d', (slope) => {
  const matrix = matrixOf(0, 0);
  const step = adam(matrix);
  step(Float32Array.of(slope, 0), 0.01);
  for (let count = 0; count < 300; count++) step(Float32Array.of(-1, 0), 0.01);
  expect(matrix.values[0]).toBeGreaterThan(0.1);
});
