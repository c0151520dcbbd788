/** Files of many pieces, so that characters and line ends fall across the ends of the pieces. */
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readTreebankFile } from '../../server/src/workspace/files/treebank-file';
import { folderWith } from '../support/folder';

const LINES = 30_000;
const TEXT = '# λ𝔸\r\n\r\n'.repeat(LINES / 2);
const read = (...parts: (string | Uint8Array | number[])[]) => {
  const bytes = Buffer.concat(parts.map((part) => Buffer.from(part as string)));
  const { blocks, storage } = readTreebankFile(join(folderWith({ a: bytes }), 'a'), {
    allowsUndecodable: true,
  });
  return { text: blocks.join(''), ...storage };
};

it.each([
  ['utf-8', (text: string) => Buffer.from(text)],
  ['utf-16le', (text: string) => Buffer.from(text, 'utf16le')],
  ['utf-16be', (text: string) => Buffer.from(text, 'utf16le').swap16()],
])('reads %s with or without a mark, and a replacement character as itself', (encoding, encode) => {
  for (const mark of ['', '\uFEFF']) {
    expect(read(encode(`${mark}${TEXT}# \uFFFD`))).toEqual({
      text: `${TEXT}# \uFFFD`,
      encoding,
      hasByteOrderMark: mark !== '',
      firstCarriageReturn: { line: 0, character: 5 },
    });
  }
});

it('finds invalid bytes far into a file, and reads the rest as it is', () => {
  for (let shift = 0; shift < 12; shift++) {
    const start = `# \uFFFD${'x'.repeat(shift)}\n${TEXT}# caf`;
    expect(read('\uFEFF', start, [0xe9], `\n${TEXT}`)).toMatchObject({
      text: `${start}\uFFFD\n${TEXT}`,
      undecodable: { line: LINES + 1, character: 5 },
    });
  }
});

it('finds invalid bytes after a byte order mark, and a character that is cut off at the end', () => {
  expect(read('\uFEFF# caf', [0xe9], '\n')).toMatchObject({
    text: '# caf\uFFFD\n',
    undecodable: { line: 0, character: 5 },
  });
  expect(read(TEXT, '# ', [0xce]).undecodable).toEqual({ line: LINES, character: 2 });
});
