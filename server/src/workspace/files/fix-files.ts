/** `check --fix`: the certain fixes, made in a file on disk. */
import { basename } from 'node:path';
import type { CheckContext } from '../../checks/context';
import { factsOf, type FileFacts } from '../../checks/facts';
import { fixFile, mayLackSentIds } from '../../checks/fix';
import type { StorageCode } from '../../checks/rules/file';
import { severityOf } from '../../checks/severity';
import { splitLines } from '../../conllu/blocks';
import { sentencesOf } from '../../conllu/file';
import { BYTE_ORDER_MARK } from '../../conllu/sentence';
import type { Storage } from '../../conllu/storage';
import { UserError } from '../user-error';
import { checkContextFor, type CheckOptions } from './check-context';
import { stampOf, writeAtomically } from './disk';
import { fileIdentity } from './file-identity';
import { readTreebankFile, streamTreebankFile } from './treebank-file';
import { treebankFilesOf, treebankOf } from './treebank-paths';

export type FixOutcome = 'fixed' | 'unchanged' | 'undecodable';

/** The file is written only if it changes, and never if some of its bytes could not be read. */
export function fixOnDisk(path: string, options: CheckOptions): FixOutcome {
  const stamp = stampOf(path);
  const { blocks, dialect, storage } = readTreebankFile(path, { allowsUndecodable: true });
  if (storage.undecodable) return 'undecodable';
  const context = checkContextFor(path, dialect, options);
  const written = blocks.join('');
  const siblings = mayLackSentIds(blocks, context) ? siblingsOf(path) : [];
  let text = fixFile({ name: basename(path), blocks, siblings }, context).join('');
  const wanted = wantedStorage(storage, context);
  if (!wanted.firstCarriageReturn && storage.firstCarriageReturn) text = splitLines(text).join('\n');
  if (
    text === written &&
    wanted.encoding === storage.encoding &&
    wanted.hasByteOrderMark === storage.hasByteOrderMark
  ) {
    return 'unchanged';
  }
  if (stampOf(path) !== stamp)
    throw new UserError(`Will not write over ${path}: it changed while it was being fixed.`);
  writeAtomically(path, encode(text, wanted));
  return 'fixed';
}

function siblingsOf(path: string): FileFacts[] {
  const others = treebankOf(path).sharesSentIds
    ? treebankFilesOf(path).filter((other) => fileIdentity(other) !== fileIdentity(path))
    : [];
  return others.map((other) => ({
    name: basename(other),
    blocks: Array.from(sentencesOf(streamTreebankFile(other, { allowsUndecodable: true })), ({ sentence }) =>
      factsOf(sentence),
    ),
  }));
}

/** What a rule that is turned off would mend stays as it is. */
function wantedStorage(
  { encoding, hasByteOrderMark, firstCarriageReturn }: Storage,
  context: CheckContext,
): Storage {
  const allows = (code: StorageCode): boolean => severityOf(code, context) === undefined;
  const staysWide = encoding !== 'utf-8' && allows('not-utf8');
  return {
    encoding: staysWide ? encoding : 'utf-8',
    hasByteOrderMark: hasByteOrderMark && (staysWide || (encoding === 'utf-8' && allows('byte-order-mark'))),
    firstCarriageReturn: allows('non-unix-newline') ? firstCarriageReturn : undefined,
  };
}

function encode(text: string, { encoding, hasByteOrderMark }: Storage): Uint8Array {
  const bytes = Buffer.from(
    hasByteOrderMark ? BYTE_ORDER_MARK + text : text,
    encoding === 'utf-8' ? 'utf8' : 'utf16le',
  );
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
