/**
 * The operations that a graph network is made of, each with its own gradient. They run on any TensorFlow.js back
 * end, and avoid what the WebAssembly one does badly: it has no segment sum, gathers slowly, and multiplies ten
 * times slower with a transpose flag than after a transpose.
 */
import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import type { Matrix } from './matrix';

export function tensorOf({ rows, columns, values }: Matrix): tf.Tensor {
  return tf.tensor(values, [rows, columns], 'float32');
}

export function valuesOf(tensor: tf.Tensor): Float32Array {
  return tensor.dataSync<'float32'>();
}

/** A sparse matrix: row `from[i]` of the input, times `scale[i]`, is added to row `to[i]` of the output. */
export interface Links {
  readonly from: readonly number[];
  readonly to: readonly number[];
  readonly scale: readonly number[];
}

/** A gather and a segment sum in one. Its gradient is itself, with the links turned round. */
export function sumAlong(links: Links, input: tf.Tensor, outputRows: number): tf.Tensor {
  const [inputRows] = input.shape;
  return withGradient([input], () => ({
    value: addRows(links, input, outputRows),
    gradients: (slope) => [addRows({ ...links, from: links.to, to: links.from }, slope, inputRows)],
  }));
}

function addRows(links: Links, input: tf.Tensor, rows: number): tf.Tensor {
  const columns = input.shape[input.rank - 1];
  const backend = tf.backend();
  if (!hasHeap(backend)) {
    const values = new Float32Array(rows * columns);
    addRowsInto(values, valuesOf(input), links, columns);
    return tensorOf({ rows, columns, values });
  }
  // WebAssembly's memory can be worked on where it is. Allocating may move it, so that comes first.
  const output = backend.makeOutput([rows, columns], 'float32');
  const view = (tensor: tf.TensorInfo): Float32Array => backend.typedArrayFromHeap(tensor) as Float32Array;
  addRowsInto(view(output).fill(0), view(input), links, columns);
  return tf.engine().makeTensorFromTensorInfo(output);
}

function hasHeap(backend: tf.KernelBackend): backend is BackendWasm {
  return 'typedArrayFromHeap' in backend;
}

function addRowsInto(target: Float32Array, source: Float32Array, links: Links, columns: number): void {
  const { from, to, scale } = links;
  for (let link = 0; link < from.length; link++) {
    let sourceAt = from[link] * columns;
    let targetAt = to[link] * columns;
    const factor = scale[link];
    for (const end = targetAt + columns; targetAt < end; targetAt++, sourceAt++)
      target[targetAt] += factor * source[sourceAt];
  }
}

// The public operations check, reshape and tidy around each kernel, which at these sizes costs as much as it does.
const runKernel = (name: string, inputs: tf.NamedTensorMap, attributes: tf.NamedAttrMap = {}): tf.Tensor =>
  tf.engine().runKernel<tf.Tensor>(name, inputs, attributes);
const add = (a: tf.Tensor, b: tf.Tensor): tf.Tensor => runKernel(tf.Add, { a, b });
const multiply = (a: tf.Tensor, b: tf.Tensor): tf.Tensor => runKernel(tf.Multiply, { a, b });
const transpose = (x: tf.Tensor): tf.Tensor => runKernel(tf.Transpose, { x }, { perm: [1, 0] });
const matMul = (a: tf.Tensor, b: tf.Tensor): tf.Tensor =>
  runKernel(tf.BatchMatMul, { a, b }, { transposeA: false, transposeB: false });

export type DenseInput = readonly [input: tf.Tensor, weights: tf.Tensor];

/**
 * A dense layer over several inputs side by side, without the cost of joining them: the sum of each input times
 * its weights, plus `offset`, which is one row or a whole matrix.
 */
export function dense(terms: readonly DenseInput[], offset: tf.Tensor, activation?: 'relu'): tf.Tensor {
  const isBias = offset.shape[0] === 1;
  return withGradient([offset, ...terms.flat()], () => {
    const sum = terms.reduce((total, [input, weights]) => add(matMul(input, weights), total), offset);
    const value = activation ? tf.relu(sum) : sum;
    return {
      value,
      saved: [value, ...terms.flat()],
      gradients(outputSlope, [output, ...factors]) {
        const slope = activation ? multiply(outputSlope, tf.step(output)) : outputSlope;
        return [
          isBias ? matMul(tf.ones([1, slope.shape[0]]), slope) : tf.clone(slope),
          ...terms.flatMap((_, term) => [
            matMul(slope, transpose(factors[2 * term + 1])),
            matMul(transpose(factors[2 * term]), slope),
          ]),
        ];
      },
    };
  });
}

/** Multiplies cell by cell with a constant, such as a dropout mask. */
export function masked(input: tf.Tensor, mask: tf.Tensor): tf.Tensor {
  return withGradient([input], () => ({
    value: multiply(input, mask),
    saved: [mask],
    gradients: (slope, [savedMask]) => [multiply(slope, savedMask)],
  }));
}

/** A loss that is easier to write as a loop. It returns its value, and writes its gradient into the zeros given. */
export type Loss = (outputs: Float32Array, gradient: Float32Array) => number;

export function lossOf(outputs: tf.Tensor, loss: Loss): tf.Tensor {
  const gradient = new Float32Array(outputs.size);
  return withGradient([outputs], () => ({
    value: tf.scalar(loss(valuesOf(outputs), gradient)),
    gradients: (slope) => [multiply(tf.tensor(gradient, outputs.shape), slope)],
  }));
}

interface Differentiable {
  readonly value: tf.Tensor;
  /** The tensors that `gradients` needs. Any other is gone by the time it runs. */
  readonly saved?: tf.Tensor[];
  /** One for each input, given the gradient of the value. */
  readonly gradients: (slope: tf.Tensor, saved: tf.Tensor[]) => tf.Tensor[];
}

function withGradient(inputs: readonly tf.Tensor[], run: () => Differentiable): tf.Tensor {
  return tf.customGrad((...inputsAndSave) => {
    const { value, saved = [], gradients } = run();
    (inputsAndSave.at(-1) as tf.GradSaveFunc)(saved);
    return {
      value,
      gradFunc: (slope: tf.Tensor, kept: tf.Tensor[]) => tf.tidy(() => gradients(slope, kept)),
    };
  })(...inputs);
}
