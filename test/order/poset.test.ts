import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hideOrder } from '../../server/src/order/hide-order';
import { placeNodes, posetOf, sortPoset } from '../../server/src/order/poset';
import { tree } from '../support/documents';
import { anyTree } from './support';

/** Sorts edges written as `the horse 1.2, brown horse 0.9`. */
function sorted(edges: string) {
  const rows = edges.split(', ').map((edge) => edge.split(' '));
  const words = [...new Set(rows.flatMap(([from, to]) => [from, to]))];
  const poset = rows.map(([from, to, weight]) => ({
    from: words.indexOf(from),
    to: words.indexOf(to),
    weight: Number(weight),
  }));
  return sortPoset(poset)
    .map((node) => words[node])
    .join(' ');
}

describe('sortPoset', () => {
  it.each([
    ['the horse 1.2, brown horse 0.9', 'the brown horse'],
    ['the horse 1.2, red horse 1.3', 'red the horse'],
    ['this judge 0.6, judge chosen 0.1, shall chosen 0.9, be chosen 1.1', 'be shall this judge chosen'],
    ['ce juge 0.9, juge désigné 0.7, est désigné 0.8', 'ce est juge désigné'],
    ['ce juge 0.9, juge désigné 0.81, est désigné 0.8', 'ce juge est désigné'],
  ])("orders the paper's example %s as “%s”", (edges, order) => {
    expect(sorted(edges)).toBe(order);
    expect(sorted(edges.split(', ').reverse().join(', '))).toBe(order);
  });

  it('gives back any attested order from its own distances', () => {
    fc.assert(
      fc.property(anyTree(), (sentence) => {
        const { tree: nodes, attested } = hideOrder(sentence);
        const poset = posetOf(nodes, (node) => attested[node] - attested[nodes[node].head]);
        expect(sortPoset(poset).map((node) => attested[node])).toEqual(attested.toSorted((a, b) => a - b));
        expect([...placeNodes(poset)]).toEqual(attested.map((id) => id - attested[0]));
      }),
    );
  });

  it('keeps a word on its side of its head, however small the distance', () => {
    const nodes = hideOrder(tree('a/X/2/dep b/X/0/root')).tree;
    expect(sortPoset(posetOf(nodes, () => -1e-300))).toEqual([1, 0]);
    expect(posetOf(nodes, () => 0)[0].weight).toBeGreaterThan(0);
  });
});
