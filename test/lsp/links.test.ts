import { expect, test } from 'vitest';
import { STANDARD_COLUMNS } from '../../server/src/conllu/columns';
import { followWord, nameWord } from '../../server/src/conllu/identity';
import { readSentence } from '../../server/src/conllu/sentence';
import { FOLLOW_LINK } from '../../server/src/protocol/links';
import { block } from '../support/documents';
import { openInServer } from '../support/lsp';

const flat = (forms: string, sentId = 's') => block(forms.replace(/\S+/g, '$&/X/_/_'), sentId);
const read = (text: string) => readSentence(text, STANDARD_COLUMNS);
const unnamed = (forms: string) => flat(forms).replace(/^#.*\n/gm, '');

test.each([
  ['the blak cat sat', 'so the black cat sat', [2, 3, 4, 5]],
  ['the black cat sat', 'the cat sat down', [1, undefined, 2, 3]],
  ['we cannot go', 'we can not go', [1, undefined, 4]],
  ['a b', 'c d', [undefined, undefined]],
])('words are followed from “%s” to “%s”', (before, after, expected) => {
  const [from, to] = [read(flat(before)), read(flat(after))];
  expect(from.words.map((_, index) => followWord(nameWord(from, index + 1), to))).toEqual(expected);
});

test.each([
  ['a sent_id', flat],
  ['no sent_id', unnamed],
])('a link follows its word through edits, in a sentence with %s', async (_, write) => {
  const [above, own] = [flat('far above', 'above'), write('the blak cat sat')];
  const { client, document } = await openInServer({ 'toy.conllu': above + own });
  const lineOfCat = () => document.text.split('\n').findIndex((line) => line.includes('\tcat\t'));
  const link = { uri: document.uri, line: lineOfCat(), name: nameWord(read(own), 3) };
  document.replace(above, '');
  expect(await client.request(FOLLOW_LINK, link)).toBe(lineOfCat());
  document.replace(own, write('so the black cat sat'));
  expect(await client.request(FOLLOW_LINK, link)).toBe(lineOfCat());
  document.replace(document.text, above + above + above);
  expect(await client.request(FOLLOW_LINK, link)).toBeNull();
});
