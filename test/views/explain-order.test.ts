import { describe, expect, it } from 'vitest';
import { countRelationDistances, usualDistance } from '../../server/src/review/relation-distances';
import { explainOrder } from '../../server/src/views/explain-order';
import { tree } from '../support/documents';

const usual = tree('the/DET/3/det red/ADJ/3/amod horse/NOUN/0/root');
const odd = tree('the/DET/2/det horse/NOUN/0/root red/ADJ/2/amod');
const relationDistances = countRelationDistances([...Array(49).fill(usual), odd]);

const explain = (id, evidence) =>
  explainOrder(odd, { order: [1, 3, 2], evidence: [evidence, evidence, evidence] }, relationDistances, id);

describe('relation distances', () => {
  it('count sides and signed distances, but not for the root', () => {
    expect(Object.fromEntries(relationDistances)).toEqual({
      det: {
        cases: 50,
        before: 50,
        distances: [
          [-2, 49],
          [-1, 1],
        ],
      },
      amod: {
        cases: 50,
        before: 49,
        distances: [
          [-1, 49],
          [1, 1],
        ],
      },
    });
  });

  it('give the median of the usual side as the usual distance', () => {
    const distances = [
      [-4, 2],
      [1, 1],
      [3, 1],
      [9, 1],
    ];
    expect(usualDistance({ cases: 5, before: 2, distances })).toBe(3);
    expect(usualDistance(relationDistances.get('det'))).toBe(-2);
  });
});

describe('explainOrder', () => {
  it('gives the expectation and the usual side for a word on the unexpected side', () => {
    expect(explain(3, { backOff: 'form', probabilityBefore: 0.93 })).toEqual([
      'The model expected “red” before its head “horse” (93% likely); here it is 1 word after.',
      'amod comes before its head in 98% of 50 cases; here it comes after.',
    ]);
  });

  it('gives both distances and the back-off for an unseen word', () => {
    expect(explain(1, { backOff: 'relation', cases: 2310 })).toEqual([
      'The model expected “the” 2 words before its head “horse”; here it is 1 word before.',
      'det comes before its head in 100% of 50 cases, as here.',
      'It had not seen “the” in this role, so it backed off to any DET det (2,310 cases with such a head).',
    ]);
  });

  it('never rounds an exception away', () => {
    expect(explain(3, { backOff: 'form', probabilityBefore: 0.9999 })[0]).toContain('over 99% likely');
  });

  it('isolates right-to-left forms', () => {
    const hebrew = tree('סוס/NOUN/0/root');
    const linearization = { order: [1], evidence: [{ backOff: 'form' }] };
    expect(explainOrder(hebrew, linearization, undefined, 1)[0]).toContain('“\u2068סוס\u2069” is the root');
  });
});

it('names the arc that moved a word whose own arc is as expected', () => {
  const extraposed = tree('linguists/NOUN/2/nsubj arrived/VERB/0/root who/PRON/4/nsubj talk/VERB/1/acl');
  const linearization = { order: [1, 3, 4, 2], evidence: Array(4).fill({ backOff: 'form' }) };
  const reasons = (id) => explainOrder(extraposed, linearization, undefined, id).join(' ');
  expect(reasons(2)).toContain(
    'It changes places with “who”, because the model expected “talk” 2 words after its head “linguists”.',
  );
  expect(reasons(3)).not.toContain('changes places');
});

it('does not give a word as the cause of itself', () => {
  const extraposed = tree('reges/NOUN/2/nsubj venerunt/VERB/0/root regnis/NOUN/1/nmod');
  const linearization = { order: [1, 3, 2], evidence: Array(3).fill({ backOff: 'form' }) };
  expect(explainOrder(extraposed, linearization, undefined, 2, true)).toContain(
    'It changes places with “regnis”, which the model expected 1 word after its head “reges”.',
  );
});
