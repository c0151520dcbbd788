import type { ColumnName } from '../conllu/columns';
import { UNSPECIFIED, type Row } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import type { Sentence } from '../conllu/sentence';
import { compareFeatures, joinList, parseDeps, splitList } from './cell-lists';
import { draftOf, rowFor, type DraftRow } from './draft';
import { reattach } from './reattach';
import type { EditResult } from './result';
import { refuseForm, respell, spell } from './surface';
import { refuseShiftedCells, writeRows } from './write';

/** An empty value clears a cell. */
export type CellValues = Partial<Record<Exclude<ColumnName, 'ID' | 'HEAD' | 'DEPREL'>, string>>;

const MAY_HOLD_SPACES: ReadonlySet<string> = new Set(['FORM', 'LEMMA', 'MISC']);

/** Sets any one cell, with all that follows from it: DEPS follows HEAD and DEPREL, and `# text` follows FORM. */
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
  return setCells(sentence, row, { [column]: value });
}

export function setCells(sentence: Sentence, row: Row, values: CellValues): EditResult {
  for (const [column, value] of Object.entries(values)) {
    if (/[\t\r\n]/.test(value.trim())) return { refusal: 'A cell cannot hold a tab or a line break.' };
    if (/\s/.test(value.trim()) && !MAY_HOLD_SPACES.has(column)) {
      return { refusal: `${column} cannot hold a space.` };
    }
  }
  const badForm = values.FORM === undefined ? undefined : refuseForm(values.FORM.trim());
  const refusal = refuseShiftedCells([row]) ?? badForm;
  if (refusal) return refusal;
  const rows = draftOf(sentence);
  const spelling = spell(rows);
  assign(rowFor(rows, row), values);
  return { edits: [...respell(sentence, spelling, spell(rows)), ...writeRows(sentence, rows)] };
}

export function sortFeatures(feats: string): string {
  return joinList(splitList(feats).sort(compareFeatures));
}

function assign(row: DraftRow, { FORM, LEMMA, UPOS, XPOS, FEATS, DEPS, MISC }: CellValues): void {
  if (FORM !== undefined) row.form = cleaned(FORM);
  if (LEMMA !== undefined) row.lemma = cleaned(LEMMA);
  if (UPOS !== undefined) row.upos = cleaned(UPOS);
  if (XPOS !== undefined) row.xpos = cleaned(XPOS);
  if (FEATS !== undefined) row.feats = sortFeatures(cleaned(FEATS));
  if (DEPS !== undefined) row.deps = parseDeps(cleaned(DEPS));
  if (MISC !== undefined) row.misc = cleaned(MISC);
}

function cleaned(value: string): string {
  return value.trim().normalize('NFC') || UNSPECIFIED;
}
