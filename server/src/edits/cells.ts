import type { ColumnName } from '../conllu/columns';
import { isFilled, UNSPECIFIED, type Row } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import type { Sentence } from '../conllu/sentence';
import { joinFeatures, parseDeps, splitList } from '../conllu/cell-lists';
import { isLabelled } from './arcs';
import { wordsOf, type DraftRow } from './draft';
import { hasEnhancedArcs, mirrorBasicArc } from './enhanced-graph';
import { reattach } from './reattach';
import type { EditResult, Refusal } from './result';
import { refuseForm } from './surface';
import { editSentence } from './write';

type PlainColumn = Exclude<ColumnName, 'ID' | 'HEAD' | 'DEPREL'>;

const MAY_HOLD_SPACES: ReadonlySet<string> = new Set(['FORM', 'LEMMA', 'MISC']);

/**
 * Sets any one cell, with all that follows from it: DEPS follows HEAD and DEPREL, and `# text` follows FORM.
 * An empty value clears the cell.
 */
export function setCell(
  sentence: Sentence,
  row: Row,
  column: ColumnName,
  value: string,
  scheme: Scheme,
): EditResult {
  if (column === 'ID') return { refusal: 'IDs follow from the order of the lines.' };
  if (row.columns.index[column] < 0) return { refusal: `This file has no ${column} column.` };
  if (column === 'HEAD') return reattach(sentence, row, { head: cleaned(value) }, scheme);
  if (column === 'DEPREL') return reattach(sentence, row, { deprel: cleaned(value) }, scheme);
  return editSentence(sentence, ({ rowFor }) => {
    assign(rowFor(row), column, cleaned(value));
    return refuseSpaces(column, value.trim()) ?? (column === 'FORM' ? refuseForm(value.trim()) : undefined);
  });
}

export interface NewCells {
  readonly row: Row;
  readonly cells: Partial<Record<Exclude<ColumnName, 'ID'>, string>>;
}

/**
 * Writes values into the cells that are `_`, and leaves the filled ones. Where the file or the sentence has DEPS, each
 * word that has none gets its basic arc there.
 */
export function fillCells(sentence: Sentence, words: readonly NewCells[], fileHasDeps: boolean): EditResult {
  return editSentence(sentence, ({ rows, rowFor, resolve }) => {
    for (const { row, cells } of words) {
      for (const [column, value] of Object.entries(cells) as [keyof typeof cells, string][]) {
        if (isFilled(column === 'HEAD' ? row.head : row.cells[row.columns.index[column]])) continue;
        if (column === 'HEAD') rowFor(row).head = resolve(value);
        else assign(rowFor(row), column, value);
      }
    }
    if (fileHasDeps || hasEnhancedArcs(rows))
      for (const word of wordsOf(rows)) if (word.deps.length === 0 && isLabelled(word)) mirrorBasicArc(word);
    return undefined;
  });
}

function refuseSpaces(column: PlainColumn, value: string): Refusal | undefined {
  if (/[\t\r\n]/.test(value)) return { refusal: 'A cell cannot hold a tab or a line break.' };
  if (/\s/.test(value) && !MAY_HOLD_SPACES.has(column)) return { refusal: `${column} cannot hold a space.` };
  return undefined;
}

function assign(row: DraftRow, column: PlainColumn | 'DEPREL', value: string): void {
  if (column === 'DEPS') row.deps = parseDeps(value);
  else if (column === 'FEATS') row.feats = joinFeatures(splitList(value));
  else row[column.toLowerCase() as Lowercase<typeof column>] = value;
}

function cleaned(value: string): string {
  return value.trim().normalize('NFC') || UNSPECIFIED;
}
