import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readFile, sentencesOf } from '../../server/src/conllu/file';
import { textOfTokens } from '../../server/src/edits/plain-text';
import { learnTokeniser } from '../../server/src/tokeniser/tokeniser';
import { tokensByRule } from '../../server/src/tokeniser/unicode-rules';
import { lines } from '../edits/support';
import { annotated, linesOf, notationOf, unannotated } from './support';

const learnedFrom = (file: string) =>
  learnTokeniser(Array.from(sentencesOf(readFile(file)), ({ sentence }) => sentence));
const cut = (file: string, text: string) => learnedFrom(file)(text).map(notationOf);

const anyText = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(..."abmoAİ1'’.-,  \n\u0301\u200d山水😀"), maxLength: 40 }),
);

describe('with no precedents', () => {
  test('text becomes numbered words that spell it', () => {
    expect(`${linesOf(learnTokeniser([])("Owls  don't...\r\n\r\nWhy? ")).join('\n')}\n`).toBe(
      lines('# sent_id = t-1', "# text = Owls don't...", '1 Owls', "2 don't _ _ _ SpaceAfter=No", '3 ...') +
        lines('# sent_id = t-2', '# text = Why?', '1 Why _ _ _ SpaceAfter=No', '2 ?'),
    );
  });

  test('a long text is cut at the same places as a short one', () => {
    expect(learnTokeniser([])('Owls hunt at 3.5 m, e.g. in barns. '.repeat(300)).map(textOfTokens)).toEqual(
      Array(300).fill('Owls hunt at 3.5 m, e.g. in barns.'),
    );
  });

  test('the tokens are those of the rules', () => {
    const tokenise = learnTokeniser([]);
    fc.assert(
      fc.property(anyText, (text) => {
        for (const tokens of tokenise(text))
          expect(tokens.map(({ form }) => form)).toEqual(
            textOfTokens(tokens).split(' ').flatMap(tokensByRule),
          );
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('a sentence that nobody has annotated is none', () => {
    expect(cut(unannotated('Faatu moo=mu+a dem'), 'Ami moo lekk')).toEqual(['Ami moo lekk']);
  });
});

describe('multiword tokens', () => {
  test('follow a single precedent, in either letter case', () => {
    expect(cut(annotated('Faatu moo=mu+a dem|.'), 'Ami moo lekk. Moo ñów, too.')).toEqual([
      'Ami moo=mu+a lekk|.',
      'Moo=Mu+a ñów|, too|.',
    ]);
  });

  test('are written with their range, and carry the spacing', () => {
    expect(`${linesOf(learnedFrom(annotated('moo=mu+a dem'))('Kan moo?')).join('\n')}\n`).toBe(
      lines(
        '# sent_id = t-1',
        '# text = Kan moo?',
        '1 Kan',
        '2-3 moo _ _ _ SpaceAfter=No',
        '2 mu',
        '3 a',
        '4 ?',
      ),
    );
  });

  test('a pattern of several stems holds for a new one, whose apostrophe stays as it is', () => {
    const file = annotated("Ann's=Ann+'s owl met Bob's=Bob+'s cat", "the owl's=owl+'s nest");
    expect(cut(file, 'McCoy’s cats')).toEqual(['McCoy’s=McCoy+’s cats']);
  });

  test('a token that is read in two ways goes by its neighbours', () => {
    const file = annotated(
      ...['chats', 'rats', 'loups'].flatMap((noun) => [`il voit des ${noun}`, `il parle des=de+les ${noun}`]),
    );
    expect(cut(file, 'elle voit des ours\nelle parle des ours')).toEqual([
      'elle voit des ours',
      'elle parle des=de+les ours',
    ]);
  });
});

describe('boundaries', () => {
  test('an apostrophe that is a letter stays in its word, also in a new one', () => {
    const file = annotated("xatij wa'|.", "k'o wa' chi ri'", "utz ri ja'|, kacha'");
    expect(cut(file, "Wa’ ri tz'i', ri che'.")).toEqual(["Wa’ ri tz'i'|, ri che'|."]);
  });

  test('one precedent holds against the habit of the treebank', () => {
    const quoted = ['oak', 'elm', 'sofa', 'tea', 'sea', 'saw', 'spa'].map((word) => `say '|${word}|' now`);
    expect(cut(annotated(...quoted, "eat wa' now"), "take wa' or 'fir' here")).toEqual([
      "take wa' or '|fir|' here",
    ]);
  });

  test('an elided word is cut from a new one', () => {
    const file = annotated("l'|eau et l'|air", "d'|abord l'|ours", "il dort aujourd'hui");
    expect(cut(file, "L'île fume aujourd'hui")).toEqual(["L'|île fume aujourd'hui"]);
  });

  test('hyphens are cut or kept as the treebank does', () => {
    expect(cut(annotated('a well-fed half-grown owl'), 'a snow-white cat')).toEqual(['a snow-white cat']);
    expect(cut(annotated('a well|-|fed owl by e-mail', 'half|-|grown'), 'a snow-white e-mail')).toEqual([
      'a snow|-|white e-mail',
    ]);
  });

  test('a token may hold a space', () => {
    expect(cut(annotated('il a 10·000 livres et 25·000 pages'), 'en 30 000 ans')).toEqual(['en 30·000 ans']);
  });

  test.each([
    ['Tifinagh', 'ⴰⴱ', 'ⴳⴷⴻ', 'ⴼⵉ', 'ⴽⵍⵎ', 'ⵏⵓ'],
    ['Han', '我们', '小猫', '看', '山水画', '了'],
  ])('words are found in %s with no spaces, in an order that is new', (_, a, b, c, d, e) => {
    const orders = [
      [a, b, c],
      [b, d, e, a],
      [c, a, d],
      [d, c, b, e],
      [e, b, a, c],
    ];
    const wanted = [a, e, d, b, c].join('|');
    expect(cut(annotated(...orders.map((words) => words.join('|'))), wanted.replaceAll('|', ''))).toEqual([
      wanted,
    ]);
  });

  test('a treebank that records no spacing does not teach that only spaces end a token', () => {
    expect(cut(annotated('owls , mice etc. live here .', 'cats sleep .'), 'Bats, rats etc. hide.')).toEqual([
      'Bats|, rats etc. hide|.',
    ]);
  });
});

describe('abbreviations', () => {
  const file = annotated('Dr. Owl met J. Hare|.', 'We saw Dr. Fox|.', 'It rained|.');

  test('keep their full stop, and end no sentence', () => {
    expect(cut(file, 'Ask Dr. Mole or K. Vole. It rained. We left.')).toEqual([
      'Ask Dr. Mole or K. Vole|.',
      'It rained|.',
      'We left|.',
    ]);
  });

  test('a line break still ends one', () => {
    expect(cut(file, 'Ask Dr.\nMole')).toHaveLength(2);
  });
});

test('whatever was learned, the tokens spell the text and no word is empty', () => {
  const tokenise = learnedFrom(
    annotated("moo=mu+a boo=bu+a bamoo=bamu+a aboo=abu+a a·b=a+b A. ma' a|'|b 1·1 a-b", '山|水山|水|😀|😀'),
  );
  const visible = (text: string) => text.normalize().replace(/[\s\u0085]/g, '');
  fc.assert(
    fc.property(fc.oneof(anyText, fc.constant('a b')), (text) => {
      const tokens = tokenise(text).flat();
      expect(visible(tokens.map(({ form }) => form).join(''))).toBe(visible(visible(text)));
      for (const form of tokens.flatMap(({ form, words }) => [form, ...words]))
        expect(form).toMatch(/^\S+( \S+)*$/);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
