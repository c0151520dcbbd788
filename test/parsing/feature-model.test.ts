import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PARSER_METHODS } from '../../server/src/parsing/methods';
import {
  ALL_ATTRIBUTES,
  FeatureModelError,
  readFeatureModel,
} from '../../server/src/parsing/transition/feature-model';
import { FEATURE_MODELS } from '../../server/src/parsing/transition/feature-models';
import { headsOf, isTree, toyTrees } from './support';

test('a line gives one feature for each token, with steps taken from the inside out', () => {
  expect(readFeatureModel('POSTAG -1 prev(leftChild(0))')).toEqual([
    [{ attribute: 'xpos', tokens: [{ position: -1, steps: [] }] }],
    [{ attribute: 'xpos', tokens: [{ position: 0, steps: ['leftChild', 'prev'] }] }],
  ]);
});

test("the slides' Latin model has its 35 features", () => {
  expect(readFeatureModel(FEATURE_MODELS.latin)).toHaveLength(12 + 12 + 4 + 4 + 1 + 2);
});

test.each([
  ['a heading, tabs and a typographic minus', 'Feature\tTokens\nLEMMA\t−1 0\n'],
  ["DeSR's prefix", 'Feature LEMMA -1 0'],
  ['comments and CRLF', '# mine\r\n\r\nlemma -1 # top\r\nLEMMA 0\r\n'],
  ['features written out', 'LEMMA(-1) LEMMA( 0 )'],
])('reads %s', (_, text) => {
  expect(readFeatureModel(text)).toEqual(readFeatureModel('LEMMA -1 0'));
});

test.each(
  [
    ['LEMMA 0\n\nLEMA 1', 3, 'found "LEMA" in place of an attribute'],
    ['LEMMA', 1, 'found the end of the line in place of a position'],
    ['LEMMA 0\r\nFORM leftChild(0', 2, 'in place of ")"'],
    ['LEMMA lefChild(0)', 1, 'found "lefChild"'],
    ['LEMMA 10', 1, 'positions run from -9 to 9'],
    ['DISTANCE -1', 1, 'write DISTANCE(-1,0)'],
    ['FORM(0)&FORM(1)&FORM(2)&FORM(3)&FORM(4)', 1, 'at most 4 attributes'],
    [`FORM ${'prev('.repeat(100_000)}0`, 1, 'at most 4 steps'],
    ['FORM 0\n'.repeat(101), 101, 'more than 100 features'],
    ['# nothing', 1, 'there is no feature'],
  ].map(([text, line, reason]) => ({ text, line, reason })),
)('reports on line $line: $reason', ({ text, line, reason }) => {
  expect(() => readFeatureModel(text)).toThrow(
    expect.objectContaining({ line, reason: expect.stringContaining(reason) }),
  );
});

test('any text is either read, or refused with a line that it has', () => {
  const pieces = [
    ...ALL_ATTRIBUTES,
    ...'Feature prev inner ( ) , & # - -1 0 7 99 1e3 __proto__'.split(' '),
    ' ',
    '\n',
  ];
  const soup = fc.array(fc.constantFrom(...pieces), { size: 'medium' }).map((parts) => parts.join(' '));
  const damaged = fc
    .tuple(fc.nat(FEATURE_MODELS.latin.length), fc.nat(5), fc.string({ unit: 'binary', maxLength: 3 }))
    .map(([at, cut, put]) => FEATURE_MODELS.latin.slice(0, at) + put + FEATURE_MODELS.latin.slice(at + cut));
  fc.assert(
    fc.property(fc.oneof(soup, damaged, fc.string({ unit: 'binary' })), (text) => {
      let outcome;
      try {
        outcome = readFeatureModel(text);
      } catch (error) {
        expect(error).toBeInstanceOf(FeatureModelError);
        expect(text.split(/\r\n|\n|\r/)[error.line - 1]).toBeDefined();
        return;
      }
      expect(outcome.length).toBeGreaterThan(0);
    }),
    { numRuns: 3000 },
  );
});

test('any model that can be read can be trained with', () => {
  const trees = toyTrees(4);
  const step = fc.constantFrom('prev', 'next', 'leftChild', 'rightChild', 'inner');
  const token = fc
    .tuple(fc.integer({ min: -9, max: 9 }), fc.array(step, { maxLength: 4 }))
    .map(([position, steps]) => steps.reduce((inner, name) => `${name}(${inner})`, String(position)));
  const pairs = ['distance', 'order', 'agreement', 'verbs', 'marks', 'same', 'parc'];
  const atom = fc
    .tuple(fc.constantFrom(...ALL_ATTRIBUTES), token, token)
    .map(([name, a, b]) => (pairs.includes(name) ? `${name}(${a},${b})` : `${name}(${a})`));
  const model = fc.array(fc.array(atom, { minLength: 1, maxLength: 2 }), { minLength: 1 });
  fc.assert(
    fc.property(model, fc.constantFrom('shift-reduce', 'revision', 'joint'), (features, name) => {
      const featureModel = features.map((atoms) => atoms.join('&')).join('\n');
      const method = PARSER_METHODS[name];
      const parser = method.load(method.train(trees, { seed: 1, isQuick: true, featureModel }));
      expect(isTree(headsOf(parser.parse(trees[0].words)))).toBe(true);
    }),
    { numRuns: 30 },
  );
});
