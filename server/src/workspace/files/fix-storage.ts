/** Mends what no edit of the text can reach: a file's encoding, its byte order mark and its line ends. */
import type { CheckContext } from '../../checks/context';
import type { StorageCode } from '../../checks/rules/file';
import { severityOf } from '../../checks/severity';
import { splitLines } from '../../conllu/blocks';
import { BYTE_ORDER_MARK } from '../../conllu/sentence';
import type { Storage } from '../../conllu/storage';
import { UserError } from '../user-error';
import { writeAtomically } from './disk';
import { readTreebankFile } from './treebank-file';

/** The faults that have a certain fix. None for a rule that is turned off, a file with unreadable bytes, or one that is no treebank. */
export function fixableStorageCodes(storage: Storage, context: CheckContext): StorageCode[] {
  if (storage.undecodable || context.dialect.otherFormat !== undefined) return [];
  const isUtf8 = storage.encoding === 'utf-8';
  const faults: [StorageCode, boolean][] = [
    ['not-utf8', !isUtf8],
    ['byte-order-mark', isUtf8 && storage.hasByteOrderMark],
    ['non-unix-newline', storage.firstCarriageReturn !== undefined],
  ];
  return faults.flatMap(([code, isFound]) => (isFound && severityOf(code, context) ? [code] : []));
}

/** The bytes of `text` as `storage` had them, but without the faults that `codes` name. */
export function encodeWithFixes(text: string, storage: Storage, codes: readonly StorageCode[]): Uint8Array {
  const encoding = codes.includes('not-utf8') ? 'utf-8' : storage.encoding;
  const keepsMark =
    storage.hasByteOrderMark && encoding === storage.encoding && !codes.includes('byte-order-mark');
  const lines = codes.includes('non-unix-newline') ? splitLines(text).join('\n') : text;
  const bytes = Buffer.from(
    keepsMark ? BYTE_ORDER_MARK + lines : lines,
    encoding === 'utf-8' ? 'utf8' : 'utf16le',
  );
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** The file is written only if it has such a fault. */
export function fixStorageOnDisk(path: string, context: CheckContext): void {
  const { blocks, storage } = readTreebankFile(path, { allowsUndecodable: true });
  if (storage.undecodable) {
    throw new UserError(
      `Will not write over ${path}: line ${storage.undecodable.line + 1} has bytes that cannot be read.`,
    );
  }
  const codes = fixableStorageCodes(storage, context);
  if (codes.length > 0) writeAtomically(path, encodeWithFixes(blocks.join(''), storage, codes));
}
