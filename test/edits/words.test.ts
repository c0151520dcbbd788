import { describe, expect, test } from 'vitest';
import { setCell } from '../../server/src/edits/cells';
import { fixture } from '../support/documents';
import { edited, lines, performed } from './support';

const OWLS = lines(
  '# text = Owls hunt.',
  '1 Owls 2 nsubj 2:nsubj',
  '2 hunt 0 root 0:root SpaceAfter=No',
  '3 . 2 punct 2:punct',
);
const textOf = (block: string) => /# text = (.*)/.exec(block)?.[1] ?? block;
const inserted = (text: string, id: string, form: string, side = 'after') =>
  performed(text, id, { kind: 'insertWord', form, side });

describe('insert', () => {
  test('the new word hangs on its neighbour, and takes over the spacing', () => {
    expect(inserted(OWLS, '2', 'mice')).toBe(
      lines(
        '# text = Owls hunt mice.',
        '1 Owls 2 nsubj 2:nsubj',
        '2 hunt 0 root 0:root',
        '3 mice 2 dep 2:dep SpaceAfter=No',
        '4 . 2 punct 2:punct',
      ),
    );
  });

  test('punctuation is spaced as it is written', () => {
    expect(textOf(inserted(OWLS, '1', ','))).toBe('Owls, hunt.');
    const bracket = lines('# text = (owls', '1 ( _ _ _ SpaceAfter=No', '2 owls');
    expect(textOf(inserted(bracket, '2', 'old', 'before'))).toBe('(old owls');
  });

  test('the spaces of # text stay, and a text that the words do not spell is left alone', () => {
    expect(textOf(inserted(OWLS.replace('Owls hunt', 'Owls\u00A0 hunt'), '2', 'mice'))).toBe(
      'Owls\u00A0 hunt mice.',
    );
    expect(textOf(inserted(OWLS.replace('Owls hunt', 'Cats hunt'), '2', 'mice'))).toBe('Cats hunt.');
  });

  test('keeps CRLF, extra columns and a missing final line end', () => {
    const plus = fixture('field/conllu-plus.conllu').replaceAll('\n', '\r\n');
    expect(inserted(plus, '1', 'all')).toContain('\r\n2\tall\t_\tX\t_\t_\t1\tdep\t_\t_\t_\r\n3\tbroke');
    expect(inserted(plus, '1', 'all')).toContain('\t1:VPC\r\n');
    expect(inserted(lines('1 a').trimEnd(), '1', 'b')).toBe(lines('1 a', '2 b').trimEnd());
  });

  test.each(['', 'a\tb', 'a\nb', ' a'])('refuses the form %j', (form) => {
    expect(inserted(OWLS, '1', form)).toMatch(/^A form/);
  });
});

describe('delete', () => {
  test("the root's place goes to a dependent that is no punctuation", () => {
    expect(performed(OWLS, '2', { kind: 'deleteWord' })).toBe(
      lines('# text = Owls.', '1 Owls 0 root 0:root SpaceAfter=No', '2 . 1 punct 1:punct'),
    );
  });

  test('a token left with one word is dissolved', () => {
    const text = lines('# text = dont', '1-2 dont', '1 do 0 root', '2 nt 1 advmod');
    expect(performed(text, '2', { kind: 'deleteWord' })).toBe(lines('# text = do', '1 do 0 root'));
  });

  test('refuses the only word', () =>
    expect(performed(lines('1 a'), '1', { kind: 'deleteWord' })).toMatch(/only word/));
});

describe('split and merge', () => {
  test('a split leaves the text as it is', () => {
    expect(performed(OWLS, '1', { kind: 'splitWord', offset: 3 })).toBe(
      lines(
        '# text = Owls hunt.',
        '1 Owl 3 nsubj 3:nsubj SpaceAfter=No',
        '2 s 1 dep 1:dep',
        '3 hunt 0 root 0:root SpaceAfter=No',
        '4 . 3 punct 3:punct',
      ),
    );
    expect(performed(lines('1 barn·owl'), '1', { kind: 'splitWord', offset: 4 })).toBe(
      lines('1 barn', '2 owl'),
    );
  });

  test.each([
    ['ab', 0],
    ['ab', 2],
    ['e\u0301a', 1],
    ['𐌰𐌱', 1],
  ])('refuses to split %s at %i', (form, offset) => {
    expect(performed(lines(`1 ${form}`), '1', { kind: 'splitWord', offset: offset })).toMatch(
      /between two of its letters/,
    );
  });

  test('the higher word gives the annotation', () => {
    expect(performed(OWLS, '1', { kind: 'mergeWithNext' })).toBe(
      lines('# text = Owls hunt.', '1 Owls·hunt 0 root 0:root SpaceAfter=No', '2 . 1 punct 1:punct'),
    );
  });
});

describe('multiword tokens', () => {
  const WORD = lines('# text = del.', '1 del 0 root _ SpaceAfter=No', '2 . 1 punct');
  const TOKEN = lines(
    '# text = del.',
    '1-2 del _ _ _ SpaceAfter=No',
    '1 de 0 root',
    '2 el 1 dep',
    '3 . 1 punct',
  );

  test('a word expands into one, and merging its words undoes that', () => {
    expect(performed(WORD, '1', { kind: 'expandToToken', forms: ['de', 'el'] })).toBe(TOKEN);
    expect(performed(TOKEN, '1', { kind: 'mergeWithNext' })).toBe(WORD);
    expect(performed(TOKEN, '2', { kind: 'mergeWithNext' })).toMatch(/edge of a multiword token/);
  });

  test('words that spell their token dissolve without a change of the text', () => {
    const joined = performed(OWLS, '2', { kind: 'joinInToken' });
    expect(joined).toContain(lines('2-3 hunt.', '2 hunt 0 root 0:root').trimEnd());
    expect(performed(joined, '3', { kind: 'dissolveToken' })).toBe(OWLS);
    expect(textOf(performed(TOKEN, '1-2', { kind: 'dissolveToken' }))).toBe('de el.');
  });
});

describe('cells', () => {
  const set = (id: string, column: string, value: string) => edited(OWLS, id, setCell, column, value, 'ud');

  test('# text follows FORM and SpaceAfter', () => {
    expect(set('1', 'FORM', 'Cats')).toBe(OWLS.replaceAll('Owls', 'Cats'));
    expect(textOf(set('2', 'MISC', ''))).toBe('Owls hunt .');
  });

  test('features are sorted', () => {
    expect(set('1', 'FEATS', 'NumType=Card|Number=Plur')).toContain('\tNumber=Plur|NumType=Card\t');
  });

  test('refuses what would break the line', () => {
    expect(set('1', 'LEMMA', 'a\tb')).toMatch(/tab/);
    expect(set('1', 'UPOS', 'a b')).toBe('UPOS cannot hold a space.');
  });
});
