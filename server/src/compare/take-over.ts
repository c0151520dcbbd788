/** Makes the side of a change that the user edits like the other side, and keeps its tree a tree. */
import { ROOT_ID, type Reference } from '../edits/draft';
import { isInMergeConflict } from '../edits/editable';
import { isRefusal, type EditResult } from '../edits/result';
import { counted } from '../wording/figures';
import { alignRows } from './align-words';
import { applyDifference, applySentences } from './apply';
import { passageIn, type SentenceChange } from './compare-files';
import type { Difference } from './differences';
import { otherSide, type PassageRow, type Side } from './passage';

/** A difference keeps its key while others of its sentence come and go. */
export function differencesByKey({ differences }: SentenceChange): Map<string, Difference> {
  const byKey = new Map<string, Difference>();
  for (const difference of differences) {
    let key = difference.description;
    while (byKey.has(key)) key += '\n';
    byKey.set(key, difference);
  }
  return byKey;
}

export function takeOverSentence(change: SentenceChange, side: Side): EditResult {
  if (passageIn(change[side]).sentences.some(isInMergeConflict))
    return { refusal: 'This sentence has a merge conflict. Resolve that first.' };
  if (change.old.columns.names.join() !== change.new.columns.names.join())
    return { refusal: 'The two files have different columns, so no sentence can be copied whole.' };
  return { edits: applySentences([change], side) };
}

export function takeOverDifferences(
  change: SentenceChange,
  wanted: readonly Difference[],
  side: Side,
): EditResult {
  if (wanted.some(({ kind }) => ['added', 'removed', 'boundaries', 'unread'].includes(kind)))
    return takeOverSentence(change, side);
  // These rewrite other lines too, so no second difference can be applied to the same text.
  const farReaching = wanted.find(({ kind, topic }) => kind === 'moved' || topic === 'Words');
  if (farReaching) return applyDifference(change, farReaching, side);
  const taken = withNeededArcs(change, wanted, side);
  const results = taken.map((difference) => applyDifference(change, difference, side));
  const more = taken.length - wanted.length;
  return (
    results.find(isRefusal) ?? {
      edits: results.flatMap((result) => (isRefusal(result) ? [] : result.edits)),
      notes: more > 0 ? [`${counted(more, 'more arc')} came along, to keep the sentence a tree.`] : [],
    }
  );
}

/** An arc that would make a cycle or a second root by itself brings along the others that it needs. */
function withNeededArcs(change: SentenceChange, wanted: readonly Difference[], side: Side): Difference[] {
  const alignment = alignRows(passageIn(change.old), passageIn(change.new));
  const arcs = new Map<Reference, { readonly difference: Difference; readonly head?: Reference }>();
  for (const difference of change.differences) {
    if (difference.kind !== 'cell' || !difference.cells.some(({ column }) => column === 'HEAD')) continue;
    const [row, { head }] = [side, otherSide(side)].map(
      (each) => alignment[each].rows[difference.rows[each].from],
    );
    arcs.set(row, {
      difference,
      head: typeof head === 'string' ? head : alignment.successorOf(head),
    });
  }
  const taken = new Set(wanted);
  const isTaken = (word: Reference): boolean => taken.has(arcs.get(word)?.difference as Difference);
  const headOf = (word: Reference): Reference | undefined =>
    typeof word === 'string' ? undefined : isTaken(word) ? arcs.get(word)?.head : word.head;
  /** The words whose arcs cannot all stay beside this word's: the other roots, or those of its cycle. */
  const rivalsOf = (word: Reference): Reference[] => {
    const { sentence } = word as PassageRow;
    if (headOf(word) === ROOT_ID)
      return alignment[side].rows.filter((row) => row.sentence === sentence && headOf(row) === ROOT_ID);
    const above = new Set([headOf(word) ?? ROOT_ID]);
    for (const each of above) above.add(headOf(each) ?? ROOT_ID);
    return above.has(word) ? [...above] : [];
  };
  for (;;) {
    const rivals = [...arcs.keys()].filter(isTaken).flatMap(rivalsOf);
    const needed = rivals.flatMap((word) => (isTaken(word) ? [] : (arcs.get(word) ?? []))).at(0);
    if (!needed) return [...taken];
    taken.add(needed.difference);
  }
}
