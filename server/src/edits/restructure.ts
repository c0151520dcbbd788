import type { Row } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import type { Sentence } from '../conllu/sentence';
import { nameOf } from '../wording/forms';
import { draftOf, rowFor, type DraftRow } from './draft';
import { watchEnhancedGraph } from './enhanced-graph';
import { numberRows, refuseRenumbering } from './renumber';
import { isRefusal, type EditResult, type Refusal } from './result';
import { respell, spell } from './surface';
import { writeRows } from './write';

/**
 * Runs a change that adds or removes rows, and then mends what follows from it: IDs and all references to them,
 * the enhanced graph and `# text`. The change answers with the row to go on with, or refuses.
 */
export function restructure(
  sentence: Sentence,
  row: Row,
  scheme: Scheme,
  change: (rows: DraftRow[], target: DraftRow) => DraftRow | Refusal,
): EditResult {
  const rows = draftOf(sentence);
  const refusal = refuseRenumbering(sentence, rows);
  if (refusal) return refusal;
  const spelling = spell(rows);
  const reconnect = watchEnhancedGraph(rows, scheme);
  const focus = change(rows, rowFor(rows, row));
  if (isRefusal(focus)) return focus;
  reconnect(rows);
  numberRows(rows);
  return {
    edits: [...respell(sentence, spelling, spell(rows)), ...writeRows(sentence, rows)],
    focusLine: sentence.rows[0].line + rows.indexOf(focus),
  };
}

export function refuseNonWord(row: DraftRow): Refusal | undefined {
  if (row.kind === 'word') return undefined;
  const kind = row.kind === 'empty-node' ? 'an empty node' : 'a multiword token';
  return { refusal: `${nameOf(row)} is ${kind}, and this edit needs a word.` };
}

/** Where a row goes that is to follow this one: after the empty nodes that are numbered from it. */
export function indexAfter(rows: readonly DraftRow[], row: DraftRow): number {
  let index = rows.indexOf(row) + 1;
  while (rows.at(index)?.kind === 'empty-node') index++;
  return index;
}

export function removeRow(rows: DraftRow[], row: DraftRow): void {
  rows.splice(rows.indexOf(row), 1);
}
