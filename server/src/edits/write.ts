/** From a draft back to the fewest text edits: changed cells, new lines, deleted lines and `# text`. */
import { STANDARD_COLUMN_NAMES, type ColumnName, type Columns } from '../conllu/columns';
import { UNSPECIFIED, type Row } from '../conllu/row';
import type { Sentence } from '../conllu/sentence';
import { nameOf } from '../wording/forms';
import { joinDeps, parseDeps } from '../conllu/cell-lists';
import { draftOf, idOf, type Draft, type DraftRow } from './draft';
import { deleteLines, insertLines } from './lines';
import { isRefusal, type EditResult, type Refusal } from './result';
import { noteTranslations } from './translations';
import { spell, spellsTheSame, updateTextComment } from './surface';
import { replaceCell, replaceSpan, type TextEdit } from './text-edit';

/** Runs any number of changes on one draft, and writes it once. `change` may answer with the row to go on with. */
export function editSentence(
  sentence: Sentence,
  change: (draft: Draft) => DraftRow | Refusal | undefined,
): EditResult {
  const draft = draftOf(sentence);
  const { rows } = draft;
  const spelling = spell(rows);
  const focus = change(draft);
  if (focus && isRefusal(focus)) return focus;
  const newSpelling = spell(rows);
  if (!spellsTheSame(spelling, newSpelling)) noteTranslations(draft, 'the text has changed');
  const edits = writeRows(sentence, rows);
  const changedLines = new Set(edits.map(({ start }) => start.line));
  return (
    refuseShiftedCells(sentence.rows.filter(({ line }) => changedLines.has(line))) ?? {
      edits: [...updateTextComment(sentence, spelling, newSpelling), ...edits],
      notes: draft.notes,
      focusLine: focus && sentence.rows[0].line + rows.indexOf(focus),
    }
  );
}

export function writeRows(sentence: Sentence, rows: readonly DraftRow[]): TextEdit[] {
  const { columns, line: firstLine } = sentence.rows[0];
  const kept = new Set(rows.map((row) => row.source));
  // Placeholders in HEAD would pass for arcs once a real one stood among them, so they go then, and only then.
  const keepsArcs =
    rows.length === sentence.rows.length &&
    rows.every(({ source, head, deprel }) => source?.head === idOf(head) && source.deprel === deprel);
  const edits: TextEdit[] = [];
  let nextLine = firstLine;
  let newLines: string[] = [];
  for (const row of rows) {
    if (!row.source) {
      newLines.push(lineOf(row, columns));
      continue;
    }
    edits.push(...insertLines(sentence, nextLine, newLines), ...changeCells(row.source, row, keepsArcs));
    nextLine = row.source.line + 1;
    newLines = [];
  }
  edits.push(...insertLines(sentence, nextLine, newLines));
  return [...edits, ...sentence.rows.filter((row) => !kept.has(row)).map(({ line }) => deleteLines(line))];
}

/** A row as a line of the file. Columns beyond the standard ten are left unspecified. */
export function lineOf(row: DraftRow, columns: Columns): string {
  const cells = new Map<string, string>(Object.entries(cellsOf(row)));
  return columns.names.map((name) => cells.get(name) ?? UNSPECIFIED).join('\t');
}

/**
 * Refuses rows whose cells a tab too many or too few may have shifted. A line that only stops short can be filled up.
 */
export function refuseShiftedCells(rows: readonly Row[]): Refusal | undefined {
  if (rows.some((row) => row.isDisplaced))
    return {
      refusal:
        'This sentence has a spreadsheet’s quotes, a byte order mark or a line break in a cell. Mend that first: “Fix all” does the first two.',
    };
  const shifted = rows.find(({ cells, columns, head, id }) => {
    if (cells.length >= columns.names.length) return cells.length > columns.names.length;
    return /\s/.test(id) || !/^(\d*|_)$/.test(head);
  });
  if (!shifted) return undefined;
  return {
    refusal: `The columns of ${nameOf(shifted)} cannot be told apart. Mend the tabs on that line first.`,
  };
}

function cellsOf(row: DraftRow): Record<ColumnName, string> {
  return {
    ID: row.id,
    FORM: row.form,
    LEMMA: row.lemma,
    UPOS: row.upos,
    XPOS: row.xpos,
    FEATS: row.feats,
    HEAD: idOf(row.head),
    DEPREL: row.deprel,
    DEPS: depsCell(row),
    MISC: row.misc,
  };
}

/** DEPS is sorted and has no repeats, as UD asks, unless nothing in the cell has changed. */
function depsCell({ deps, source }: DraftRow): string {
  const now = deps.map(({ head, relation }) => ({ head: idOf(head), relation }));
  if (source && JSON.stringify(now) === JSON.stringify(parseDeps(source.deps))) return source.deps;
  return joinDeps(now);
}

function changeCells(source: Row, row: DraftRow, keepsArcs: boolean): TextEdit[] {
  const cells = cellsOf(row);
  const edits = STANDARD_COLUMN_NAMES.flatMap((column) =>
    keepsArcs && column === 'HEAD' ? [] : replaceCell(source, column, cells[column]),
  );
  if (source.cells.length >= source.columns.names.length) return edits;
  const missing = lineOf(row, source.columns).split('\t').slice(source.cells.length);
  if (missing.every((cell) => cell === UNSPECIFIED)) return edits;
  const end = source.text.length;
  return [...edits, replaceSpan({ line: source.line, start: end, end }, `\t${missing.join('\t')}`)];
}
