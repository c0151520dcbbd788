/** The default linearizer: for each head, a logistic model says which of two of its items comes first. */
import { createAdaGrad, descend } from '../../learning/adagrad';
import { hashText, mix } from '../../learning/hash';
import type { Parameters } from '../../learning/model-format';
import { logistic } from '../../learning/probability';
import { seededRandom, shuffled } from '../../learning/random';
import type { TrainingOptions } from '../../learning/training';
import { loadWeights, saveWeights, sumWeights, tableSize } from '../../learning/weight-table';
import type { HiddenOrder, NodeId, UnorderedTree } from '../hide-order';
import type { Linearizer, Method } from '../linearizer';
import { posetOf } from '../poset';

export const precedence = { train, load } satisfies Method;

const EPOCHS = 4;
const VIEWS = 4;
const features = new Int32Array(VIEWS * VIEWS);

function itemsOf(tree: UnorderedTree, head: NodeId): { node: NodeId; views: number[] }[] {
  return [head, ...tree[head].children].map((node) => {
    const { deprel, upos, form, size } = tree[node];
    const role = hashText(node === head ? '' : deprel);
    return {
      node,
      views: [0, hashText(upos), hashText(form), Math.clz32(size)].map((view) => mix(role, view)),
    };
  });
}

function describe(first: readonly number[], second: readonly number[]): Int32Array {
  for (let index = 0; index < features.length; index++)
    features[index] = mix(first[index % VIEWS], second[Math.floor(index / VIEWS)]);
  return features;
}

function logOdds(weights: Float32Array, first: readonly number[], second: readonly number[]): number {
  const forward = sumWeights(weights, describe(first, second), features.length);
  return forward - sumWeights(weights, describe(second, first), features.length);
}

function train(
  examples: readonly HiddenOrder[],
  { seed, onProgress }: TrainingOptions<HiddenOrder>,
): Parameters {
  const learner = createAdaGrad(tableSize(examples.length * 200, 2 ** 20), 0.1);
  const random = seededRandom(seed);
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    for (const { tree, attested } of shuffled(examples, random)) {
      for (const head of tree.keys()) {
        const items = itemsOf(tree, head).sort((a, b) => attested[a.node] - attested[b.node]);
        items.forEach((first, index) => {
          for (const second of items.slice(index + 1)) {
            const error = 1 - logistic(logOdds(learner.weights, first.views, second.views));
            descend(learner, describe(first.views, second.views), features.length, -error);
            descend(learner, describe(second.views, first.views), features.length, error);
          }
        });
      }
    }
    onProgress?.({ fraction: epoch / EPOCHS });
  }
  return { settings: {}, arrays: saveWeights('pairs', learner.weights) };
}

function load(parameters: Parameters): Linearizer {
  const weights = loadWeights(parameters, 'pairs');
  return {
    predict(tree) {
      const before = new Array<number | undefined>(tree.length);
      const start = new Int32Array(tree.length);
      const position = new Int32Array(tree.length);
      for (const head of tree.keys()) {
        const items = itemsOf(tree, head);
        const ranked = items.map(({ node, views }) => {
          const chances = items.map((other) => logistic(logOdds(weights, views, other.views)));
          if (node !== head) before[node] = chances[0];
          return { node, wins: chances.reduce((a, b) => a + b) };
        });
        let next = start[head];
        for (const { node } of ranked.sort((a, b) => b.wins - a.wins)) {
          (node === head ? position : start)[node] = next;
          next += node === head ? 1 : tree[node].size;
        }
      }
      return {
        poset: posetOf(tree, (node) => position[node] - position[tree[node].head]),
        evidence: tree.map((_, node) => ({ backOff: 'form', probabilityBefore: before[node] })),
      };
    },
  };
}
