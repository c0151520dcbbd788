import { UNSPECIFIED } from '../conllu/row';
import type { Sentence } from '../conllu/sentence';
import { nameOf } from '../wording/forms';
import { idOf, nodesOf, type Draft, type Reference } from './draft';
import { renumberMisc } from './misc';
import type { EditResult, Refusal } from './result';
import { editSentence, refuseShiftedCells } from './write';

/** Puts the IDs in sequence. HEAD, DEPS, token ranges and empty nodes go on meaning the same rows. */
export function renumber(sentence: Sentence): EditResult {
  if (sentence.rows.length === 0) return { edits: [] };
  return editSentence(sentence, (draft) => {
    const refusal = refuseRenumbering(draft);
    if (!refusal) numberRows(draft);
    return refusal;
  });
}

/** Refuses a sentence whose meaning new IDs might change. */
export function refuseRenumbering({ sentence, rows }: Draft): Refusal | undefined {
  const unclear = rows.find((row) =>
    row.kind === 'multiword-token'
      ? row.covers.length < 2
      : row.source?.kind === 'unknown' && /\d[-–.,]/.test(row.id),
  );
  const refusal = unclear && `It is not clear which words the ID of ${nameOf(unclear)} means. Mend it first.`;
  return refuseShiftedCells(sentence.rows) ?? (refusal === undefined ? undefined : { refusal });
}

/** Numbers the rows from 1. Several drafts are sentences that become one: each had its own IDs until now. */
export function numberRows(...drafts: readonly Draft[]): void {
  const rows = drafts.flatMap((draft) => draft.rows);
  const nodes = nodesOf(rows);
  let word = 0;
  let emptyNode = 0;
  for (const node of nodes) {
    [word, emptyNode] = node.kind === 'word' ? [word + 1, 0] : [word, emptyNode + 1];
    node.id = emptyNode === 0 ? String(word) : `${word}.${emptyNode}`;
  }
  // A reference to a row that is gone must not come to mean the row that took its number.
  const taken = new Set(nodes.map(idOf));
  const isStale = (reference: Reference): boolean => typeof reference === 'string' && taken.has(reference);
  for (const row of rows) {
    if (row.kind === 'multiword-token')
      row.id = `${row.covers[0].id}-${row.covers[row.covers.length - 1].id}`;
    if (isStale(row.head)) row.head = UNSPECIFIED;
    row.deps = row.deps.filter(({ head }) => !isStale(head));
  }
  const present = new Set<Reference>(nodes);
  const isLost = (reference: Reference): boolean =>
    typeof reference === 'string' ? isStale(reference) : !present.has(reference);
  for (const draft of drafts) renumberMisc(draft, isLost);
}
