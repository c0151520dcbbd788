import { describe, expect, it } from 'vitest';
import { readFile, sentencesOf } from '../../server/src/conllu/file';
import { setCell } from '../../server/src/edits/cells';
import { applyEdits } from '../../server/src/edits/text-edit';
import { treesOf } from '../../server/src/tree/graph';
import { spellOrder } from '../../server/src/views/spell-order';
import { block } from '../support/documents';
import { changed, codesOf, conllu, fixAll, OWLS, problemsOf } from './support';

const rows = (...lines: string[]) => conllu(lines.join('\n'));
const arcsOf = (text: string) =>
  [...treesOf(readFile(text))].map(({ words }) =>
    words.map(({ form, head, deprel }) => `${form}/${head}/${deprel}`).join(' '),
  );

describe('another layout of columns', () => {
  it.each([
    [
      'CoNLL-2009',
      '1 Owls owl owl NNS NNS _ _ 2 0 SBJ X _ _ A0',
      '2 hoot hoot hoot VBP VBP _ _ 0 1 ROOT X Y hoot.01 _',
    ],
    ['MATE’s output', '1 Owls _ owl _ NNS _ _ -1 2 _ SBJ _ _', '2 hoot _ hoot _ VBP _ _ -1 0 _ ROOT _ _'],
    [
      'CoNLL-2008',
      '1 Owls owl NNS NNS Owls owl NNS 2 SBJ _ A0',
      '2 hoot hoot VBP VBP hoot hoot VBP 0 ROOT hoot.01 _',
    ],
    ['CoreNLP', '1 Owls owl NNS O 2 SBJ', '2 hoot hoot VBP O 0 ROOT'],
    ['Malt-TAB', 'Owls NNS 2 SBJ', 'hoot VBP 0 ROOT'],
  ])('is read: %s', (_, ...lines) => {
    const text = rows(...lines);
    expect(arcsOf(text)).toEqual(['Owls/2/SBJ hoot/0/ROOT']);
    expect(codesOf(text)).toEqual([]);
    expect(fixAll(text)).toBe(text);
    expect(codesOf(text, { isStrict: true })).toEqual(['number-of-columns']);
  });

  it('keeps the cells of each sentence’s predicates through an edit', () => {
    const first = '1 Owls owl owl NNS NNS _ _ 0 0 ROOT ROOT _ _';
    const text = rows(first) + rows(`${first} A0 A1`);
    const { sentence } = [...sentencesOf(readFile(text))][1];
    const { edits } = setCell(sentence, sentence.words[0], 'LEMMA', 'bird', 'other') as { edits: [] };
    expect(applyEdits(sentence.text, edits)).toBe(changed(sentence.text, 'owl', 'bird'));
  });

  it('is not seen in a first row that is still being typed', () => {
    expect(codesOf('1\tOwls\towl\tNOUN\t_\t_\n')).toContain('number-of-columns');
  });
});

describe('a file that is no treebank', () => {
  it.each([
    ['XML', '<?xml version="1.0"?>\r\n<treebank>\r\n\t<word id="1"/>\r\n\r\n\r\n</treebank>'],
    ['JSON', '[\n {"id": 1}\n]'],
    ['bracketed', '(S (NP owls)\n (VP hoot))'],
    ['Git LFS', 'version https://git-lfs.github.com/spec/v1\nsize 12\n'],
    ['Stanford', 'nsubj(hoot-2, Owls-1)\n'],
    ['comma-separated', '1,Owls,owl,NOUN,_,_,0,root,_,_\n'],
    ['plain text', '# Notes\n\n\nOwls hoot.\n3 of them live in the old barn by our river'],
    ['11 columns', rows('1 Owls owl NOUN _ _ 0 root _ _ *').repeat(10)],
  ])('is named once and left alone: %s', (name, text) => {
    expect(problemsOf(text)).toMatchObject([{ code: 'not-conllu', message: expect.stringContaining(name) }]);
    expect(fixAll(text)).toBe(text);
  });

  it('is left alone also where its lines are numbered', () => {
    expect(fixAll('1\towls\n3\tmice')).toBe('1\towls\n3\tmice');
  });
});

describe('a stray line among sound rows', () => {
  it.each(['check this', 'note\tcheck this', '2nd reading', '1999 was the year', '<g/>'])(
    'costs one error and not the tree: %s',
    (line) => {
      for (const next of ['2\towls', '7\t.']) {
        const text = changed(OWLS, next, `${line}\n${next}`);
        expect(codesOf(text)).toEqual(['invalid-line']);
        expect(arcsOf(text)).toEqual(arcsOf(OWLS));
      }
    },
  );

  it('costs the tree if it may be a word', () => {
    expect(
      arcsOf(changed(OWLS, '7\t.\t.\tPUNCT\t_\t_\t5\tpunct\t_\t_', '. . PUNCT _ _ 5 punct _ _')),
    ).toEqual([]);
  });

  it.each(['\n', ''])('is one error for the file if it is a tag round every sentence', (between) => {
    const text = `<s id="1">\n${rows('1 Owls owl NOUN _ _ 0 root _ _').trim()}\n</s>\n${between}`.repeat(3);
    expect(codesOf(text)).toEqual(['invalid-line']);
    expect(arcsOf(text)).toHaveLength(3);
    expect(fixAll(text)).toBe(text);
  });
});

describe('"Fix all" never guesses', () => {
  const withToken = (form: string) =>
    changed(OWLS, '5\tpunct\t_\t_\n', `5\tpunct\t_\t_\n8\t${form}\t${form}\tSPACE\t_SP\t_\t7\tdep\t_\t_\n`) +
    changed(OWLS, 's1', 's2');

  it.each(['\n', '\n\n', ' \n '])('at a token of line ends, which is one error: %j', (form) => {
    const text = withToken(form);
    expect(problemsOf(text)).toMatchObject([{ code: 'number-of-columns', line: 11 }]);
    expect(readFile(text).blocks).toHaveLength(2);
    expect(fixAll(text)).toBe(text);
  });

  it.each([' ', '  ', '\u00A0', '\t'])('at a token of spaces: %j', (form) => {
    expect(fixAll(withToken(form))).toBe(withToken(form));
  });

  it.each([
    ['SpacesAfter=\u00A0', 'SpacesAfter=\\u00A0'],
    ['SpacesAfter=\\s ', 'SpacesAfter=\\s\\s'],
  ])('at white space that is a value: %j', (misc, escaped) => {
    const [text, mended] = [misc, escaped].map((cell) => changed(OWLS, 'nsubj\t_\t_', `nsubj\t_\t${cell}`));
    expect(fixAll(text)).toBe(text);
    expect(problemsOf(text).map(({ afterFix }) => afterFix())).toEqual([mended]);
  });

  it.each([
    ['# sent_id = ', '# sent-id = '],
    ['# sent_id = ', '# SentID: '],
    ['# sent_id = ', '## snet_id = '],
    ['# text = ', '# Text = '],
    ['# text = ', '# text: '],
    ['# text = ', '# sentence-text: '],
  ])('against a comment that is nearly right: %j as %j', (right, written) => {
    const text = changed(OWLS, right, written);
    expect(fixAll(text)).toBe(text);
    expect(problemsOf(text).map(({ afterFix }) => afterFix())).toEqual([OWLS]);
  });

  it('but takes no translation for the text', () => {
    expect(fixAll(changed(OWLS, '# text', '# text_en'))).toContain('# text = The owls');
  });

  it('at a lemma that only looks quoted', () => {
    expect(codesOf(changed(OWLS, '\towl\t', '\t","\t'))).toEqual([]);
  });
});

describe('placeholders in HEAD', () => {
  const unparsed = (heads: number[], misc = '_') =>
    `# sent_id = s1\n# text = ${heads.map(() => 'a').join(' ')}\n` +
    rows(...heads.map((head, index) => `${index + 1} a a X _ _ ${head} _ _ ${misc}`));

  it.each([
    unparsed([0, 1], 'start_char=0'),
    unparsed([0, 1, 2, 3, 4]),
    unparsed([0, 0]),
    unparsed([-1, -1]),
  ])('make no tree, and no error', (text) => {
    expect(arcsOf(text)).toEqual([]);
    expect(codesOf(text)).toEqual(['unfinished-sentence']);
  });

  it('are not seen in a short sentence that has its heads and no relations yet', () => {
    expect(arcsOf(unparsed([0, 1, 2]))).toHaveLength(1);
  });

  it('stay through an edit of a lemma, and go with the first real arc', () => {
    const [{ sentence }] = sentencesOf(readFile(unparsed([0, 1, 2, 3, 4])));
    const headsAfter = (column: 'LEMMA' | 'HEAD') => {
      const { edits } = setCell(sentence, sentence.words[0], column, '3', 'ud') as { edits: [] };
      return applyEdits(sentence.text, edits)
        .match(/(?<=X\t_\t_\t)\S/g)!
        .join('');
    };
    expect([headsAfter('LEMMA'), headsAfter('HEAD')]).toEqual(['01234', '3____']);
  });
});

describe('other schemes', () => {
  const SPACY = block('Owls/NOUN/2/nsubj sit/VERB/0/ROOT on/ADP/2/prep roofs/NOUN/3/pobj');
  const UD_1 = block(
    'Owls/NOUN/2/nsubj eat/VERB/0/root mice/NOUN/2/dobj and/CONJ/3/cc not/PART/6/neg hay/NOUN/3/conj',
  );

  it.each([
    ['spaCy’s labels', SPACY],
    ['a root with a deep feature in SUD', block('owls/NOUN/2/comp:obj see/VERB/0/root@scrap')],
    [
      'features with spaces in CoNLL-X',
      '1\tBubo\tbubo\tN\tNb\tNUMBs CASEn\t2\tsub\t_\t_\n2\tvolat\tvolo\tV\tV-\t_\t0\tpred\t_\t_\n\n',
    ],
    ['PARSEME’s name for a sentence', changed(OWLS, 'sent_id = s1', 'source_sent_id = . . s1')],
  ])('have no errors: %s', (_, text) => {
    expect(codesOf(text)).toEqual([]);
  });

  it('are named as the cause when they are checked as UD', () => {
    expect(problemsOf(SPACY, { scheme: 'ud' }).map(({ code }) => code)).toContain('other-scheme');
  });

  it('include UD 1, whose certain renamings are made together, and only when asked', () => {
    expect(codesOf(UD_1)).toEqual(['ud-version-1']);
    expect(fixAll(UD_1)).toBe(UD_1);
    const renamed = fixAll(UD_1, {}, 'ud-version-1');
    expect(renamed).toBe(changed(UD_1, 'dobj', 'obj', 'CONJ', 'CCONJ'));
    expect(problemsOf(renamed)).toMatchObject([{ code: 'unknown-udeprel', marked: 'neg' }]);
  });
});

it('a CR is traced to git', () => {
  expect(problemsOf(OWLS.replaceAll('\n', '\r\n'))[0].message).toMatch(
    /core\.autocrlf.*eol=lf.*\.gitattributes/,
  );
});

it('tags and IDs stand in for forms that are withheld', () => {
  const [tree] = treesOf(readFile(block('_/NOUN/2/nsubj _/VERB/0/root')));
  expect(spellOrder(tree, [2, 1])).toBe('VERB[2] NOUN[1]');
});
