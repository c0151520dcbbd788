import type { Tensor } from '@tensorflow/tfjs-core';
import { adam } from '../../learning/adam';
import { countAll } from '../../learning/counts';
import { masked, tensorOf } from '../../learning/kernels';
import type { Matrix } from '../../learning/matrix';
import { randomWeights, seededRandom, type Random } from '../../learning/random';
import type { TrainingOptions } from '../../learning/training';
import { commonestKeys } from '../../learning/vocabulary';
import { restoreIds, type HiddenOrder, type UnorderedTree } from '../hide-order';
import { spearman } from '../measures';
import { posetOf, sortPoset } from '../poset';
import { batchesOf, splitExamples } from './batches';
import { trainEmbeddings } from './embeddings';
import { encodeTree, batchGraphOf, type EncodedTree } from './graph';
import { FEATURE_TABLE, type GraphNetwork, type Shape } from './network';
import type { Preset } from './presets';
import { differentiate, predictArcs } from './run';

const CURVE_POINTS = 25;
/** With rarer words among its features, a network learns their sentences by heart. */
const FEATURE_LIMITS = { leastCount: 8, mostKeys: 30_000 };

/** Returns the network as it was at the point of the curve where it did best on dev, or at the end without dev. */
export function trainNetwork(
  preset: Preset,
  examples: readonly HiddenOrder[],
  options: TrainingOptions<HiddenOrder>,
): GraphNetwork {
  const random = seededRandom(options.seed);
  const split = splitExamples(examples, options.dev, random);
  const trees = split.train.map(({ tree }) => tree);
  const network = untrainedNetwork(preset, trees, random);
  if (trees.length === 0) return network;

  const [train, dev] = [split.train, split.dev].map((part) =>
    part.map((example) => ({ ...example, ...encodeTree(network, example.tree) })),
  );
  const learn = learner(preset, network, random);
  const batches = batchesOf(train, preset.batch, random);
  const steps = preset.steps(trees.reduce((words, tree) => words + tree.length, 0));
  let best = { devScore: -Infinity, weights: network.weights };
  let losses: number[] = [];
  for (let step = 1; step <= steps; step++) {
    losses.push(learn(batches.next().value, preset.rate((step - 0.5) / steps)));
    if (step % Math.ceil(steps / CURVE_POINTS) !== 0 && step < steps) {
      options.onProgress?.({ fraction: step / steps });
      continue;
    }
    const devScore = dev.length > 0 ? meanSpearman(network, dev) : undefined;
    if (devScore !== undefined && devScore >= best.devScore)
      best = { devScore, weights: structuredClone(network.weights) };
    options.onProgress?.({ fraction: step / steps, point: { step, loss: mean(losses), devScore } });
    losses = [];
  }
  return { ...network, weights: best.weights };
}

function untrainedNetwork(
  { architecture, size }: Preset,
  trees: readonly UnorderedTree[],
  random: Random,
): GraphNetwork {
  const embeddings = trainEmbeddings(trees, random);
  const features = commonestKeys(
    countAll(trees.flatMap((tree) => tree.flatMap((node) => architecture.featuresOf(node)))),
    FEATURE_LIMITS,
  );
  const shapes = Object.entries(architecture.shapes(size, embeddings.vectors.columns, features.size));
  const weights = Object.fromEntries(shapes.map(([name, shape]) => [name, randomMatrix(shape, random)]));
  return { architecture, size, embeddings, features, weights };
}

function randomMatrix({ rows, columns, spread }: Shape, random: Random): Matrix {
  // A uniform distribution over ±√3 has a standard deviation of 1.
  return { rows, columns, values: randomWeights(rows * columns, Math.sqrt(3) * spread, random) };
}

/** Returns a function that takes one step on a batch, changing the network's weights, and returns the loss. */
function learner(
  { weightDecay, dropout }: Preset,
  network: GraphNetwork,
  random: Random,
): (batch: readonly (HiddenOrder & EncodedTree)[], rate: number) => number {
  const optimizers = Object.entries(network.weights).map(([name, matrix]) => ({
    name,
    step: adam(matrix, weightDecay),
  }));
  const dropFeature = (): number => dropoutScale(dropout.features, random);
  const dropNeurons = neuronDropout(dropout.neurons, random);
  return (batch, rate) => {
    const graph = batchGraphOf(network, batch, dropFeature);
    const { loss, gradients } = differentiate(network, graph, network.architecture.loss(batch), dropNeurons);
    for (const { name, step } of optimizers)
      step(gradients[name], rate, name === FEATURE_TABLE ? graph.featureRows : undefined);
    return loss;
  };
}

/** What is kept is scaled up, so that the mean is as it will be in prediction. */
function dropoutScale(share: number, random: Random): number {
  return random() < share ? 0 : 1 / (1 - share);
}

/** Drawing every mask afresh would cost as much as its layer, so each is a random window on one long mask. */
function neuronDropout(share: number, random: Random): (layer: Tensor) => Tensor {
  let pool = new Float32Array();
  return (layer) => {
    const { size, shape } = layer;
    if (pool.length < 2 * size) pool = new Float32Array(4 * size).map(() => dropoutScale(share, random));
    const start = Math.floor(random() * (pool.length - size));
    const values = pool.subarray(start, start + size);
    return masked(layer, tensorOf({ rows: shape[0], columns: size / shape[0], values }));
  };
}

function meanSpearman(network: GraphNetwork, dev: readonly (HiddenOrder & EncodedTree)[]): number {
  return mean(
    predictArcs(network, dev).map((arcs, index) => {
      const order = sortPoset(posetOf(dev[index].tree, (node) => arcs[node].distance));
      const idOf = restoreIds(dev[index], order);
      return spearman(order.map((node) => idOf[node]));
    }),
  );
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
