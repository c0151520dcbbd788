import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeModel, ModelError } from '../../server/src/learning/model-format';
import { PARSER_METHODS } from '../../server/src/parsing/methods';
import { fixture, fixturePath } from '../support/documents';
import { headsOf, isTree, toyTrees } from './support';

/** An ensemble, so it holds a model of every other method and learner. It learned from 20 toy sentences. */
const MODEL = decodeModel(readFileSync(fixturePath('formats/parser-ensemble-1.stemma')));

/** Reversed sentences lie near the decision boundaries, so that any change of a feature's hash shows. */
const SENTENCES = toyTrees(4, 3).flatMap(({ words }) => [
  words.toReversed(),
  words.map(({ form }) => ({ form, lemma: '_', upos: '_', xpos: '_', feats: '_' })),
]);

test('a parser saved in format 1 still votes as it did', () => {
  const parser = PARSER_METHODS.ensemble.load(MODEL);
  const lines = SENTENCES.flatMap((words) =>
    parser
      .parse(words)
      .map(({ votes, tags }, index) =>
        [words[index].form, tags?.upos ?? '_', ...votes.map(({ head, deprel }) => `${head}:${deprel}`)].join(
          ' ',
        ),
      ),
  );
  expect(`${lines.join('\n')}\n`).toBe(fixture('formats/parser-ensemble-1.txt'));
});

/** The value with one part, found by following `picks`, replaced. */
function damage(value, picks, replacement) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (keys.length === 0 || picks.length === 0) return replacement;
  const key = keys[picks[0] % keys.length];
  const copy = Array.isArray(value) ? [...value] : { ...value };
  copy[key] = damage(value[key], picks.slice(1), replacement);
  return copy;
}

test('a model with damaged contents is refused, or still gives a tree', () => {
  const settings = fc
    .tuple(
      fc.array(fc.nat(), { minLength: 3, maxLength: 8 }),
      fc.constantFrom(null, -1, 0, 1e9, '', 'a\tb', [], {}),
    )
    .map(([picks, replacement]) => ({ settings: damage(MODEL.settings, picks, replacement) }));
  const arrays = fc
    .tuple(
      fc.constantFrom(...Object.keys(MODEL.arrays)),
      fc.constantFrom(undefined, new Int8Array(1), Float32Array.of(NaN)),
    )
    .map(([name, array]) => ({ arrays: { ...MODEL.arrays, [name]: array } }));
  fc.assert(
    fc.property(fc.oneof(settings, arrays), (change) => {
      let parser;
      try {
        parser = PARSER_METHODS.ensemble.load({ ...MODEL, ...change });
      } catch (error) {
        expect(error).toBeInstanceOf(ModelError);
        return;
      }
      const attachments = parser.parse(SENTENCES[1]);
      expect(isTree(headsOf(attachments))).toBe(true);
      for (const { deprel } of attachments) expect(deprel).toMatch(/^[^\t\n]+$/);
    }),
    { numRuns: 80 },
  );
});
