/** Below the limits nothing hangs or overflows the stack, and past them one sentence or file is refused. */
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { splitBlocks } from '../../server/src/conllu/blocks';
import { MAX_FILE_BYTES, readTreebankFile } from '../../server/src/workspace/files/treebank-file';
import { block } from '../support/documents';
import { folderWith } from '../support/folder';
import { cellsOf, changed, codesOf, fixAll, OWLS, problemsOf } from './support';

const WORDS = 2000;
const sentenceOf = (word: (id: number) => string) =>
  block(['w/X/0/root', ...Array.from({ length: WORDS - 1 }, (_, index) => word(index + 2))].join(' '));

it('checks a chain, and a head with 2,000 dependents', () => {
  expect(codesOf(sentenceOf((id) => `w/X/${id - 1}/dep`))).toEqual([]);
  expect(codesOf(sentenceOf(() => 'w/X/1/nsubj'))).toEqual(['too-many-subjects']);
});

it('names a cycle of 2,000 words in one short message', () => {
  const problems = problemsOf(sentenceOf((id) => `w/X/${id === WORDS ? 2 : id + 1}/dep`));
  expect(problems).toMatchObject([{ code: 'non-tree' }]);
  expect(problems[0].message.length).toBeLessThan(300);
});

it('checks a sentence in which every arc crosses, and one in which every word is a fault', () => {
  const half = WORDS / 2;
  const crossing = codesOf(sentenceOf((id) => (id <= half + 1 ? 'w/X/1/dep' : `,/PUNCT/${id - half}/punct`)));
  expect(crossing).toEqual(Array(half - 1).fill('punct-is-nonproj'));
  expect(codesOf(sentenceOf((id) => `w/ADP/${id - 1}/case`))).toHaveLength(WORDS - 2);
});

it('fixes 2,000 lines of one sentence', () => {
  const text = sentenceOf(() => 'w/X/1/dep');
  expect(fixAll(text.replaceAll('\t', ' '))).toBe(text);
  expect(
    fixAll(changed(text, ' w'.repeat(WORDS), ` ${'w'.repeat(WORDS)}`)).match(/SpaceAfter=No/g),
  ).toHaveLength(WORDS - 1);
});

it.each(['|', '"', ' ', 'A=B|', 'a ', 'e\u0301', '\u0301', '1:a|', '=', ','])(
  'checks cells that repeat %j up to the limit',
  (piece) => {
    const cells = OWLS.split('\n')[3].split('\t');
    for (let index = 0; index < cells.length; index++) {
      const text = changed(
        OWLS,
        cells.join('\t'),
        cells.with(index, piece.repeat(90_000 / piece.length)).join('\t'),
      );
      expect(problemsOf(text).length).toBeLessThan(30);
    }
  },
);

it('reads a file with no empty lines as its sentences', () => {
  const sentences = Array.from({ length: 1000 }, (_, index) => changed(OWLS, 's1', `s${index}`));
  expect(cellsOf(sentences.map((text) => text.slice(0, -1)).join(''))).toEqual(cellsOf(sentences.join('')));
});

it('refuses an endless sentence and goes on with the next', () => {
  const endless = `${'7\tw\n'.repeat(50_000)}\n`;
  expect(problemsOf(endless + changed(OWLS, 'NOUN', 'NOUM')).map(({ line, code }) => [line, code])).toEqual([
    [1, 'sentence-too-long'],
    [50_005, 'unknown-upos'],
  ]);
});

it('reads from disk, a piece at a time, the blocks that the whole text has', () => {
  const many = changed(OWLS, 'owls', 'ö𝔸').repeat(200);
  const text = `${many}<<<<<<< a\n${many}=======\n${many}>>>>>>> b\n${many.replaceAll('\n\n', '\n')}${many.replaceAll('\n', '\r\n')}`;
  expect(readTreebankFile(join(folderWith({ 'a.conllu': text }), 'a.conllu')).blocks).toEqual(
    splitBlocks(text),
  );
});

it('refuses a file past the limit without reading it', () => {
  const path = join(folderWith({ 'a.conllu': OWLS }), 'a.conllu');
  truncateSync(path, MAX_FILE_BYTES + 1);
  expect(() => readTreebankFile(path)).toThrow('larger than the limit of 1 GB');
});
