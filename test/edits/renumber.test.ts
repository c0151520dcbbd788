import { expect, test } from 'vitest';
import { renumber } from '../../server/src/edits/renumber';
import { fixture } from '../support/documents';
import { edited, lines, read } from './support';

const renumbered = (text: string) => edited(text, '', (sentence) => renumber(sentence));

test('heads, enhanced heads, ranges, empty nodes and references in MISC follow their rows', () => {
  expect(
    renumbered(
      lines(
        '2-4 ab',
        '2 a 4 det 4:det',
        '4 b 0 root 0:root',
        '4.3 b _ _ 4:conj CopyOf=4',
        '7 c 4 conj 4.3:obj',
      ),
    ),
  ).toBe(
    lines(
      '1-2 ab',
      '1 a 2 det 2:det',
      '2 b 0 root 0:root',
      '2.1 b _ _ 2:conj CopyOf=2',
      '3 c 2 conj 2.1:obj',
    ),
  );
});

test('a line typed in with a borrowed ID does not steal dependents', () => {
  expect(renumbered(lines('1 a 2 det', '2 new', '2 b 0 root'))).toBe(
    lines('1 a 3 det', '2 new', '3 b 0 root'),
  );
});

test('a mistyped ID keeps its dependents', () => {
  expect(renumbered(lines('1 a 2 det', '22 b 3 nsubj', '3 c 0 root'))).toBe(
    lines('1 a 2 det', '2 b 3 nsubj', '3 c 0 root'),
  );
});

test('the dependents of a deleted line are not handed to the word that takes its number', () => {
  expect(renumbered(lines('1 a 2 det 2:det', '3 c 0 root 0:root', '4 d 3 obj 3:obj'))).toBe(
    lines('1 a _ det', '2 c 0 root 0:root', '3 d 2 obj 2:obj'),
  );
});

test.each(['conllu-plus', 'multiword-tokens', 'range-as-head', 'stale-deps-after-split'])(
  '%s is in sequence, and gets no edit',
  (name) => expect(renumber(read(fixture(`field/${name}.conllu`)))).toMatchObject({ edits: [] }),
);

test('refuses where it would have to guess', () => {
  expect(renumbered(lines('1 a 0 root', '2- bc', '2 b', '3 c'))).toMatch(/ID of “bc”/);
  expect(renumbered(lines('1 a 0 root', '3 b 1 obj').replace('b\t_', 'b'))).toMatch(/Mend the tabs/);
});
