/** The likely fixes that several rules share. */
import { joinDeps, parseDeps, type EnhancedDependency } from '../conllu/cell-lists';
import type { ColumnName } from '../conllu/columns';
import { wordNumber, type Row } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import type { Sentence } from '../conllu/sentence';
import { knownRelation } from '../conllu/universal';
import { reattach, type NewAttachment } from '../edits/reattach';
import { isRefusal } from '../edits/result';
import { replaceCell, type TextEdit } from '../edits/text-edit';
import { nameOf } from '../wording/forms';
import { replaceItem, type ListColumn } from './cells';
import { likelyFix, type Fix } from './problem';

/** A fix of a head costs a pass over the sentence, and each word may get one. */
const MAX_WORDS_FOR_HEAD_FIXES = 300;
/** The relations that DEPS extends with a case marker or a conjunction. */
const MARKED_RELATIONS = /^(?:obl|nmod|acl|advcl|conj)\b/;

export function headFixes(sentence: Sentence, word: Row, head: Row): Fix[] {
  return attachmentFixes(sentence, word, { head: head.id }, 'ud');
}

/** None for an attachment that would make a cycle. The sentence's IDs must be in order. */
export function attachmentFixes(sentence: Sentence, word: Row, to: NewAttachment, scheme: Scheme): Fix[] {
  if (sentence.words.length > MAX_WORDS_FOR_HEAD_FIXES) return [];
  const result = reattach(sentence, word, to, scheme);
  if (isRefusal(result)) return [];
  const position = wordNumber(to.head ?? word.head);
  const title =
    position > 0
      ? `Attach ${nameOf(word)} to ${nameOf(sentence.words[position - 1])}`
      : `Make ${nameOf(word)} the root`;
  return [likelyFix(to.deprel === undefined ? title : `${title} as ${to.deprel}`, ...result.edits)];
}

/** A new DEPREL is also written in DEPS, where that repeats the old one. */
export function valueFixes(row: Row, column: ColumnName, values: readonly string[]): Fix[] {
  return values.map((value) =>
    likelyFix(
      `Change ${column} to ${value}`,
      ...(column === 'DEPREL' ? replaceRelation(row, value) : replaceCell(row, column, value)),
    ),
  );
}

/** `obk` to `obl` turns `2:obk:at` into `2:obl:at`. A case marker does not outlive a relation that was legal. */
function replaceRelation(row: Row, deprel: string): TextEdit[] {
  const keepsMarker = knownRelation(row.deprel) === undefined || MARKED_RELATIONS.test(deprel);
  const arcs = parseDeps(row.deps);
  const isCopy = ({ head, relation }: EnhancedDependency): boolean =>
    `${relation}:`.startsWith(`${row.deprel}:`) &&
    (head === row.head || knownRelation(row.deprel) === undefined);
  const renamed = arcs.map((arc) =>
    isCopy(arc)
      ? { ...arc, relation: deprel + (keepsMarker ? arc.relation.slice(row.deprel.length) : '') }
      : arc,
  );
  return [
    ...replaceCell(row, 'DEPREL', deprel),
    ...(arcs.some(isCopy) ? replaceCell(row, 'DEPS', joinDeps(renamed)) : []),
  ];
}

/** Each of `items` in place of one item of a list. */
export function itemFixes(row: Row, column: ListColumn, index: number, items: readonly string[]): Fix[] {
  return items.map((item) => likelyFix(`Change to ${item}`, ...replaceItem(row, column, index, item)));
}
