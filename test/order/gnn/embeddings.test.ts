import { expect, test } from 'vitest';
import { selectRows } from '../../../server/src/learning/matrix';
import { seededRandom } from '../../../server/src/learning/random';
import { backOffOf } from '../../../server/src/order/back-off';
import { embeddingRowOf, trainEmbeddings, type Embeddings } from '../../../server/src/order/gnn/embeddings';
import { hideOrder } from '../../../server/src/order/hide-order';
import type { Tree } from '../../../server/src/tree/tree';
import { tree } from '../../support/documents';
import { toyTrees } from './support';

const embed = (trees: Tree[]) =>
  trainEmbeddings(
    trees.map((each) => hideOrder(each).tree),
    seededRandom(1),
  );

function find(embeddings: Embeddings, key: string) {
  const [form, upos, deprel] = key.split('/');
  const word = { form, lemma: form, upos, xpos: '_', feats: '_', deprel };
  const backOff = backOffOf(word, (each) => embeddings.vocabulary.has(each));
  return { backOff, vector: [...selectRows(embeddings.vectors, [embeddingRowOf(embeddings, word)]).values] };
}

/** Every word is nearer to all the others of its group than to any word of another group. */
function expectClusters(embeddings: Embeddings, groups: string[][]) {
  const cosine = (...keys: string[]) => {
    const [a, b] = keys.map((key) => find(embeddings, key).vector);
    return a.reduce((sum, cell, axis) => sum + cell * b[axis], 0) / Math.hypot(...a) / Math.hypot(...b);
  };
  for (const group of groups) {
    const strangers = groups.filter((other) => other !== group).flat();
    for (const word of group) {
      expect(find(embeddings, word).backOff).toBe('form');
      expect(Math.min(...group.map((other) => cosine(word, other))), word).toBeGreaterThan(
        Math.max(...strangers.map((other) => cosine(word, other))),
      );
    }
  }
}

const toy = embed(toyTrees(200));

test('words with the same function lie together', () => {
  expectClusters(toy, [
    ['ta/DET/det', 'mi/DET/det'],
    ['olo/ADJ/amod', 'ena/ADJ/amod', 'uri/ADJ/amod'],
    ['bano/NOUN/nsubj', 'liku/NOUN/nsubj'],
    ['bano/NOUN/obj', 'liku/NOUN/obj'],
    ['tavu/VERB/root', 'melo/VERB/root'],
  ]);
});

test('verbs with the same tags part by the dependents that they take', () => {
  const transitive = ['sees', 'takes', 'finds'];
  const intransitive = ['sleeps', 'falls', 'runs'];
  const trees = ['dog', 'cat', 'child', 'bird'].flatMap((noun) => [
    ...transitive.map((verb) => tree(`${noun}/NOUN/2/nsubj ${verb}/VERB/0/root it/PRON/2/obj`)),
    ...intransitive.map((verb) => tree(`${noun}/NOUN/2/nsubj ${verb}/VERB/0/root there/ADV/2/advmod`)),
  ]);
  expectClusters(
    embed(Array(10).fill(trees).flat()),
    [transitive, intransitive].map((verbs) => verbs.map((verb) => `${verb}/VERB/root`)),
  );
});

test('an unseen word backs off to its tag and relation, then its tag, then zeros', () => {
  const keys = ['bano/NOUN/obj', 'new/NOUN/obj', 'new/NOUN/iobj', 'new/INTJ/obj'];
  const found = keys.map((key) => find(toy, key));
  expect(found.map(({ backOff }) => backOff)).toEqual(['form', 'relation', 'upos', 'unseen']);
  expect(found.map(({ vector }) => vector.some((cell) => cell !== 0))).toEqual([true, true, true, false]);
});

test('the dimension is twice the fourth root of the vocabulary', () => {
  // 623 forms, one tag with its relation, and one tag: 5⁴ keys.
  const trees = Array.from({ length: 623 }, (_, index) => tree(`w${index}/X/0/root`));
  expect(embed(trees).vectors.columns).toBe(10);
});
