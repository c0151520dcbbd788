import { expect, test } from 'vitest';
import { reattach, swapWithHead } from '../../server/src/edits/reattach';
import { edited, lines } from './support';

const OWLS = [
  '1 owls 2 nsubj 2:nsubj',
  '2 hunt 0 root 0:root',
  '3 at 4 case 4:case',
  '4 dusk 2 obl 2:obl:at',
];
const owls = (changes = {}) => lines(...OWLS.map((line, index) => changes[index + 1] ?? line));
const attached = (text: string, id: string, to, scheme = 'ud') => edited(text, id, reattach, to, scheme);

test('the enhanced arc follows, with its case marker where that still fits', () => {
  expect(attached(owls(), '4', { head: '1', deprel: 'nmod' })).toBe(owls({ 4: '4 dusk 1 nmod 1:nmod:at' }));
  expect(attached(owls(), '4', { deprel: 'obj' })).toBe(owls({ 4: '4 dusk 2 obj 2:obj' }));
});

test('other enhanced arcs stay, sorted', () => {
  const shared = owls({ 1: '1 owls 2 nsubj 2:nsubj|3:nsubj' });
  expect(attached(shared, '1', { head: '4' })).toBe(owls({ 1: '1 owls 4 nsubj 3:nsubj|4:nsubj' }));
});

test.each([{ head: '0' }, { deprel: 'root' }])('%o puts the former root below the new one', (to) => {
  expect(attached(owls(), '4', to)).toBe(owls({ 2: '2 hunt 4 dep 4:dep', 4: '4 dusk 0 root 0:root' }));
});

test('a scheme with several roots keeps them', () => {
  expect(attached(lines('1 a 0 Pred', '2 . 1 AuxK'), '2', { head: '0' }, 'other')).toBe(
    lines('1 a 0 Pred', '2 . 0 AuxK'),
  );
});

test.each([
  ['2', { head: '3' }, 'That would make a cycle: “at” (3) depends on “hunt” (2).'],
  ['1', { head: '1' }, '“owls” (1) cannot be its own head.'],
  ['1', { head: '9' }, 'This sentence has no word 9.'],
  ['2', { deprel: 'obj' }, 'The root has the relation “root”, and no other word does.'],
  ['1', { deprel: 'a\tb' }, 'A relation cannot be empty, or hold a space or a “|”.'],
])('refuses word %s to %o', (id, to, reason) => expect(attached(owls(), id, to)).toBe(reason));

test('breaks a cycle, and works beside one', () => {
  const cyclic = lines('1 a 2 dep', '2 b 1 dep', '3 c');
  expect(attached(cyclic, '2', { head: '3' })).toBe(lines('1 a 2 dep', '2 b 3 dep', '3 c'));
  expect(attached(cyclic, '3', { head: '1' })).toBe(lines('1 a 2 dep', '2 b 1 dep', '3 c 1'));
});

test('fills up a line that stops short', () => {
  expect(attached('1\ta\n2\tb\n', '1', { head: '2' })).toBe('1\ta\t_\t_\t_\t_\t2\t_\t_\t_\n2\tb\n');
});

test('a swap exchanges places and relations', () => {
  expect(edited(owls(), '3', swapWithHead, 'ud')).toBe(
    owls({ 3: '3 at 2 obl 2:obl', 4: '4 dusk 3 case 3:case' }),
  );
  expect(edited(owls(), '2', swapWithHead, 'ud')).toMatch(/no head word/);
});
