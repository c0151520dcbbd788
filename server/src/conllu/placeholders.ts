/** What tools write in HEAD when they have not parsed. It would pass for a tree, or for an error on every line. */
import { UNSPECIFIED, type Row } from './row';

/** A shorter chain may be the true heads of a sentence that has no relations yet. */
const SHORTEST_TELLING_CHAIN = 5;

/** Stanza counts the words from 0, MATE writes −1, and others 0. None of them writes a relation. */
export function hasPlaceholderHeads(words: readonly Row[]): boolean {
  if (words.length === 0 || words[0].deprel !== UNSPECIFIED || words[0].columns.index.DEPREL < 0)
    return false;
  if (!words.every(({ deprel, hasAllColumns }) => deprel === UNSPECIFIED && hasAllColumns)) return false;
  if (words.every(({ head }) => head === '-1')) return true;
  if (words.length === 1) return false;
  const isTelling =
    words.length >= SHORTEST_TELLING_CHAIN || words.some(({ misc }) => misc.includes('start_char='));
  return (
    words.every(({ head }) => head === '0') ||
    (isTelling && words.every(({ head }, index) => head === String(index)))
  );
}

export function holdsPlaceholder({ head, cells, columns }: Row): boolean {
  return head !== (cells[columns.index.HEAD] ?? UNSPECIFIED);
}
