import { UNSPECIFIED } from '../conllu/row';
import type { Sentence } from '../conllu/sentence';
import { draftOf, idOf, nodesOf, type DraftRow, type Reference } from './draft';
import { nameOf, type EditResult, type Refusal } from './result';
import { refuseShiftedCells, writeRows } from './write';

/** MISC attributes that name other nodes: `CopyOf=6` and `CxnElt=4:Conditional.Protasis,9:…`. */
const MISC_REFERENCES = /(?<=^|\|)(?:CopyOf|CxnElt)=[^|]*/g;
const REFERENCE_IN_ATTRIBUTE = /(?<=[=,])\d+(?:\.\d+)?(?=:|$)/g;

/** Puts the IDs in sequence. HEAD, DEPS, token ranges and empty nodes go on meaning the same rows. */
export function renumber(sentence: Sentence): EditResult {
  if (sentence.rows.length === 0) return { edits: [] };
  const rows = draftOf(sentence);
  const refusal = refuseRenumbering(sentence, rows);
  if (refusal) return refusal;
  numberRows(rows);
  return { edits: writeRows(sentence, rows) };
}

/** Why new IDs might change what the sentence means, if they might. */
export function refuseRenumbering(sentence: Sentence, rows: readonly DraftRow[]): Refusal | undefined {
  const unclear = rows.find((row) =>
    row.kind === 'multiword-token'
      ? row.covers.length < 2
      : row.source?.kind === 'unknown' && /\d[-–.,]/.test(row.id),
  );
  const refusal = unclear && `It is not clear which words the ID of ${nameOf(unclear)} means. Mend it first.`;
  return refuseShiftedCells(sentence.rows) ?? (refusal === undefined ? undefined : { refusal });
}

export function numberRows(rows: readonly DraftRow[]): void {
  const nodes = nodesOf(rows);
  const newIds = new Map<string, string>();
  let word = 0;
  let emptyNode = 0;
  for (const node of nodes) {
    [word, emptyNode] = node.kind === 'word' ? [word + 1, 0] : [word, emptyNode + 1];
    const id = emptyNode === 0 ? String(word) : `${word}.${emptyNode}`;
    if (!newIds.has(node.id)) newIds.set(node.id, id);
    node.id = id;
  }
  // A reference to a row that is gone must not come to mean the row that took its number.
  const taken = new Set(nodes.map(idOf));
  const isStale = (reference: Reference): boolean => typeof reference === 'string' && taken.has(reference);
  for (const row of rows) {
    if (row.kind === 'multiword-token')
      row.id = `${row.covers[0].id}-${row.covers[row.covers.length - 1].id}`;
    if (isStale(row.head)) row.head = UNSPECIFIED;
    row.deps = row.deps.filter(({ head }) => !isStale(head));
    row.misc = row.misc.replace(MISC_REFERENCES, (attribute) =>
      attribute.replace(REFERENCE_IN_ATTRIBUTE, (id) => newIds.get(id) ?? id),
    );
  }
}
