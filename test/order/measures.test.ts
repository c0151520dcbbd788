import { describe, expect, it } from 'vitest';
import { canBeEvaluated, evaluate, withShuffledInput } from '../../server/src/order/evaluate';
import { bleu, movedWords, spearman } from '../../server/src/order/measures';
import { wordIds } from '../../server/src/tree/tree';
import { tree } from '../support/documents';

describe('measures of an order', () => {
  it.each([
    [[1], 1],
    [[1, 2, 3], 1],
    [[2, 1, 3], 0.5],
    [[4, 3, 2, 1], -1],
  ])('ρ of %j is %d', (order, rho) => expect(spearman(order)).toBe(rho));

  it.each([
    [[1, 2, 3], []],
    [[2, 3, 4, 1], [1]],
    [
      [4, 2, 3, 1, 5],
      [4, 1],
    ],
  ])('the moved words of %j are %j', (order, moved) => expect(movedWords(order)).toEqual(moved));

  it('BLEU pools the n-grams of all sentences', () => {
    const pair = (attested: string, predicted: string) => ({
      attested: [...attested],
      predicted: [...predicted],
    });
    expect(bleu([pair('abcde', 'abcde')])).toBe(100);
    expect(bleu([pair('abcde', 'edcba')])).toBe(0);
    expect(bleu([pair('abcde', 'bcdea'), pair('xy', 'xy')])).toBeCloseTo(
      100 * ((4 / 5) * (2 / 3) * (1 / 2)) ** 0.25,
    );
  });
});

describe('evaluate', () => {
  const plain = tree('A/X/2/dep b/X/0/root a/X/2/dep');

  it('averages ρ by sentence, and matches words and not IDs', () => {
    const outcomes = [
      [3, 2, 1],
      [2, 1, 3],
    ].map((order) => ({ tree: plain, order }));
    expect(evaluate(outcomes)).toMatchObject({ sentences: 2, spearman: -0.25, exactMatch: 0.5 });
  });

  it('counts projectivity as the paper does: a word in two gaps once, over all words', () => {
    const crossing = tree('a/X/5/dep b/X/5/dep c/X/0/root d/X/3/dep e/X/3/dep');
    const scores = evaluate([
      { tree: crossing, order: [3, 4, 1, 2, 5] },
      { tree: plain, order: [1, 2, 3] },
    ]);
    expect(scores).toMatchObject({ attestedProjectivity: 1 - 2 / 8, projectivity: 1 });
  });

  it('leaves out one-word sentences', () => {
    expect([tree('a/X/0/root'), plain].map(canBeEvaluated)).toEqual([false, true]);
  });

  it('with shuffled input, exposes an orderer that copies its input and spares one that does not', () => {
    const long = tree([...'abcdefghij'].map((form, index) => `${form}/X/${index}/dep`).join(' '));
    const copy = ({ heads }) => wordIds(heads);
    const alphabetical = ({ heads, words }) =>
      wordIds(heads).sort((a, b) => words[a - 1].form.localeCompare(words[b - 1].form));
    expect(withShuffledInput(copy, 1)(long)).not.toEqual(wordIds(long.heads));
    expect(withShuffledInput(alphabetical, 1)(long)).toEqual(wordIds(long.heads));
  });
});
