import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { profileOf } from '../../server/src/order/profile';
import { reportOf } from '../../server/src/views/report/report';
import { matches } from '../grew/support';
import { anyHeads } from '../support/arbitraries';
import { block, tree } from '../support/documents';

const KINDS = ['NOUN/nsubj', 'PRON/nsubj:pass', 'NOUN/obj', 'PRON/obj', 'PUNCT/punct', 'ADJ/amod'];
const anySentence = fc
  .tuple(anyHeads(14), fc.array(fc.constantFrom(...KINDS), { minLength: 14, maxLength: 14 }))
  .map(([heads, kinds]) =>
    heads
      .slice(1)
      .map((head, index) => `w/${kinds[index].replace('/', `/${head}/`)}`)
      .join(' '),
  );

describe('the report', () => {
  it('has figures and bars that lead to as many matches as they count, with and without punctuation', () => {
    const reached = new Set();
    fc.assert(
      fc.property(
        fc.array(anySentence, { minLength: 1, maxLength: 5 }),
        fc.boolean(),
        (sentences, hasPunctuation) => {
          const trees = sentences.map(tree);
          const profile = profileOf(trees, hasPunctuation);
          const { sections } = reportOf([{ ...profile, name: 'toy', path: 'toy', predictability: '' }]);
          const check = (name, { query: { request } }, count) => {
            reached.add(name);
            expect(
              sentences.flatMap((words) => matches(request, block(words))),
              request,
            ).toHaveLength(count);
          };
          for (const { name, rows } of sections.flatMap(({ tables = [] }) => tables))
            for (const { link, values } of rows.map(({ entries }) => entries[0]!))
              if (link) check(name, link, values[0]);
          for (const chart of sections.flatMap(({ charts = [] }) => charts.flat())) {
            if (chart.kind !== 'histogram') continue;
            const [distance, cases] = chart.distances[0];
            check('bar', chart.linkOf(distance, distance), cases);
            check('bar', chart.linkOf(-Infinity, distance), cases);
          }
        },
      ),
      { numRuns: 25 },
    );
    expect([...reached].sort().join(' ')).toBe(
      'bar clause-order clause-order-nouns crossing-relations distance-by-length edge-degree gap-degree gap-size non-projectivity relations',
    );
  });
});
