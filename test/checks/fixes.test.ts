import { describe, expect, it } from 'vitest';
import { block, fixture } from '../support/documents';
import { changed, codesOf, fixAll, GAPPED, OWLS, problemsOf } from './support';

const unnamed = (words = 'x/X/0/root') => block(words).replace('# sent_id = s1\n', '');
const sentIdsOf = (text: string) => text.match(/(?<=sent_id = ).*/g);

describe('fix all', () => {
  it('renumbers with every HEAD, DEPS, range and empty node kept', () => {
    const tenfold = (text: string) => text.replace(/(?<=^|[\t-])[1-9](?=[\t.:-])/gm, '$&0');
    for (const text of [OWLS, GAPPED]) expect(fixAll(tenfold(text))).toBe(text);
  });

  it.each([
    ['two words have one ID', changed(OWLS, '6\tmice', '5\tmice')],
    ['a head is gone', changed(OWLS, '2\towls\towl\tNOUN\t_\tNumber=Plur\t5\tnsubj\t_\t_\n', '')],
    [
      'a form with a space makes up for a missing cell',
      changed(
        OWLS,
        '2\towls\towl\tNOUN\t_\tNumber=Plur\t5\tnsubj\t_\t_',
        '2\tbarn owls\towl\tNOUN\t_\tNumber=Plur\t5\tnsubj\t_',
      ),
    ],
    [
      'a form with a space makes up for a missing lemma',
      changed(OWLS, 'The owls', 'The barn owls', '2\towls\towl', '2\tbarn owls'),
    ],
    ['the text differs in more than spaces', changed(OWLS, 'The owls', 'Theowls', 'mice.', 'rats.')],
  ])('only offers a fix where %s', (_, text) => {
    expect(fixAll(text)).toBe(text);
    expect(problemsOf(text).flatMap(({ fixes }) => fixes ?? [])).not.toEqual([]);
  });

  it('mends several faults of one line', () => {
    const text = changed(
      OWLS,
      '1\tThe\tthe',
      '1 The the',
      'Definite=Def|PronType=Art',
      'PronType=Art|Definite=Def||',
      'SpaceAfter=No',
      '_',
    );
    expect(fixAll(text)).toBe(OWLS);
  });

  it('goes on where a mended line parts two sentences', () => {
    const next = changed(OWLS, 's1', 's2');
    expect(fixAll(`${OWLS.slice(0, -1)} ${next}`)).toBe(OWLS + next);
  });

  it('takes SpaceAfter from the text in both directions', () => {
    expect(fixAll(changed(OWLS, 'SpaceAfter=No', '_', 'det\t_\t_', 'det\t_\tSpaceAfter=No'))).toBe(OWLS);
  });

  it('keeps the line ends and the extra columns', () => {
    const crlf = (text: string) => text.replaceAll('\n', '\r\n');
    const plus = fixture('field/conllu-plus.conllu');
    expect(fixAll(crlf(changed(plus, '# text = Engines broke down.\n', '').trimEnd()))).toBe(crlf(plus));
  });

  it('counts missing sent_ids on from the one before, or else from the file’s name', () => {
    const text =
      unnamed() + block('x/X/0/root', 'n-07') + unnamed() + unnamed() + block('x/X/0/root', 'n-09');
    expect(sentIdsOf(fixAll(text))).toEqual(['a-1', 'n-07', 'n-08', 'n-08-1', 'n-09']);
    expect(codesOf(fixAll(text))).toEqual([]);
  });

  it('can be kept to one code, and leaves a rule that is off', () => {
    const text = unnamed('x/X/0/root/B=A|A=B');
    expect(codesOf(fixAll(text, {}, 'missing-sent-id'))).toEqual(['unsorted-features']);
    expect(codesOf(fixAll(text, { severities: { 'missing-sent-id': 'off' } }))).toEqual(['missing-sent-id']);
  });
});

it('offers the heads on both sides for non-projective punctuation', () => {
  const text = fixture('field/non-projective.conllu');
  const { fixes, afterFix } = problemsOf(text).find(({ code }) => code === 'punct-is-nonproj');
  expect(fixes.map(({ title }) => title)).toEqual([
    'Attach “,” (3) to “rang” (2)',
    'Attach “,” (3) to “softly” (4)',
  ]);
  expect([codesOf(afterFix(0)), codesOf(afterFix(1))]).toEqual([[], []]);
});

it('gives a non-projective arc its gap and the arcs that it crosses', () => {
  const [{ related }] = problemsOf(block('a/X/3/dep b/X/4/dep c/X/4/dep d/X/0/root'));
  expect(related.map(({ message }) => message)).toEqual([
    '“b” (2) is in the gap.',
    'It crosses the arc from “d” (4) to “b” (2).',
  ]);
});
