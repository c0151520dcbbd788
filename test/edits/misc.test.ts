import { describe, expect, test } from 'vitest';
import { splitBlocks } from '../../server/src/conllu/blocks';
import { perform } from '../../server/src/edits/catalogue';
import { applyEdits } from '../../server/src/edits/text-edit';
import { lines, read } from './support';

/** The text and the notes after an edit of the first sentence's row with this ID. */
function after(text: string, id: string, kind: string, input = {}) {
  const [sentence, nextSentence] = splitBlocks(text).map(read);
  const row = sentence.rows.find((candidate) => candidate.id === id);
  const { edits, notes } = perform(
    { kind, ...input },
    { sentence, row, scheme: 'ud', nextSentence, isTaken: () => false },
  );
  return { text: applyEdits(text, edits), notes: notes.join(' ') };
}
const miscIn = ({ text }) => splitBlocks(text).flatMap((block) => read(block).rows.map(({ misc }) => misc));

describe('a merge', () => {
  const merged = (first: string, second: string) =>
    after(lines(`1 dafay 2 aux _ ${first}`, `2 lekk 0 root _ ${second}`), '1', 'mergeWithNext');

  test.each([
    ['Gloss=VFOC', 'Gloss=eat', 'Gloss=VFOC-eat'],
    ['Translit=da', 'Translit=le', 'Translit=da le'],
    ['SpaceAfter=No|Translit=da', 'SpaceAfter=No|Translit=da', 'SpaceAfter=No|Translit=dada'],
    ['CorrectForm=dafa', '_', 'CorrectForm=dafa lekk'],
    ['start_char=0|end_char=5', 'start_char=6|end_char=10', 'end_char=10|start_char=0'],
    ['Cxn=A|Lang=wo', 'Cxn=B|Lang=wo', 'Cxn=A,B|Lang=wo'],
    ['bare', 'Promoted=Yes', 'Promoted=Yes|bare'],
  ])('joins %s and %s', (first, second, expected) => {
    expect(miscIn(merged(first, second))).toEqual([expected]);
    expect(merged(first, second).notes).toBe('');
  });

  test.each([
    ['Gloss=VFOC', '_', 'Gloss=VFOC', /^Check “Gloss” of “dafay lekk”/],
    ['Note=a|Note=b', 'Note=c', 'Note=a,b,c', /^Check “Note”/],
    ['msd=a', 'msd=b', 'msd=a,b', /^Check “msd”/],
    ['LId=dafa1', 'LId=lekk1', 'LId=lekk1', /^Not kept for “dafay lekk”: “LId=dafa1”/],
    ['SpacesAfter=\\u00A0', '_', '_', /^Not kept .*SpacesAfter/],
  ])('says what became of %s and %s', (first, second, expected, note) => {
    expect(miscIn(merged(first, second))).toEqual([expected]);
    expect(merged(first, second).notes).toMatch(note);
  });

  test('names the lemma, tags and CoNLL-U Plus cells that it does not keep', () => {
    const text = `# global.columns = ID FORM LEMMA UPOS FEATS HEAD DEPREL PARSEME:MWE
1\tdafay\tdi\tAUX\tPerson=3\t2\taux\t1:IRV\n2\tlekk\tlekk\tVERB\t_\t0\troot\t*\n\n`;
    expect(after(text, '1', 'mergeWithNext').notes).toBe(
      'Not kept for “dafay lekk”: “di”, “AUX”, “Person=3” and “1:IRV”.',
    );
  });
});

describe('a split', () => {
  const split = (form: string, misc: string, offset: number) =>
    after(lines(`1 ${form} 0 root _ ${misc}`), '1', 'splitWord', { offset });

  test('cuts a transliteration where it can tell the place', () => {
    expect(split('сова,', 'Lang=ru|Translit=sova,', 4)).toEqual({
      text: lines('1 сова 0 root _ Lang=ru|SpaceAfter=No|Translit=sova', '2 , 1 punct _ Lang=ru|Translit=,'),
      notes: '',
    });
    const spaced = lines('1 не·я 0 root _ Translit=ne').replace('=ne', '=ne ja');
    expect(miscIn(after(spaced, '1', 'splitWord', { offset: 2 }))).toEqual(['Translit=ne', 'Translit=ja']);
  });

  test('otherwise keeps the values of the whole, and names them', () => {
    const result = split('совы', 'Gloss=owls|SpaceAfter=No|Translit=sovy', 3);
    expect(miscIn(result)).toEqual(['Gloss=owls|SpaceAfter=No|Translit=sovy', 'SpaceAfter=No']);
    expect(result.notes).toBe('Check “Gloss” and “Translit” of “сов”, written before its form changed.');
  });
});

describe('a multiword token', () => {
  const WORD = lines('1 дел 0 root _ SpaceAfter=No|Translit=del');
  const TOKEN = lines('1-2 дел _ _ _ SpaceAfter=No|Translit=del', '1 де 0 root', '2 ел 1 dep');

  test('takes the spelling of the word that it was, and gives it back', () => {
    expect(after(WORD, '1', 'expandToToken', { forms: ['де', 'ел'] })).toEqual({ text: TOKEN, notes: '' });
    expect(after(TOKEN, '1', 'mergeWithNext')).toEqual({ text: WORD, notes: '' });
  });

  test('leaves its MISC to its words when it is dissolved', () => {
    const result = after(TOKEN, '1-2', 'dissolveToken');
    expect(miscIn(result)).toEqual(['Translit=del', 'SpaceAfter=No']);
    expect(result.notes).toMatch(/Check “Translit” of “де”/);
  });

  test('that grows joins the spellings', () => {
    const longer = TOKEN.replace(/\n$/, lines('3 а 1 dep _ Translit=a'));
    expect(miscIn(after(longer, '1', 'joinInToken'))).toEqual(['Translit=dela', '_', '_', 'Translit=a']);
  });
});

describe('references in MISC', () => {
  const TEXT = lines(
    '1 a 3 dep',
    '2 b 3 dep _ CxnElt=3:If.Then,4:If.When',
    '3 c 0 root',
    '4 d 3 dep _ Edep=2:conj>obj',
  );

  test('follow a merged word', () => {
    expect(miscIn(after(TEXT, '3', 'mergeWithNext'))).toEqual([
      '_',
      'CxnElt=3:If.Then,3:If.When',
      'Edep=2:conj>obj',
    ]);
  });

  test('follow words that are renumbered', () => {
    expect(miscIn(after(TEXT, '1', 'deleteWord'))).toEqual([
      'CxnElt=2:If.Then,3:If.When',
      '_',
      'Edep=1:conj>obj',
    ]);
  });

  test('do not pass to another word when theirs is deleted, or is in the other part', () => {
    const deleted = after(TEXT, '2', 'deleteWord');
    expect(miscIn(deleted)[2]).toBe('Edep=_:conj>obj');
    expect(deleted.notes).toMatch(/^Fill in Edep of “d” \(3\): the word 2/);
    expect(miscIn(after(TEXT, '4', 'splitSentence'))).toEqual([
      '_',
      'CxnElt=3:If.Then,_:If.When',
      '_',
      'Edep=_:conj>obj',
    ]);
  });

  test('each mean a word of their own sentence in a join', () => {
    const second = lines('1 x 0 root', '2 y 1 dep _ CxnElt=1:If.Then');
    expect(miscIn(after(TEXT + second, '1', 'joinSentences')).at(-1)).toBe('CxnElt=5:If.Then');
  });

  test('of an unknown attribute are left, and named', () => {
    const result = after(
      lines('1 a 2 dep', '2 b 0 root', '3 c 2 dep _ Role=2:agent|Ref=3:16'),
      '1',
      'deleteWord',
    );
    expect(miscIn(result)[1]).toBe('Role=2:agent|Ref=3:16');
    expect(result.notes).toBe('Check “Role” of “c” (2): it may name a word by its old number.');
  });
});

describe('translations and transliterations', () => {
  const ROWS = ['1 Спи 0 root', '2 сова 1 parataxis'];
  const WHOLE = lines('# text = Спи сова', '# translit = Spi sova', '# text_en = Sleep, owl', ...ROWS);

  test('a transliteration is cut with its sentence, and a translation is named', () => {
    expect(after(WHOLE, '2', 'splitSentence')).toEqual({
      text:
        lines('# text = Спи', '# translit = Spi', '# text_en = Sleep, owl', '1 Спи 0 root') +
        lines('# text = сова', '# translit = sova', '1 сова 0 root'),
      notes: 'Check “# text_en”: the first part has what was written for the whole.',
    });
  });

  test('the tokens’ Translit tell where to cut a script with no spaces', () => {
    const text = lines(
      '# translit = māo shuì le',
      '1 猫 2 nsubj _ SpaceAfter=No|Translit=māo',
      '2 睡了 0 root _ Translit=shuìle',
    );
    expect(after(text, '2', 'splitSentence').text.match(/(?<=translit = ).*/g)).toEqual(['māo', 'shuì le']);
  });

  test('a join names the one that only one sentence had', () => {
    expect(
      after(WHOLE + lines('# text = да', '# translit = da', '1 да 0 root'), '1', 'joinSentences').notes,
    ).toBe('Check “# text_en”: only one of the two sentences had it.');
  });

  test('they are named when the text changes, and only then', () => {
    expect(after(WHOLE, '2', 'deleteWord').notes).toBe(
      'Check “# translit” and “# text_en”: the text has changed.',
    );
    expect(after(WHOLE, '2', 'splitWord', { offset: 2 }).notes).toBe('');
  });
});
