/** How an open file is stored, which its editor partly hides. */
import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { splitLines } from '../../conllu/blocks';
import { BYTE_ORDER_MARK } from '../../conllu/sentence';
import type { Storage } from '../../conllu/storage';
import { decodeTreebank } from '../files/treebank-file';
import type { Block } from './document';

const CARRIAGE_RETURN = 13;
const FIRST_BYTE_OF_MARK = 0xef;

/**
 * What an editor hides from the server: a file's encoding, byte order mark and line ends. Gives nothing for a
 * file that is as it should be, and for one that cannot be read, which the editor reports itself.
 */
export async function readOddStorage(path: string): Promise<Storage | undefined> {
  try {
    const bytes = await readFile(path);
    const isPlain = bytes[0] !== FIRST_BYTE_OF_MARK && !bytes.includes(CARRIAGE_RETURN) && !bytes.includes(0);
    return isPlain && isUtf8(bytes) ? undefined : decodeTreebank(bytes, path).storage;
  } catch {
    return undefined;
  }
}

/** Adds what the text shows: some editors send the mark and the line ends, and a new buffer has no bytes at all. */
export function storageOfText(blocks: readonly Block[], onDisk: Storage | undefined): Storage {
  const block = blocks.find(({ text }) => text.includes('\r'));
  const lines = block ? splitLines(block.text.slice(0, block.text.indexOf('\r'))) : [];
  const inText = block && {
    line: block.firstLine + lines.length - 1,
    character: lines[lines.length - 1].length,
  };
  return {
    encoding: 'utf-8',
    ...onDisk,
    hasByteOrderMark:
      onDisk?.hasByteOrderMark === true || blocks.at(0)?.text.startsWith(BYTE_ORDER_MARK) === true,
    firstCarriageReturn: inText ?? onDisk?.firstCarriageReturn,
  };
}
