import { describe, expect, it } from 'vitest';
import { defaultContext } from '../../server/src/checks/context';
import { STANDARD_COLUMNS } from '../../server/src/conllu/columns';
import { applyEdits } from '../../server/src/edits/text-edit';
import type { FindingKind } from '../../server/src/protocol/findings';
import { isStrong } from '../../server/src/review/findings';
import { onePerMistake } from '../../server/src/review/one-per-mistake';
import { editsFor, trySuggestion } from '../../server/src/review/suggestion';
import { changesTo, type NewValues } from '../../server/src/review/suspicion';
import { arcOf } from '../../server/src/tree/arc';
import { sentence, tree } from '../support/documents';

describe('the queue', () => {
  const place = tree('a/DET/3/det b/ADJ/3/amod c/NOUN/4/nsubj d/VERB/0/root e/DET/6/det f/NOUN/4/obj');
  const finding = (kind: FindingKind, word: number, values: NewValues) => ({
    ...arcOf(place, word),
    kind,
    place,
    changes: changesTo(place, word, values),
    measures: {},
    score: 0.5,
  });
  const arc = (word: number, HEAD: number, DEPREL: string) => finding('arc', word, { HEAD, DEPREL });

  it.each([
    ['a word and its head', [arc(3, 4, 'obl'), arc(2, 3, 'nmod')], 1],
    ['siblings that move together', [arc(1, 6, 'det'), arc(2, 6, 'amod')], 1],
    ['siblings that swap relations', [arc(3, 4, 'obj'), arc(6, 4, 'nsubj')], 1],
    ['a tag and the arc of its word', [finding('upos', 2, { UPOS: 'NOUN' }), arc(2, 3, 'nmod')], 1],
    [
      'two words that disagree',
      [finding('feats', 1, { FEATS: 'Case=Nom' }), finding('feats', 3, { FEATS: 'Case=Acc' })],
      1,
    ],
    ['arcs that have nothing to do with each other', [arc(1, 3, 'amod'), arc(5, 6, 'amod')], 2],
    ['a lemma and the arc of its word', [finding('lemma', 2, { LEMMA: 'x' }), arc(2, 3, 'nmod')], 2],
  ])('takes %s for the right number of mistakes', (_, findings, mistakes) => {
    expect(onePerMistake(findings)).toEqual(findings.slice(0, mistakes));
  });

  it('lists a tag instead of the arcs that it mends, unless it is much less sure', () => {
    const wrongArc = arc(2, 3, 'nmod');
    const tag = (score: number) => ({ ...finding('upos', 3, { UPOS: 'ADJ' }), mendedArcs: [2], score });
    expect(onePerMistake([wrongArc, tag(0.3)])).toEqual([tag(0.3)]);
    expect(onePerMistake([wrongArc, tag(0.1)])).toContain(wrongArc);
  });

  it('lists a tag instead of the features that it lacks', () => {
    const tag = { ...finding('upos', 2, { UPOS: 'NOUN' }), score: 0.4 };
    expect(onePerMistake([finding('feats', 2, { FEATS: 'Degree=Pos' }), tag])).toEqual([tag]);
  });

  it('interrupts only for a finding that several like words speak for', () => {
    const withEvidence = (bestStrength: number) => ({
      ...arc(2, 3, 'nmod'),
      score: 0.9,
      measures: { bestStrength },
    });
    expect([1.1, 3].map(withEvidence).map(isStrong)).toEqual([false, true]);
  });
});

describe('a suggestion', () => {
  const context = defaultContext({ columns: STANDARD_COLUMNS, scheme: 'ud' });
  const WORDS = 'big/ADJ/2/amod dogs/NOUN/3/nsubj chase/VERB/0/root cats/NOUN/3/obj';
  const edits = (words: string, values: Record<number, NewValues>, settings = context) => {
    const changes = Object.entries(values).flatMap(([word, own]) =>
      changesTo(tree(words), Number(word), own),
    );
    return editsFor(sentence(words), { changes }, settings);
  };

  it('is refused if it makes a cycle, or an error, even one that the settings silence', () => {
    expect(edits(WORDS, { 4: { DEPREL: 'obl' } })).toHaveLength(1);
    expect(edits(WORDS, { 2: { HEAD: 1, DEPREL: 'nmod' } })).toBeUndefined();
    const lenient = { ...context, severities: { 'too-many-subjects': 'off' as const } };
    expect(edits(WORDS, { 4: { DEPREL: 'nsubj' } }, lenient)).toBeUndefined();
  });

  it('is not refused for an error that was there before', () => {
    expect(edits(WORDS.replace('ADJ', 'BIG'), { 4: { DEPREL: 'obl' } })).toHaveLength(1);
  });

  it('names the rule that it mends', () => {
    const words = WORDS.replace('3/obj', '3/nsubj');
    const changes = changesTo(tree(words), 4, { DEPREL: 'obj' });
    expect(trySuggestion(sentence(words), { changes }, context)?.mended).toMatchObject([
      { code: 'too-many-subjects' },
    ]);
  });

  it('may change several cells, and the root', () => {
    const words = 'dogs/VERB/0/root bark/VERB/1/obj';
    const made = edits(words, {
      1: { UPOS: 'NOUN', HEAD: 2, DEPREL: 'nsubj' },
      2: { HEAD: 0, DEPREL: 'root' },
    });
    expect(applyEdits(sentence(words).text, made!)).toBe(sentence('dogs/NOUN/2/nsubj bark/VERB/0/root').text);
  });
});
