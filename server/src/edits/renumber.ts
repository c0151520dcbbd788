import { UNSPECIFIED } from '../conllu/row';
import type { Sentence } from '../conllu/sentence';
import { nameOf } from '../wording/forms';
import { idOf, nodesOf, type Draft, type DraftRow, type Reference } from './draft';
import type { EditResult, Refusal } from './result';
import { editSentence, refuseShiftedCells } from './write';

/** MISC attributes that name other nodes: `CopyOf=6` and `CxnElt=4:Conditional.Protasis,9:…`. */
const MISC_REFERENCES = /(?<=^|\|)(?:CopyOf|CxnElt)=[^|]*/g;
const REFERENCE_IN_ATTRIBUTE = /(?<=[=,])\d+(?:\.\d+)?(?=:|$)/g;

/** Puts the IDs in sequence. HEAD, DEPS, token ranges and empty nodes go on meaning the same rows. */
export function renumber(sentence: Sentence): EditResult {
  if (sentence.rows.length === 0) return { edits: [] };
  return editSentence(sentence, (draft) => {
    const refusal = refuseRenumbering(draft);
    if (!refusal) numberRows(draft.rows);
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

/** Numbers the rows from 1. Several parts are sentences that become one: each had its own IDs until now. */
export function numberRows(...parts: readonly (readonly DraftRow[])[]): void {
  const rows = parts.flat();
  const nodes = nodesOf(rows);
  const formerIds = parts.map((part) => new Map(nodesOf(part).map((node) => [node.id, node])));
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
  parts.forEach((part, index) => {
    for (const row of part) row.misc = renumberMisc(row.misc, formerIds[index]);
  });
}

function renumberMisc(misc: string, formerIds: ReadonlyMap<string, DraftRow>): string {
  return misc.replace(MISC_REFERENCES, (attribute) =>
    attribute.replace(REFERENCE_IN_ATTRIBUTE, (id) => formerIds.get(id)?.id ?? id),
  );
}
