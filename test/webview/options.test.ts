import { expect, it } from 'vitest';
import { optionsFor } from '../../webview/src/tree/options';

const values = ['nmod:poss', 'nsubj', 'nmod', 'amod', 'mark'].map((value) => ({ value }));

it.each([
  ['amod', undefined, 'amod nmod:poss nsubj nmod mark'],
  ['', undefined, ' nmod:poss nsubj nmod amod mark'],
  ['amod', 'nmod', 'nmod nmod:poss'],
  ['amod', 'M', 'M mark nmod:poss nmod amod'],
  ['amod', 'flat ', 'flat'],
])('a cell that holds %j offers, after %j is typed: %s', (current, typed, offered) => {
  expect(optionsFor(values, current, typed).map(({ value }) => value)).toEqual(offered.split(' '));
});
