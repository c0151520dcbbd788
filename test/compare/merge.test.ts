import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mergeTexts } from '../../server/src/compare/merge-files';
import { STANDARD_COLUMNS } from '../../server/src/conllu/columns';
import { readFile, sentencesOf } from '../../server/src/conllu/file';
import { treeOf } from '../../server/src/tree/graph';
import { block } from '../support/documents';
import { anyVersions, editor, rows, write } from './versions';

const merge = (base: string, ours: string, theirs: string) =>
  mergeTexts({ base, ours, theirs }, STANDARD_COLUMNS);
const reasons = (base: string, ours: string, theirs: string) =>
  merge(base, ours, theirs).conflicts.flatMap((each) => each.reasons);
const choose = (text: string, side: '$1' | '$2') =>
  text.replace(/<{7} ours\n([^]*?)={7}\n([^]*?)>{7} theirs\n/g, side);

function expectMerged(base: string, ours: string, theirs: string, wanted: string) {
  expect(merge(base, ours, theirs)).toMatchObject({ text: wanted, conflicts: [] });
  expect(merge(base, theirs, ours)).toMatchObject({ text: wanted, conflicts: [] });
}

/** Each side makes one replacement in the base, and the result has both. */
function expectBoth(base: string, ours: [string, string], theirs: [string, string]) {
  expectMerged(
    base,
    base.replace(...ours),
    base.replace(...theirs),
    base.replace(...ours).replace(...theirs),
  );
}

const GOATS = block('goats/NOUN/2/nsubj/Number=Plur climb/VERB/0/root rocks/NOUN/2/obj', 'goats');
const BIRDS = block('birds/NOUN/2/nsubj sing/VERB/0/root', 'birds');
const FISH = block('fish/NOUN/2/nsubj swim/VERB/0/root', 'fish');
const COWS = block('cows/NOUN/2/nsubj graze/VERB/0/root', 'cows');

describe('within a sentence', () => {
  test('cells of one row, features of one cell, and comments', () => {
    expectBoth(GOATS, ['goats\tgoats', 'goats\tgoat'], ['nsubj', 'obl']);
    expectBoth(GOATS, ['Number=Plur', 'Case=Nom|Number=Plur'], ['=Plur', '=Sing']);
    expectBoth(GOATS, ['# sent', '# newpar\n# sent'], ['\n1\t', '\n# note = x\n1\t']);
    const misc = rows('a', '1 x X 0 root _ _ Gloss=a|Z=1');
    expectBoth(misc, ['Gloss=a|', ''], ['Z=1', 'Z=1|SpaceAfter=No']);
  });

  test('an edit follows the renumbering of the other side, and the text follows both', () => {
    expectMerged(
      block('goats/NOUN/2/nsubj climb/VERB/0/root rocks/NOUN/2/obj'),
      block('old/ADJ/2/amod goats/NOUN/3/nsubj climb/VERB/0/root rocks/NOUN/3/obj'),
      block('goats/NOUN/4/nmod climb/VERB/0/root big/ADJ/4/amod rocks/NOUN/2/obj'),
      block('old/ADJ/2/amod goats/NOUN/5/nmod climb/VERB/0/root big/ADJ/5/amod rocks/NOUN/3/obj'),
    );
  });

  test('multiword tokens, empty nodes and references in MISC are renumbered too', () => {
    const lines = (n: number, tag: string) => [
      `${n}-${n + 1} don't`,
      `${n} do ${tag} ${n + 2} aux _ ${n + 2}:aux`,
      `${n + 1} n't PART ${n + 2} advmod _ ${n + 2}.1:advmod`,
      `${n + 2} go VERB 0 root _ 0:root`,
      `${n + 2}.1 go ${tag} _ _ _ ${n + 2}:conj CopyOf=${n + 2}`,
    ];
    const withI = (tag: string) => rows('a', '1 I PRON 4 nsubj', ...lines(2, tag));
    expectMerged(rows('a', ...lines(1, 'X')), withI('X'), rows('a', ...lines(1, 'AUX')), withI('AUX'));
  });

  test('DEPS follows a head from one side and a relation from the other', () => {
    const version = (head: number, deprel: string) =>
      rows('a', `1 x X ${head} ${deprel} _ ${head}:${deprel}`, '2 y X 0 root', '3 z X 2 dep');
    expectMerged(version(2, 'amod'), version(3, 'amod'), version(2, 'nmod'), version(3, 'nmod'));
  });

  test('a conflict gets markers round its sentence alone, and either choice keeps the other edits', () => {
    const ours = BIRDS + GOATS.replace('obj', 'obl').replace('VERB', 'AUX') + FISH;
    const theirs = BIRDS + GOATS.replace('obj', 'iobj') + FISH.replace('NOUN', 'PROPN');
    const { text, conflicts } = merge(BIRDS + GOATS + FISH, ours, theirs);
    expect(conflicts).toMatchObject([
      { sentId: 'goats', line: 5, reasons: ['DEPREL of “rocks”: obl in ours, iobj in theirs.'] },
    ]);
    expect(text.startsWith(`${BIRDS}<<<<<<< ours\n`)).toBe(true);
    expect(choose(text, '$2')).toBe(theirs.replace('climb\tVERB', 'climb\tAUX'));
  });

  test('two harmless changes that make a cycle or a second root', () => {
    const tree = (...heads: number[]) =>
      rows('a', ...heads.map((head, at) => `${at + 1} ${'xyz'[at]} X ${head} dep`));
    expect(reasons(tree(2, 0, 2), tree(3, 0, 2), tree(2, 0, 1))).toEqual([
      'Together the two sides make a cycle of “x” and “z”.',
    ]);
    const unfinished = (x: string, y: string) => rows('a', `1 x X ${x}`, `2 y X ${y}`, '3 z X _');
    expect(reasons(unfinished('_', '_'), unfinished('0', '_'), unfinished('_', '0'))).toEqual([
      'Together the two sides make roots of both “x” and “y”.',
    ]);
  });

  test('a word that one side deleted and the other used', () => {
    const deleted = block('goats/NOUN/2/nsubj/Number=Plur climb/VERB/0/root', 'goats');
    expect(reasons(GOATS, deleted, GOATS.replace('obj', 'obl'))).toEqual([
      '“rocks” is gone in ours, and its DEPREL is changed in theirs.',
    ]);
    expect(reasons(GOATS, deleted, GOATS.replace('2\tnsubj', '3\tnsubj'))[0]).toMatch(
      /HEAD of “goats” names a word/,
    );
  });

  test('different words inserted in one place', () => {
    const [a, b] = ['now', 'here'].map((form) =>
      block(`birds/NOUN/2/nsubj sing/VERB/0/root ${form}/ADV/2/advmod`, 'birds'),
    );
    expect(reasons(BIRDS, a, b)[0]).toMatch(/^The words differ/);
  });

  test('a word inserted inside the other side’s new multiword token', () => {
    const base = rows('a', '1 x X 0 root', '2 y X 1 dep');
    const token = rows('a', '1-2 xy', '1 x X 0 root', '2 y X 1 dep');
    expect(reasons(base, token, rows('a', '1 x X 0 root', '2 z X 1 dep', '3 y X 1 dep'))[0]).toMatch(
      /multiword token/,
    );
  });

  test('a broken line is never rewritten', () => {
    const broken = GOATS.replace('\n2\t', '\npasted\n2\t');
    const { text } = merge(GOATS, broken, GOATS.replace('obj', 'obl'));
    expect(choose(text, '$1')).toBe(broken);
  });
});

describe('among sentences', () => {
  test('an edit follows a move, a renaming and a split', () => {
    const edited = (text: string) => text.replace('fish\tNOUN', 'fish\tPROPN');
    const joined = block(
      'birds/NOUN/2/nsubj sing/VERB/0/root fish/NOUN/4/nsubj swim/VERB/2/parataxis',
      'both',
    );
    for (const [base, ours] of [
      [GOATS + BIRDS + FISH, FISH + GOATS + BIRDS],
      [FISH, FISH.replace('= fish', '= f2')],
      [joined, BIRDS + FISH],
      [BIRDS + FISH, joined],
    ])
      expectMerged(base, ours, edited(base), edited(ours));
  });

  test('a new root in a sentence that the other side has joined to the one before', () => {
    const joined = block('birds/NOUN/2/nsubj sing/VERB/0/root fish/NOUN/4/nsubj swim/VERB/2/conj', 'birds');
    const theirs = BIRDS + block('fish/NOUN/0/root swim/VERB/1/acl', 'fish');
    const { text } = merge(BIRDS + FISH, joined, theirs);
    expect([choose(text, '$1'), choose(text, '$2')]).toEqual([joined, theirs]);
  });

  test('what both sides add is kept, and kept once if it is the same', () => {
    expect(merge(GOATS, GOATS + BIRDS + COWS, GOATS + BIRDS + FISH).text).toBe(GOATS + BIRDS + COWS + FISH);
    expect(reasons(GOATS, GOATS + BIRDS, GOATS + FISH.replace('= fish', '= birds'))).toEqual([
      'Both sides added this sentence, differently.',
    ]);
  });

  test('a sentence that is removed and edited', () => {
    const theirs = GOATS + BIRDS.replace('NOUN', 'PROPN') + FISH;
    const { text } = merge(GOATS + BIRDS + FISH, GOATS + FISH, theirs);
    expect([choose(text, '$1'), choose(text, '$2')]).toEqual([GOATS + FISH, theirs]);
  });

  test('a sentence that is moved to two places', () => {
    const more = BIRDS.replaceAll('birds', 'larks');
    const [ours, theirs] = [BIRDS + FISH + GOATS + COWS + more, BIRDS + FISH + COWS + more + GOATS];
    const { text } = merge(GOATS + BIRDS + FISH + COWS + more, ours, theirs);
    expect([choose(text, '$1'), choose(text, '$2')]).toEqual([ours, theirs]);
  });

  test('a sent_id that the two sides give to different sentences', () => {
    const [ours, theirs] = [GOATS.replace('= goats', '= fish') + BIRDS, GOATS + BIRDS + FISH];
    expect(reasons(GOATS + BIRDS, ours, theirs)).toEqual([
      'The two sides give the sent_id fish to different sentences.',
    ]);
  });

  test('line ends and a missing last blank line', () => {
    const crlf = (text: string) => text.replaceAll('\n', '\r\n');
    const edited = GOATS.replace('obj', 'obl');
    expectMerged(GOATS + BIRDS, crlf(GOATS + BIRDS), edited + BIRDS + FISH, crlf(edited + BIRDS + FISH));
    expectMerged(GOATS.trimEnd(), edited.trimEnd(), GOATS + BIRDS, edited + BIRDS);
    expectMerged(GOATS + BIRDS.trimEnd(), GOATS + BIRDS + FISH, GOATS, GOATS + FISH);
  });
});

describe('properties', () => {
  test('merging with an unchanged side gives the other side’s bytes', () => {
    fc.assert(
      fc.property(anyVersions, ({ base, ours }) => {
        expectMerged(base, ours, base, ours);
        // With a change elsewhere in the file, each sentence has to be merged by itself.
        const [before, after] = [GOATS, GOATS.replace('obj', 'obl')];
        expectMerged(before + base, before + ours, after + base, after + ours);
      }),
    );
  });

  test('edits to different cells both survive, whichever side is ours', () => {
    fc.assert(
      fc.property(fc.integer(), fc.boolean(), (seed, hasIds) => {
        const { treebank, edit } = editor(seed, { hasIds });
        const base = treebank(3);
        const ours = edit(edit(base, 5, ['lemma', 'head']), 1, [
          'insertWord',
          'moveSentence',
          'respell',
          'comment',
        ]);
        const theirs = edit(base, 6, ['tag', 'feature', 'relation']);
        const theirWords = new Map(theirs.flatMap(({ words }) => words.map((word) => [word.key, word])));
        const both = ours.map((sentence) => ({
          ...sentence,
          words: sentence.words.map((word) => {
            const { upos, feats, deprel } = theirWords.get(word.key) ?? word;
            return { ...word, upos, feats, deprel };
          }),
        }));
        expectMerged(write(base), write(ours), write(theirs), write(both));
      }),
    );
  });

  test('a merge of valid trees has only trees, whichever side of its conflicts is chosen', () => {
    let clean = 0;
    fc.assert(
      fc.property(anyVersions, ({ base, ours, theirs }) => {
        const { text, conflicts } = merge(base, ours, theirs);
        if (conflicts.length === 0) clean++;
        expect(merge(base, theirs, ours).conflicts.length).toBe(conflicts.length);
        for (const chosen of [choose(text, '$1'), choose(text, '$2')])
          for (const { sentence } of sentencesOf(readFile(chosen)))
            expect(treeOf(sentence, 'ud')).toBeDefined();
      }),
      { numRuns: 300 },
    );
    expect(clean).toBeGreaterThan(60);
  });
});
