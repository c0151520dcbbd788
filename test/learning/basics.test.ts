import { describe, expect, it } from 'vitest';
import { Features } from '../../server/src/learning/features';
import { crossFit, FOLD_COUNT, foldOf, sentenceKey } from '../../server/src/learning/folds';
import { hashBytes, hashText, mix } from '../../server/src/learning/hash';
import { LinearTrainer } from '../../server/src/learning/linear-trainer';
import { logistic, logLogistic, softmax } from '../../server/src/learning/probability';
import { seededRandom, shuffled } from '../../server/src/learning/random';
import { loadWeights, saveWeights, sumWeights, tableSize } from '../../server/src/learning/weight-table';

function tally<Value>(draws: number, draw: (index: number) => Value) {
  const counts = new Map<Value, number>();
  for (const value of Array.from({ length: draws }, (_, index) => draw(index)))
    counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts.values()];
}

function expectEven(counts: number[], kinds: number, each: number) {
  expect(counts).toHaveLength(kinds);
  for (const count of counts) expect(Math.abs(count - each)).toBeLessThan(4 * Math.sqrt(each));
}

describe('hashes', () => {
  it('are FNV-1a, by its published values', () => {
    expect(['', 'a', 'foobar'].map((text) => hashText(text) >>> 0)).toEqual([
      0x811c9dc5, 0xe40c292c, 0xbf9cf968,
    ]);
    expect(hashBytes(new TextEncoder().encode('foobar')) >>> 0).toBe(0xbf9cf968);
  });

  it('keep conjunctions of small numbers apart, and spread them over the low bits', () => {
    const conjunction = (index: number) => mix(index >> 7, index & 127);
    expect(tally(2 ** 14, conjunction)).toHaveLength(2 ** 14);
    expectEven(
      tally(2 ** 14, (index) => conjunction(index) & 15),
      16,
      2 ** 10,
    );
  });
});

describe('seeded random', () => {
  it('repeats for a seed', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => Array.from({ length: 5 }, seededRandom(seed)));
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it('shuffles a copy into every order equally often', () => {
    const random = seededRandom(1);
    const items = Object.freeze([1, 2, 3]);
    expectEven(
      tally(6000, () => shuffled(items, random).join()),
      6,
      1000,
    );
  });
});

describe('folds', () => {
  const keyOf = (text: string) => sentenceKey(text.split(' ').map((form) => ({ form })));

  it('go by the words, in any order or case', () => {
    expect(keyOf('The dog barks')).toBe(keyOf('barks the DOG'));
    expect(keyOf('The dog barks')).not.toBe(keyOf('The dog bites'));
  });

  it('give a sentence the model that learned from all the other folds', () => {
    const sentences = Array.from({ length: 30 }, (_, index) => ({ words: [{ form: `word${index}` }] }));
    const learnedBy = crossFit(sentences, (others) => others);
    const foldOfSentence = ({ words }) => foldOf(sentenceKey(words));
    for (const sentence of sentences) {
      expect(learnedBy(sentence.words)).toEqual(
        sentences.filter((other) => foldOfSentence(other) !== foldOfSentence(sentence)),
      );
    }
  });

  it('are of about one size', () => {
    expectEven(
      tally(1000 * FOLD_COUNT, (index) => foldOf(keyOf(`word ${index}`))),
      FOLD_COUNT,
      1000,
    );
  });
});

describe('probabilities', () => {
  it('stay finite at extreme scores', () => {
    expect([-1000, 0, 1000].map(logistic)).toEqual([0, 0.5, 1]);
    expect(logLogistic(-1000)).toBe(-1000);
    expect(logLogistic(2)).toBeCloseTo(Math.log(logistic(2)), 12);
  });

  it('come from a softmax over the first scores only', () => {
    const scores = Float64Array.of(1000, 1000 + Math.log(3), -Infinity, 7);
    expect(softmax(scores, 3)).toBeCloseTo(1000 + Math.log(4));
    expect([...scores]).toEqual([expect.closeTo(0.25), expect.closeTo(0.75), 0, 7]);
  });
});

describe('weight tables', () => {
  it('have a power of two for a size, within bounds', () => {
    expect([0, 5000, 1e9].map((wanted) => tableSize(wanted, 2 ** 16))).toEqual([2 ** 10, 2 ** 13, 2 ** 16]);
  });

  it('learn a probability by AdaGrad', () => {
    const learner = new LinearTrainer({ rate: 0.1, damping: 1e-3, weightsPerWord: 1, mostWeights: 1024 }, 1);
    const features = new Features(3);
    features.hashes.fill(77);
    for (const hash of [hashText('a'), -5]) features.add(hash);
    const chance = () => logistic(sumWeights(learner.weights, features));
    for (let step = 0; step < 2000; step++) learner.descend(features, chance() - Number(step % 4 > 0));
    expect(chance()).toBeCloseTo(0.75, 2);
    expect(learner.weights[77]).toBe(0);
  });

  it('keep small weights beside large ones through saving', () => {
    const weights = Float32Array.of(10, -10, 0.05, -0.05, 1, 0);
    const parameters = { settings: {}, arrays: saveWeights('w', weights) };
    loadWeights(parameters, 'w', 6).forEach((weight, at) =>
      expect(Math.abs(weight - weights[at])).toBeLessThanOrEqual(Math.abs(weights[at]) / 10),
    );
    expect(() => loadWeights(parameters, 'w')).toThrow('is not a table of weights');
    expect(() => loadWeights(parameters, 'w', 8)).toThrow('has the wrong size');
  });
});
