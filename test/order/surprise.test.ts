import { describe, expect, it } from 'vitest';
import { precedence } from '../../server/src/order/precedence/precedence';
import { bitsOf, findSurprises } from '../../server/src/order/surprise';
import { reorderTree } from '../../server/src/tree/tree';
import { describeSurprises, excerptAround } from '../../server/src/views/surprises';
import { tree } from '../support/documents';
import { trainedOn } from './support';

const USUAL = tree(
  'men/NOUN/4/nsubj singing/VERB/1/acl have/AUX/4/aux read/VERB/0/root this/DET/6/det book/NOUN/4/obj ./PUNCT/4/punct',
);
const model = precedence.load(trainedOn(precedence, Array(100).fill(USUAL)));

describe('a marked order', () => {
  it.each([
    [
      'fronted',
      [5, 6, 1, 2, 3, 4, 7],
      '[this book] men singing have read .',
      /^“book” \(obj\) comes before /,
    ],
    [
      'inverted',
      [3, 4, 5, 6, 1, 2, 7],
      'have read this book [men singing] .',
      /^“men” \(nsubj\) comes after /,
    ],
    [
      'extraposed',
      [1, 3, 4, 5, 6, 2, 7],
      'men have read this book [singing] .',
      /^“singing” \(acl\) stands apart from its head “men”, in the phrase of “read”: 1 chance in \d+\.$/,
    ],
  ])('is one surprise, at the phrase that is %s', (_, order, excerpt, reason) => {
    const marked = reorderTree(USUAL, order);
    const surprises = findSurprises(model, marked);
    expect(bitsOf(surprises)).toBeGreaterThan(3);
    expect(excerptAround(marked, surprises[0].word)).toBe(excerpt);
    expect(describeSurprises(marked, surprises)).toEqual([expect.stringMatching(reason)]);
  });

  it.each([
    ['the usual order', [1, 2, 3, 4, 5, 6, 7]],
    ['misplaced punctuation', [7, 1, 2, 3, 4, 5, 6]],
  ])('is not found in %s', (_, order) => {
    expect(findSurprises(model, reorderTree(USUAL, order))).toEqual([]);
  });
});
