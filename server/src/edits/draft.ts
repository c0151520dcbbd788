/**
 * A draft is a sentence's rows while edits work on them: a copy of its `SentenceGraph` that can be changed. Rows point
 * at one another instead of holding IDs, so an edit only says what it means, and `numberRows` and `writeRows` then get
 * every reference right.
 */
import { parseDeps } from '../conllu/cell-lists';
import { UNSPECIFIED, type Row, type RowKind } from '../conllu/row';
import type { Sentence } from '../conllu/sentence';
import { dominanceOf } from '../tree/dominance';
import { SentenceGraph } from '../tree/graph';
import { NO_HEAD, ROOT } from '../tree/tree';

export const ROOT_ID = '0';

/** A row, or else the text as written: `0`, `_`, or an ID that no row has. */
export type Reference = DraftRow | string;

export interface DraftDependency {
  readonly head: Reference;
  readonly relation: string;
}

export interface DraftRow {
  /** The line that the row was read from. A new row has none. */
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

export interface Draft {
  readonly sentence: Sentence;
  readonly rows: DraftRow[];
  /** What the annotator should look at after the edit, each as a sentence. */
  readonly notes: string[];
  /** The draft's copy of a row of the sentence. */
  readonly rowFor: (source: Row) => DraftRow;
  /** What an ID means in the sentence as it was written. */
  readonly resolve: (id: string) => Reference;
}

export function draftOf(sentence: Sentence): Draft {
  const graph = new SentenceGraph(sentence);
  const rows = sentence.rows.map((source): DraftRow => {
    const { id, form, lemma, upos, xpos, feats, head, deprel, misc } = source;
    const kind = source.kind === 'unknown' ? 'word' : source.kind;
    return { source, kind, id, form, lemma, upos, xpos, feats, head, deprel, deps: [], misc, covers: [] };
  });
  const rowsByLine = new Map(sentence.rows.map(({ line }, index) => [line, rows[index]]));
  const rowFor = ({ line }: Row): DraftRow => rowsByLine.get(line) as DraftRow;
  const resolve = (id: string): Reference => {
    const position = graph.positionOf(id);
    return position > ROOT ? rowFor(graph.nodes[position - 1].row) : id;
  };
  sentence.rows.forEach((source, index) => {
    rows[index].head = resolve(source.head);
    rows[index].deps = parseDeps(source.deps).map(({ head, relation }) => ({
      head: resolve(head),
      relation,
    }));
  });
  for (const { row, words } of graph.multiwordTokens)
    rowFor(row).covers = words.map((word) => rowFor(word.row));
  return { sentence, rows, notes: [], rowFor, resolve };
}

export function newRow(kind: DraftRow['kind'], cells: Partial<DraftRow>): DraftRow {
  const _ = UNSPECIFIED;
  const blank = { id: _, form: _, lemma: _, upos: _, xpos: _, feats: _, head: _, deprel: _, misc: _ };
  return { ...blank, deps: [], covers: [], ...cells, source: undefined, kind };
}

export function removeRow(rows: DraftRow[], row: DraftRow): void {
  rows.splice(rows.indexOf(row), 1);
}

/** Where a row goes that is to follow this one: after the empty nodes that are numbered from it. */
export function indexAfter(rows: readonly DraftRow[], row: DraftRow): number {
  let index = rows.indexOf(row) + 1;
  while (rows.at(index)?.kind === 'empty-node') index++;
  return index;
}

export function wordsOf(rows: readonly DraftRow[]): DraftRow[] {
  return rows.filter((row) => row.kind === 'word');
}

/** The words and the empty nodes, which are what an enhanced dependency may join. */
export function nodesOf(rows: readonly DraftRow[]): DraftRow[] {
  return rows.filter((row) => row.kind !== 'multiword-token');
}

export function idOf(reference: Reference): string {
  return typeof reference === 'string' ? reference : reference.id;
}

export function isAttached(word: DraftRow): boolean {
  return word.head === ROOT_ID || typeof word.head !== 'string';
}

/** Whether `word` is `ancestor` or lies below it, by the arcs as they are now. */
export function dominates(rows: readonly DraftRow[], ancestor: DraftRow, word: DraftRow): boolean {
  const positions = new Map<Reference, number>(rows.map((row, index) => [row, index + 1]));
  const positionOf = (reference: Reference): number => positions.get(reference) ?? NO_HEAD;
  const heads = [NO_HEAD, ...rows.map(({ head }) => positionOf(head))];
  return dominanceOf(heads)(positionOf(ancestor), positionOf(word));
}
