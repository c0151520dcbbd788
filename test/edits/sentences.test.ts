import { expect, test } from 'vitest';
import { splitBlocks } from '../../server/src/conllu/blocks';
import { joinSentences, splitSentence } from '../../server/src/edits/sentence-boundaries';
import { freeIdsAfter, idForSecondPart } from '../../server/src/edits/sentence-ids';
import { applyEdits } from '../../server/src/edits/text-edit';
import { edited, lines, read } from './support';

const nothingTaken = () => false;
const ONE = lines(
  '# sent_id = s1',
  '# text = Hush owls hunt',
  '1 Hush 0 root 0:root',
  '2 owls 3 nsubj 3:nsubj',
  '3 hunt 1 parataxis 1:parataxis',
);
const TWO =
  lines('# sent_id = s1', '# text = Hush', '1 Hush 0 root 0:root') +
  lines('# sent_id = s1b', '# text = owls hunt', '1 owls 2 nsubj 2:nsubj', '2 hunt 0 root 0:root');

function joined(text: string) {
  const [first, second] = splitBlocks(text).map(read);
  const result = joinSentences(first, second, { scheme: 'ud' });
  return 'refusal' in result ? result.refusal : applyEdits(text, result.edits);
}

test('each part of a split sentence has its root, text and sent_id, and a join undoes it', () => {
  expect(edited(ONE, '2', splitSentence, { scheme: 'ud', isTaken: nothingTaken })).toBe(TWO);
  expect(joined(TWO)).toBe(ONE);
});

test('a join loses no translation and no note', () => {
  const text = lines('# text_en = A', '1 a') + lines('# text_en = B', '# checked twice', '1 b');
  expect(joined(text)).toBe(lines('# text_en = A B', '# checked twice', '1 a', '2 b'));
});

test('refuses to join across paragraphs, and to split at the start or inside a token', () => {
  expect(joined(lines('1 a') + lines('# newpar', '1 b'))).toMatch(/# newpar/);
  expect(joined(lines('1 a'))).toMatch(/No sentence follows/);
  expect(edited(ONE, '1', splitSentence, { scheme: 'ud', isTaken: nothingTaken })).toMatch(/already/);
  expect(
    edited(lines('1-2 ab', '1 a', '2 b'), '2', splitSentence, { scheme: 'ud', isTaken: nothingTaken }),
  ).toMatch(/token/);
});

test('new sent_ids pass over those that are taken', () => {
  expect(idForSecondPart('s1', (id) => id === 's1b')).toBe('s1c');
  expect(idForSecondPart('s1c', nothingTaken)).toBe('s1d');
  expect(freeIdsAfter('news-009', (id) => id === 'news-010').next().value).toBe('news-011');
  expect(freeIdsAfter('news', nothingTaken).next().value).toBe('news-1');
});
