import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { STANDARD_COLUMNS } from '../../server/src/conllu/columns';
import { readSentence } from '../../server/src/conllu/sentence';
import { dominanceOf } from '../../server/src/tree/dominance';
import { SentenceGraph } from '../../server/src/tree/graph';
import { NO_HEAD } from '../../server/src/tree/tree';

/** Each row is `ID FORM HEAD`, and then if wanted DEPS, FEATS and MISC. */
function graph(...rows: string[]) {
  const lines = rows.map((row) => {
    const [id, form, head, deps = '_', feats = '_', misc = '_'] = row.split(' ');
    return [id, form, '_', 'X', '_', feats, head, 'nmod:poss', deps, misc].join('\t');
  });
  return new SentenceGraph(readSentence(lines.join('\n'), STANDARD_COLUMNS));
}

const arcs = ({ nodes }: SentenceGraph) =>
  nodes.map(({ row, head }) => `${row.form}>${head?.row.form ?? ''}`);

describe('the sentence graph', () => {
  it('has words, empty nodes, tokens and the items of their cells', () => {
    const { nodes, wordNodes, multiwordTokens } = graph(
      '1-2 ab _',
      '1 a 2 1.1:obj|9:obl Case=Nom|Poss=Yes Gloss=x=y',
      '1.1 e _ 2:conj',
      '2 b 0 0:root',
    );
    const [a, b, empty] = nodes;
    expect(wordNodes).toEqual([a, b]);
    expect([a.head, b.head, empty.head]).toEqual([b, undefined, undefined]);
    expect(b.dependents).toEqual([a]);
    expect(a.relation).toBe('nmod');
    expect(a.deps).toEqual([
      { head: empty.position, relation: 'obj' },
      { head: NO_HEAD, relation: 'obl' },
    ]);
    expect(a.feats.map(({ name }) => name)).toEqual(['Case', 'Poss']);
    expect(a.misc).toEqual([{ name: 'Gloss', value: 'x=y' }]);
    expect(multiwordTokens.map(({ words }) => words)).toEqual([[a, b]]);
  });

  it.each([
    ['a head that is no word', ['1 a 9', '2 b _', '3 c 2.1'], 'a> b> c>'],
    ['a circle', ['1 a 2', '2 b 1'], 'a>b b>a'],
    ['a deleted line', ['1 a 4', '2 b 3', '4 d 0'], 'a>d b> d>'],
    ['a mistyped ID', ['1 a 2', '22 b 0', '3 c 2'], 'a>b b> c>b'],
    ['a copied line', ['1 a 2', '2 new _', '2 b 0'], 'a>b new> b>'],
  ])('has the arcs that can be made out, with %s', (_, rows, expected) => {
    expect(arcs(graph(...rows)).join(' ')).toBe(expected);
  });

  it('finds descendants as following the heads does, whatever the heads are', () => {
    const anyHeads = fc
      .integer({ min: 1, max: 9 })
      .chain((size) =>
        fc.array(fc.integer({ min: NO_HEAD, max: size }), { minLength: size, maxLength: size }),
      );
    fc.assert(
      fc.property(anyHeads, (cells) => {
        const heads = [NO_HEAD, ...cells];
        const dominates = dominanceOf(heads);
        for (let word = 1; word < heads.length; word++) {
          const above = new Set([word]);
          for (const id of above) if (heads[id] > 0) above.add(heads[id]);
          for (let other = 1; other < heads.length; other++)
            expect(dominates(other, word)).toBe(above.has(other));
        }
      }),
    );
  });
});
