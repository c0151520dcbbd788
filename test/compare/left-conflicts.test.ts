import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeTexts } from '../../server/src/compare/merge-files';
import { mergeLeftConflicts } from '../../server/src/compare/merge-left-conflicts';
import { STANDARD_COLUMNS } from '../../server/src/conllu/columns';
import { applyEdits } from '../../server/src/edits/text-edit';
import { block } from '../support/documents';
import { folderWith } from '../support/folder';
import { mergeByLines } from '../support/git';
import { editor, write } from './versions';

type Versions = Record<'base' | 'ours' | 'theirs', string>;

const byLines = (versions: Versions, ...flags: string[]) => mergeByLines(folderWith(versions), ...flags);

function mergeLeft(text: string, versions: Versions) {
  const { edits, ...rest } = mergeLeftConflicts(text, versions, STANDARD_COLUMNS);
  return { text: applyEdits(text, edits), ...rest };
}

const GOATS = block('goats/NOUN/2/nsubj climb/VERB/0/root rocks/NOUN/2/obj', 'goats');
const BIRDS = block('birds/NOUN/2/nsubj sing/VERB/0/root', 'birds');
const FISH = block('fish/NOUN/2/nsubj swim/VERB/0/root', 'fish');
const ourEdit = (text: string) => text.replace('climb\tVERB', 'climb\tAUX');
const theirEdit = (text: string) => text.replace('\tobj', '\tobl');
const NEIGHBOURS = { base: GOATS + BIRDS, ours: ourEdit(GOATS) + BIRDS, theirs: theirEdit(GOATS) + BIRDS };

test.each([[[]], [['--diff3']]])('edits of neighbouring rows are merged, with the flags %j', (flags) => {
  expect(mergeLeft(byLines(NEIGHBOURS, ...flags), NEIGHBOURS)).toEqual({
    text: ourEdit(theirEdit(GOATS)) + BIRDS,
    merged: 1,
    left: [],
  });
});

test('a head that git has already renumbered is not renumbered again', () => {
  const words = 'a/X/5/dep b/X/1/dep c/X/0/root d/X/3/dep e/X/3/dep f/X/3/dep';
  const base = block(words);
  const ours = block(words.replace('a/X/5', 'a/X/6').replace('d/X', 'new/X/3/dep d/X'));
  const versions = { base, ours, theirs: base.replace('f\tX', 'f\tY') };
  expect(mergeLeft(byLines(versions), versions).text).toBe(ours.replace('f\tX', 'f\tY'));
});

test('a true conflict keeps markers and gets its reason, and line ends stay', () => {
  const versions = {
    base: GOATS + FISH + BIRDS,
    ours: ourEdit(GOATS) + FISH + BIRDS.replace('NOUN', 'PROPN'),
    theirs: theirEdit(GOATS) + FISH + BIRDS.replace('NOUN', 'X'),
  };
  const { text, merged, left } = mergeLeft(byLines(versions).replaceAll('\n', '\r\n'), versions);
  expect({ merged, left }).toEqual({
    merged: 1,
    left: [{ line: 11, reasons: ['UPOS of “birds”: PROPN in ours, X in theirs.'] }],
  });
  expect(text.split('\r\n')[11]).toBe('<<<<<<< ours');
});

test('what the annotator has changed since is kept, beside a conflict and within it', () => {
  const edited = (text: string) => text.replace('sing\tVERB', 'sing\tX');
  expect(mergeLeft(edited(byLines(NEIGHBOURS)), NEIGHBOURS).text).toBe(
    ourEdit(theirEdit(GOATS)) + edited(BIRDS),
  );
  const begun = byLines(NEIGHBOURS).replace('\tobl', '\tiobj');
  expect(mergeLeft(begun, NEIGHBOURS)).toMatchObject({
    text: begun,
    left: [{ reasons: [expect.stringContaining('edited')] }],
  });
});

test('after git’s merge by lines, the result is that of the merge driver', () => {
  let conflicts = 0;
  fc.assert(
    fc.property(fc.integer(), fc.boolean(), (seed, hasIds) => {
      const { treebank, edit } = editor(seed, { hasIds });
      const base = treebank(4);
      const ours = edit(base, 4, ['lemma', 'head', 'insertWord', 'comment', 'addSentence']);
      const theirs = edit(base, 5, ['tag', 'feature', 'relation']);
      const versions = { base: write(base), ours: write(ours), theirs: write(theirs) };
      const { text, merged } = mergeLeft(byLines(versions), versions);
      conflicts += merged;
      expect(text).toBe(mergeTexts(versions, STANDARD_COLUMNS).text);
    }),
    { numRuns: 60 },
  );
  expect(conflicts).toBeGreaterThan(40);
});
