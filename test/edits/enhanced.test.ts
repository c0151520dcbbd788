import { expect, test } from 'vitest';
import { changeEnhanced } from '../../server/src/edits/enhanced';
import { reattach } from '../../server/src/edits/reattach';
import { splitSentence } from '../../server/src/edits/sentence-boundaries';
import { edited, lines, performed } from './support';

const BASIC = lines('1 a 2 nsubj', '2 b 0 root', '3 c 2 conj');
const ENHANCED = lines('1 a 2 nsubj 2:nsubj|3:nsubj', '2 b 0 root 0:root', '3 c 2 conj 2:conj');
const SHARED = { head: '3', relation: 'nsubj' };

test('the first enhanced dependency brings the basic tree with it', () => {
  expect(edited(BASIC, '1', changeEnhanced, { add: SHARED })).toBe(ENHANCED);
});

test('one is changed and removed', () => {
  const change = { remove: SHARED, add: { head: '3', relation: 'obj' } };
  expect(edited(ENHANCED, '1', changeEnhanced, change)).toBe(ENHANCED.replace('3:nsubj', '3:obj'));
  expect(edited(ENHANCED, '1', changeEnhanced, { remove: SHARED })).toBe(ENHANCED.replace('|3:nsubj', ''));
});

test.each([
  [{ remove: { head: '2', relation: 'conj' } }, /off from the root/],
  [{ remove: SHARED }, /has no 3:nsubj/],
  [{ add: SHARED }, /its own head/],
  [{ add: { head: '0', relation: 'obj' } }, /Head 0/],
  [{ add: { head: '2.1', relation: 'obj' } }, /no word 2.1/],
])('refuses %j', (change, reason) => expect(edited(ENHANCED, '3', changeEnhanced, change)).toMatch(reason));

test('an empty node takes its place among the others, and hands on its dependents', () => {
  const one = lines('1 a 0 root 0:root', '1.1 a _ _ 1:conj', '2 b 1 orphan 1.1:obj');
  const two = lines('1 a 0 root 0:root', '1.1 _ _ _ 1:dep', '1.2 a _ _ 1:conj', '2 b 1 orphan 1.2:obj');
  expect(performed(one, '1', { kind: 'addEmptyNode' })).toBe(two);
  expect(performed(one, '1.1', { kind: 'removeEmptyNode' })).toBe(
    lines('1 a 0 root 0:root', '2 b 1 orphan 1:obj'),
  );
});

test('an edit does not fill in DEPS that were missing before', () => {
  const partial = lines('1 a 2 nsubj', '2 b 0 root 0:root', '3 c 2 conj 2:conj');
  expect(edited(partial, '3', reattach, { deprel: 'obj' }, 'ud')).toBe(partial.replaceAll('conj', 'obj'));
});

test('a multiword token with HEAD 0 is no root to hang an empty node on', () => {
  const words = ['1-2 ab 0', '1 a', '2 b'];
  expect(performed(lines(...words, '3 c 0 root 0:root'), '2', { kind: 'addEmptyNode' })).toBe(
    lines(...words, '2.1 _ _ _ 2:dep|3:dep', '3 c 0 root 0:root'),
  );
});

test('an empty node whose HEAD is in the other part of a split goes under its own part’s root', () => {
  const whole = lines('1 a 0 root 0:root', '2 b 1 conj 1:conj', '2.1 c 1 conj 1:conj');
  expect(edited(whole, '2', splitSentence, { scheme: 'ud', isTaken: () => false })).toMatch(
    /^1\.1\tc\t.*\t1:dep\t_$/m,
  );
});
