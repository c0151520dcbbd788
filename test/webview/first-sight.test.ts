import { expect, test } from 'vitest';
import { reaching, svg } from '../../server/src/drawing/svg';
import { firstSight } from '../../webview/src/parts/first-sight';

const word = (key: number, x: number) =>
  reaching([x - 20, x + 20], svg('g', { class: 'word', 'data-word': key }));
const arc = reaching([0, 500], svg('g', { class: 'arc', 'data-word': 2 }));
const children = [arc, word(1, 30), svg('g', {}, word(2, 500)), word(3, 970)];
const drawing = { width: 1000, height: 50, description: '', children };

test.each([
  ['a word in the middle', 2, false, [350, 650]],
  ['the first word', 1, false, [0, 300]],
  ['the last word', 3, false, [700, 1000]],
  ['no word', undefined, false, [0, 300]],
  ['no word, right to left', undefined, true, [700, 1000]],
])('a wide drawing opens on %s', (_, key, isRightToLeft, expected) => {
  expect(firstSight(drawing, 300, key, isRightToLeft)).toEqual(expected);
});
