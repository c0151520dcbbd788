import { describe, expect, it } from 'vitest';
import { average } from '../../server/src/order/average';
import { linearize } from '../../server/src/order/linearizer';
import { tree } from '../support/documents';
import { trainedOn } from './support';

const TREEBANK = [
  'the/DET/3/det red/ADJ/3/amod horse/NOUN/0/root',
  'the/DET/2/det horse/NOUN/0/root',
  'a/DET/2/det dog/NOUN/0/root',
  'dog/NOUN/0/root this/DET/1/nmod',
].map(tree);

describe('avg', () => {
  it.each([
    ['the/DET/2/det horse/NOUN/0/root', 'form', 2, 1.5],
    ['that/DET/2/det horse/NOUN/0/root', 'relation', 2, 1.5],
    ['that/DET/2/obj horse/NOUN/0/root', 'upos', 2, 1.5],
    ['a/DET/2/det cat/NOUN/0/root', 'form', 1, 1],
    ['that/DET/2/det cat/NOUN/0/root', 'relation', 3, 4 / 3],
    ['that/DET/2/det dog/NOUN/0/obl', 'relation', 3, 4 / 3],
    ['oh/INTJ/2/discourse go/VERB/0/root', 'unseen', 5, 4 / 5],
  ])('weighs %s by %s, as the mean of %i arcs', async (words, backOff, cases, weight) => {
    const { poset, evidence } = linearize(await average.load(trainedOn(average, TREEBANK)), tree(words));
    expect(poset).toEqual([{ from: 1, to: 2, weight }]);
    expect(evidence[0]).toEqual({ backOff, cases });
  });

  it("gives up the head's form before the dependent's relation", async () => {
    const model = await average.load(trainedOn(average, TREEBANK));
    const { order, evidence } = linearize(model, tree('that/DET/2/nmod horse/NOUN/0/root'));
    expect(order).toEqual([2, 1]);
    expect(evidence[0]).toEqual({ backOff: 'relation', cases: 1 });
  });
});
