import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { STANDARD_COLUMNS } from '../../server/src/conllu/columns';
import { readSentence } from '../../server/src/conllu/sentence';
import { graphOf } from '../../server/src/grew/graph';
import { compileRequest, countMatches, findMatches } from '../../server/src/grew/request';
import type { ExampleSubject, SearchExample } from '../../server/src/protocol/search';
import { contextOf } from '../../server/src/views/search/context';
import { exampleOf } from '../../server/src/views/search/example';
import { requestOfText } from '../../server/src/views/search/plain-words';
import { requestOfExample, withTraitToggled } from '../../webview/src/search/draft';
import { sentence } from '../support/documents';

const graph = (words: string) => graphOf(sentence(words))!;
const HORSE = graph('The/DET/3/det old/ADJ/3/amod horse/NOUN/4/nsubj/Number=Sing ran/VERB/0/root');
const traitsOf = ({ words, order }: SearchExample) => [
  ...words.flatMap(({ features, arc }) => [...features, ...(arc?.relation ? [arc.relation] : [])]),
  ...order,
];

describe('finding others like this', () => {
  const request = (ids: number[], subject: ExampleSubject, ...toggled: string[]) => {
    let example = exampleOf(
      HORSE,
      ids.map((id) => id + 1),
      subject,
    )!;
    for (const label of toggled)
      example = withTraitToggled(
        example,
        traitsOf(example).find((trait) => trait.label === label)!,
      );
    return requestOfExample(example).replace(/\s+/g, ' ');
  };

  it('writes the request for a word, an arc, its precedents, and words with those that connect them', () => {
    expect(request([3], 'words')).toBe('pattern { X [lemma="horse", upos=NOUN]; e: H -[!enhanced]-> X }');
    expect(request([3], 'arc', 'Number=Sing', 'side by side')).toBe(
      'pattern { X [upos=NOUN, Number=Sing]; H [upos=VERB]; e: H -[nsubj]-> X; X < H }',
    );
    expect(request([1], 'precedents')).toBe('pattern { X [form=/The/i]; e: H -[!enhanced]-> X }');
    expect(request([1, 2], 'words', 'in this order')).toBe(
      'pattern { W1 [upos=DET]; W2 [upos=ADJ]; W3 []; e1: W3 -[det]-> W1; e2: W3 -[amod]-> W2; W1 << W2; W2 << W3 }',
    );
    expect(exampleOf(HORSE, [0], 'words')).toBeUndefined();
  });

  it('finds the words themselves, whatever they hold and whatever is ticked', () => {
    const text = fc.string({
      unit: fc.constantFrom(...'aÉßİא"\\/.*[]{}%;|-\'$^1'),
      minLength: 1,
      maxLength: 4,
    });
    const word = fc.tuple(
      text,
      text,
      fc.nat(5),
      fc.constantFrom('obj', 'nmod:à', 'comp:obl@x', 'Pred_Co', '_'),
    );
    const choices = fc.array(fc.nat(50), { minLength: 1, maxLength: 4 });
    const check = (words: [string, string, number, string][], chosen: number[], toggled: number[]) => {
      const rows = words.map(([form, tag, head, deprel], index) =>
        [
          index + 1,
          form,
          form,
          tag,
          tag,
          `Case=N,A|Number[psor]=1`,
          head % (index + 1),
          deprel,
          '_',
          '_',
        ].join('\t'),
      );
      const own = graphOf(readSentence(rows.join('\n'), STANDARD_COLUMNS))!;
      let example = exampleOf(
        own,
        chosen.map((line) => line % words.length),
        'arc',
      )!;
      for (const index of toggled)
        example = withTraitToggled(example, traitsOf(example)[index % traitsOf(example).length]);
      expect(countMatches(compileRequest(requestOfExample(example)), own)).toBeGreaterThan(0);
    };
    fc.assert(
      fc.property(fc.array(word, { minLength: 1, maxLength: 5 }), choices, fc.array(fc.nat(50)), check),
    );
  });
});

describe('a line of context', () => {
  const context = (words: string, request: string) =>
    contextOf(findMatches(compileRequest(requestOfText(request)), graph(words))[0]);

  it('marks the words, and shortens a long stretch between them', () => {
    const words = [...'abcdefgh'].map((form) => `${form}/X/0/dep`).join(' ');
    expect(context(words, 'pattern { G [form=g]; B [form=b] }')).toEqual({
      before: 'a',
      pieces: [{ text: 'b', node: 1 }, { text: ' c … f ' }, { text: 'g', node: 0 }],
      after: 'h',
      isRightToLeft: false,
    });
    expect(context(words, 'global { is_tree }')).toMatchObject({ pieces: [], after: 'a b c d e f g h' });
  });

  it('runs the way that most of its words do', () => {
    expect(context('IBM/X/2/nsubj קנתה/VERB/0/root בית/NOUN/2/obj', 'ibm').isRightToLeft).toBe(true);
  });
});

describe('the measures of non-projectivity', () => {
  const crossing = graph('a/X/3/x b/X/4/x c/X/5/x d/X/5/x e/X/0/root');
  const count = (request: string, own = crossing) => countMatches(compileRequest(request), own);

  it('can be asked of a tree, and of nothing else', () => {
    expect(count('global { gap_degree = 1; edge_degree = 1; ill_nested = yes }')).toBe(1);
    expect(count('pattern { X [form=a|b]; gap_size(X) = 1 }')).toBe(2);
    expect(count('pattern { X []; gap_size(X) = 0 }')).toBe(3);
    expect(count('global { !gap_degree }', graph('a/X/2/x b/X/1/x'))).toBe(1);
  });
});
