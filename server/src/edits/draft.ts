/**
 * A draft is a sentence's rows while an edit works on them. Its rows point at one another instead of holding
 * IDs, so an edit only says what it means; `numberRows` and `writeRows` then get every reference right.
 */
import { UNSPECIFIED, wordRange, type Row, type RowKind } from '../conllu/row';
import type { Sentence } from '../conllu/sentence';
import { parseDeps } from '../conllu/cell-lists';

export const ROOT_ID = '0';

/** A row, or else the text as written: `0`, `_`, or an ID that no row has. */
export type Reference = DraftRow | string;

export interface DraftDependency {
  readonly head: Reference;
  readonly relation: string;
}

export interface DraftRow {
  /** The line that this was read from. A new row has none. */
  readonly source: Row | undefined;
  readonly kind: Exclude<RowKind, 'unknown'>;
  id: string;
  form: string;
  lemma: string;
  upos: string;
  xpos: string;
  feats: string;
  head: Reference;
  deprel: string;
  deps: readonly DraftDependency[];
  misc: string;
  /** The words of a multiword token. */
  covers: readonly DraftRow[];
}

export function draftOf(sentence: Sentence): DraftRow[] {
  const rows = sentence.rows.map((source): DraftRow => {
    const { id, form, lemma, upos, xpos, feats, head, deprel, misc } = source;
    const kind = source.kind === 'unknown' ? 'word' : source.kind;
    return { source, kind, id, form, lemma, upos, xpos, feats, head, deprel, deps: [], misc, covers: [] };
  });
  const named = rowsById(rows);
  const resolve = (id: string): Reference => named.get(id) ?? id;
  const words = wordsOf(rows);
  sentence.rows.forEach((source, index) => {
    const row = rows[index];
    row.head = resolve(source.head);
    row.deps = parseDeps(source.deps).map(({ head, relation }) => ({ head: resolve(head), relation }));
    if (row.kind === 'multiword-token') row.covers = coveredWords(source, words, named);
  });
  return rows;
}

export function newRow(kind: DraftRow['kind'], cells: Partial<DraftRow>): DraftRow {
  const _ = UNSPECIFIED;
  const blank = { id: _, form: _, lemma: _, upos: _, xpos: _, feats: _, head: _, deprel: _, misc: _ };
  return { ...blank, deps: [], covers: [], ...cells, source: undefined, kind };
}

export function rowFor(rows: readonly DraftRow[], source: Row): DraftRow {
  const row = rows.find((candidate) => candidate.source?.line === source.line);
  if (!row) throw new RangeError(`Line ${source.line} is no row of this sentence.`);
  return row;
}

export function wordsOf(rows: readonly DraftRow[]): DraftRow[] {
  return rows.filter((row) => row.kind === 'word');
}

/** Words and empty nodes: what an enhanced dependency may join. */
export function nodesOf(rows: readonly DraftRow[]): DraftRow[] {
  return rows.filter((row) => row.kind !== 'multiword-token');
}

export function idOf(reference: Reference): string {
  return typeof reference === 'string' ? reference : reference.id;
}

export function isAttached(word: DraftRow): boolean {
  return word.head === ROOT_ID || typeof word.head !== 'string';
}

/** Whether `word` is `ancestor` or lies below it. Safe in a sentence with cycles. */
export function dominates(ancestor: DraftRow, word: Reference): boolean {
  const seen = new Set<DraftRow>();
  for (let above = word; typeof above !== 'string' && !seen.has(above); above = above.head) {
    if (above === ancestor) return true;
    seen.add(above);
  }
  return false;
}

/** What each ID means to whoever wrote it, also where a line was copied or an ID mistyped. */
function rowsById(rows: readonly DraftRow[]): Map<string, DraftRow> {
  const named = new Map<string, DraftRow>();
  for (const row of nodesOf(rows)) {
    const rival = named.get(row.id);
    // Of two rows with one ID, the one not yet attached is the newcomer.
    if (!rival || (rival.head === UNSPECIFIED && row.head !== UNSPECIFIED)) named.set(row.id, row);
  }
  const words = wordsOf(rows);
  words.forEach((word, index) => {
    // In 1, 2, 33, 4 the third word is still word 3. In 1, 2, 4, 5 word 3 is gone.
    const next = words.at(index + 1);
    const isInPlace = next ? next.id === String(index + 2) : !(Number(word.id) > index + 1);
    if (isInPlace && !named.has(String(index + 1))) named.set(String(index + 1), word);
  });
  named.delete(ROOT_ID);
  named.delete(UNSPECIFIED);
  return named;
}

function coveredWords(
  token: Row,
  words: readonly DraftRow[],
  named: ReadonlyMap<string, DraftRow>,
): DraftRow[] {
  const range = wordRange(token);
  const [first, last] = range.map((id) => named.get(String(id)));
  if (first && last) return words.slice(words.indexOf(first), words.indexOf(last) + 1);
  return words.filter((word) => Number(word.id) >= range[0] && Number(word.id) <= range[1]);
}
