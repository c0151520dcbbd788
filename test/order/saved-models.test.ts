import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { decodeModel, encodeModel, ModelError } from '../../server/src/learning/model-format';
import { average } from '../../server/src/order/average';
import { linearize } from '../../server/src/order/linearizer';
import { precedence } from '../../server/src/order/precedence/precedence';
import { wordIds } from '../../server/src/tree/tree';
import { fixture, fixturePath, tree } from '../support/documents';
import { predictedText, toyTrees, trainedOn } from './support';

const saved = (name: string, version: number) =>
  decodeModel(readFileSync(fixturePath(`formats/${name}-${version}.stemma`)));

describe.each([
  ['avg', [1], average],
  ['precedence', [1, 2], precedence],
])('a saved %s model', (name, versions, method) => {
  const [sentence] = toyTrees(1, 5);

  it('predicts the same after loading', async () => {
    const parameters = trainedOn(method, toyTrees(30));
    const bytes = encodeModel({
      ...parameters,
      method: name,
      learnedFrom: { name: 'toy', trees: 30, words: 0 },
    });
    expect(linearize(await method.load(decodeModel(bytes)), sentence)).toEqual(
      linearize(await method.load(parameters), sentence),
    );
  });

  it.each(versions)('of version %d predicts what it did when it was written', async (version) => {
    const { words, prediction } = JSON.parse(fixture(`formats/${name}-${version}.json`), (key, value) =>
      key === 'probabilityBefore' ? expect.closeTo(value, 6) : value,
    );
    expect(linearize(await method.load(saved(name, version)), tree(words))).toEqual(prediction);
  });

  it('with damaged contents is refused, or still orders every word by finite weights', async () => {
    const model = saved(name, versions.at(-1));
    const value = fc.oneof(fc.constantFrom(0, -1, NaN, Infinity, 1e8, 2 ** 31 - 1), fc.integer());
    const damagedArray = (array) =>
      fc.oneof(
        fc.constantFrom(undefined, new Int16Array(array.length)),
        fc.nat(array.length).map((length) => array.slice(0, length)),
        fc.tuple(value, fc.nat(array.length - 1)).map(([filler, from]) => array.slice().fill(filler, from)),
        fc
          .tuple(value, fc.nat(3))
          .map(([filler, column]) => array.map((old, at) => (at % 4 === column ? filler : old))),
      );
    const damaged = fc.oneof(
      fc.jsonValue().map((settings) => ({ ...model, settings })),
      ...Object.entries(model.arrays).map(([key, array]) =>
        damagedArray(array).map((changed) => ({ ...model, arrays: { ...model.arrays, [key]: changed } })),
      ),
    );
    await fc.assert(
      fc.asyncProperty(damaged, async (parameters) => {
        let linearizer;
        try {
          linearizer = await method.load(parameters);
        } catch (error) {
          expect(error).toBeInstanceOf(ModelError);
          return;
        }
        const { order, poset } = linearize(linearizer, sentence);
        expect(order.toSorted((a, b) => a - b)).toEqual(wordIds(sentence.heads));
        expect(poset.every(({ weight }) => Number.isFinite(weight))).toBe(true);
      }),
      { numRuns: 500 },
    );
  });
});

it('refuses a precedence model of a newer version', () => {
  expect(() => precedence.load({ ...saved('precedence', 1), settings: { version: 3 } })).toThrow(
    'comes from a newer Stemma',
  );
});

describe('the bundled English model', () => {
  const bytes = readFileSync(join(__dirname, '../../server/models/en_ewt.stemma'));
  const english = precedence.load(decodeModel(bytes));

  it('is at most 4 MB', () => expect(bytes.length).toBeLessThanOrEqual(4_000_000));

  it.each([
    'the/DET/3/det old/ADJ/3/amod horse/NOUN/5/nsubj has/AUX/5/aux eaten/VERB/0/root an/DET/7/det apple/NOUN/5/obj ./PUNCT/5/punct',
    'she/PRON/2/nsubj said/VERB/0/root that/SCONJ/5/mark we/PRON/5/nsubj live/VERB/2/ccomp in/ADP/7/case town/NOUN/5/obl ./PUNCT/2/punct',
    'cats/NOUN/0/root ,/PUNCT/3/punct dogs/NOUN/1/conj and/CCONJ/5/cc birds/NOUN/1/conj',
  ])('orders %s', (words) => {
    expect(predictedText(english, tree(words))).toBe(words.replace(/\/\S+/g, ''));
  });
});
