import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hideOrder } from '../../../server/src/order/hide-order';
import { arrange, attestedHosts } from '../../../server/src/order/precedence/domains';
import { findNonProjectiveArcs } from '../../../server/src/tree/projectivity';
import { anyTree } from '../support';

describe('the attested layout', () => {
  it('allows the attested order of any tree', () => {
    fc.assert(
      fc.property(anyTree(20), (sentence) => {
        const hidden = hideOrder(sentence);
        const positions = arrange(attestedHosts(hidden), ({ domain }) =>
          [...domain.keys()].sort((a, b) => hidden.attested[domain[a]] - hidden.attested[domain[b]]),
        );
        expect([...positions]).toEqual(hidden.attested.map((id) => id - 1));
      }),
    );
  });

  it('lifts exactly the words whose arcs are non-projective', () => {
    fc.assert(
      fc.property(anyTree(20), (sentence) => {
        const hidden = hideOrder(sentence);
        const { hosts } = attestedHosts(hidden);
        const lifted = hidden.attested.filter((_, node) => hosts[node] !== hidden.tree[node].head);
        expect(new Set(lifted)).toEqual(
          new Set(findNonProjectiveArcs(sentence.heads).map((arc) => arc.dependent)),
        );
      }),
    );
  });
});
