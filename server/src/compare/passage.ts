/** A passage is what one version of a file has of a sentence: that sentence, or several where the other joins them. */
import { joinDeps, parseDeps } from '../conllu/cell-lists';
import type { Columns } from '../conllu/columns';
import { UNSPECIFIED, wordRange, type Row } from '../conllu/row';
import { metadata, readSentence, type Sentence } from '../conllu/sentence';
import type { Line } from '../conllu/span';
import { draftOf, type DraftRow } from '../edits/draft';
import { replaceMiscReferences } from '../edits/misc';
import type { Side } from '../protocol/sentence-view';

export type { Side };

/** A row of a draft that nothing changes. */
export interface PassageRow extends Readonly<DraftRow> {
  readonly source: Row;
  readonly head: PassageRow | string;
  readonly covers: readonly PassageRow[];
  /** The multiword token that a word is part of. */
  readonly token?: PassageRow;
  /** Its place among the passage's rows, and its sentence's among the passage's sentences. */
  readonly index: number;
  readonly sentence: number;
  /** Counted from the passage's first line. */
  readonly line: number;
  /** What an ID means in the row's sentence. */
  readonly resolve: (id: string) => PassageRow | string;
}

export interface Passage {
  readonly sentences: readonly Sentence[];
  readonly rows: readonly PassageRow[];
  /** The comments and any stray text, with lines counted from the passage's first. */
  readonly comments: readonly Line[];
}

export function otherSide(side: Side): Side {
  return side === 'old' ? 'new' : 'old';
}

export function readPassage(blocks: readonly string[], columns: Columns): Passage {
  return passageOf(blocks.map((block) => readSentence(block, columns)));
}

export function passageOf(sentences: readonly Sentence[]): Passage {
  const rows: PassageRow[] = [];
  const comments: Line[] = [];
  let firstLine = 0;
  sentences.map(draftOf).forEach(({ rows: drafted, resolve, sentence: read }, sentence) => {
    drafted.forEach((row, index) => {
      const place = { index: rows.length, sentence, line: firstLine + read.rows[index].line, resolve };
      for (const word of row.covers) Object.assign(word, { token: row });
      rows.push(Object.assign(row, place) as PassageRow);
    });
    for (const { line, text } of [...read.comments, ...read.strays])
      comments.push({ line: firstLine + line, text });
    firstLine += read.lineEnds;
  });
  return { sentences, rows, comments };
}

export function isWord({ kind }: PassageRow): boolean {
  return kind === 'word';
}

/** Forms are compared without white space, and in one normal form of Unicode. */
export function charactersOf(form: string): string {
  return form.replace(/\s/g, '').normalize();
}

/** The characters of a sentence's tokens, which no tokenisation changes. */
export function charactersOfSentence(sentence: Sentence): string {
  return charactersOf(
    tokenRowsOf(sentence)
      .map(({ form }) => form)
      .join(''),
  );
}

/** The multiword tokens, and the words that are in none. */
export function tokenRowsOf({ rows }: Sentence): Row[] {
  let lastCovered = 0;
  return rows.filter((row) => {
    if (row.kind !== 'multiword-token') return row.kind !== 'empty-node' && !(Number(row.id) <= lastCovered);
    lastCovered = wordRange(row)[1];
    return true;
  });
}

/** The sent_id, with Arborator's user_id if there is one, or else the empty string. */
export function alignmentNameOf(sentence: Sentence): string {
  const sentId = metadata(sentence, 'sent_id')?.normalize() ?? '';
  return sentId && sentence.text.includes('user_id')
    ? `${sentId}\t${metadata(sentence, 'user_id') ?? ''}`
    : sentId;
}

export function cellOfRow({ source: { cells, columns } }: PassageRow, column: string): string {
  return cells[columns.names.indexOf(column)] ?? UNSPECIFIED;
}

/** A cell with other IDs for the rows that it names. Only HEAD, DEPS and some attributes of MISC name any. */
export function renumberedCell(row: PassageRow, column: string, idOf: (named: PassageRow) => string): string {
  const cell = cellOfRow(row, column);
  if (cell === UNSPECIFIED) return cell;
  const renumbered = (id: string): string => {
    const named = row.resolve(id);
    return typeof named === 'string' ? named : idOf(named);
  };
  if (column === 'HEAD') return renumbered(cell);
  if (column === 'MISC') return replaceMiscReferences(cell, renumbered);
  if (column !== 'DEPS') return cell;
  const arcs = parseDeps(cell);
  const moved = arcs.map(({ head, relation }) => ({ head: renumbered(head), relation }));
  return moved.every(({ head }, index) => head === arcs[index].head) ? cell : joinDeps(moved);
}
