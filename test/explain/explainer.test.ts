import { describe, expect, it } from 'vitest';
import { MAX_CASES } from '../../server/src/explain/cases';
import { Explainer } from '../../server/src/explain/explainer';
import { StepBudget } from '../../server/src/grew/limits';
import { foldOf, sentenceKey } from '../../server/src/learning/folds';
import { graph } from '../grew/support';
import { ADJECTIVES, plantedTreebank, type Phrase } from '../support/planted-order';

function explain(blocks: string[], key = 'A#N', request = ADJECTIVES) {
  const explainer = new Explainer(request, key);
  const graphs = blocks.map(graph);
  for (const each of graphs) explainer.observe(each, new StepBudget());
  Array.from(explainer.findConditions());
  for (const each of graphs) explainer.count(each, new StepBudget());
  return explainer.conditions;
}
const clausesFor = (...args: Parameters<typeof explain>) => explain(...args).map(({ clauses }) => clauses);
const sorted = (text: string, separator: RegExp) => text.split(separator).sort();
/** One phrase in twenty goes against the rule. */
const withNoise = (rule: (phrase: Phrase) => boolean) =>
  plantedTreebank((phrase) => rule(phrase) !== phrase.luck < 0.05);

describe('a planted condition', () => {
  it.each<[string, (phrase: Phrase) => boolean]>([
    ['A [NumType=Ord]', ({ isOrdinal }) => isOrdinal],
    ['proj_size(A) >= 4', ({ adverbs }) => adverbs >= 3],
    ['N [Number=Plur]; N -[det]-> Dep', ({ isPlural, hasArticle }) => isPlural && hasArticle],
  ])('is found, and nothing else: %s', (clauses, rule) => {
    const conditions = explain(withNoise(rule));
    expect(conditions.map((each) => [sorted(each.clauses, /; /), each.value])).toEqual([
      [sorted(clauses, /; /), 'A << N'],
    ]);
  });

  it('is a class of words where there is one, and a list of lemmas for the rest', () => {
    const found = clausesFor(withNoise(({ isOrdinal, lemma }) => isOrdinal || /^adj[3-7]$/.test(lemma)));
    expect(found.map((clauses) => clauses.match(/NumType=Ord|adj\d+|nth\d/g)!.sort()).sort()).toEqual([
      ['NumType=Ord'],
      ['adj3', 'adj4', 'adj5', 'adj6', 'adj7'],
    ]);
  });

  it('is not reported if it holds only in the sentences that it was found on', () => {
    const isHeldOut = (block: string) => foldOf(sentenceKey(graph(block).nodes)) === 0;
    const ruled = withNoise(({ isOrdinal }) => isOrdinal).filter((block) => !isHeldOut(block));
    expect(clausesFor([...ruled, ...plantedTreebank(({ luck }) => luck < 0.15).filter(isHeldOut)])).toEqual(
      [],
    );
  });

  it('is counted in all the sentences, also where it was found on a sample', () => {
    const blocks = plantedTreebank(({ isOrdinal }) => isOrdinal, MAX_CASES + 500);
    const cases = blocks.filter((block) => block.includes('NumType=Ord')).length;
    expect(explain(blocks)).toMatchObject([{ clauses: 'A [NumType=Ord]', cases, examples: cases }]);
  });

  it('gives its own nodes names that the request does not have', () => {
    const blocks = withNoise(({ isPlural, hasArticle }) => isPlural && hasArticle);
    expect(clausesFor(blocks, 'Dep#N', 'pattern { N -[amod]-> Dep }')[0]).toContain('N -[det]-> Dep2');
  });
});

describe('a key that nothing decides', () => {
  it('has no conditions', () => {
    for (let seed = 1; seed <= 30; seed++)
      expect(clausesFor(plantedTreebank(({ luck }) => luck < (seed % 2 ? 0.3 : 0.05), 400, seed))).toEqual(
        [],
      );
  });

  it('gets none from the copies of a sentence', () => {
    const blocks = plantedTreebank(({ luck }) => luck < 0.3, 150);
    expect(clausesFor(blocks.flatMap((block) => Array(20).fill(block)))).toEqual([]);
  });

  it.each([
    ['N.Number', ADJECTIVES],
    ['{ N.Number = Plur }', ADJECTIVES],
    ['{ N [Number=Plur] }', ADJECTIVES],
    ['{ N -[1=det]-> D }', ADJECTIVES],
    ['{ A < N }', ADJECTIVES],
    ['e.delta', 'pattern { e: N -[amod]-> A }'],
    ['proj_size(A)', 'pattern { * -[amod]-> A; A [] }'],
  ])('is not explained by itself: %s', (key, request) => {
    expect(
      clausesFor(
        plantedTreebank(({ luck }) => luck < 0.3),
        key,
        request,
      ),
    ).toEqual([]);
  });
});

it('explains a key that is no order, by the order if that tells', () => {
  const [{ clauses, value }] = explain(
    withNoise(({ isPlural }) => isPlural),
    'N.Number',
  );
  expect([
    ['A << N', 'Plur'],
    ['N << A', 'Sing'],
  ]).toContainEqual([clauses, value]);
});
