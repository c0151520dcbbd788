/** The repairs that several rules offer. */
import type { ColumnName } from '../conllu/columns';
import type { Row } from '../conllu/row';
import type { Sentence } from '../conllu/sentence';
import { reattach } from '../edits/reattach';
import { isRefusal } from '../edits/result';
import { replaceCell } from '../edits/text-edit';
import { nameOf } from '../wording/forms';
import { replaceItem, type ListColumn } from './cells';
import { likelyFix, type Fix } from './problem';

/** Each such offer costs a pass over the sentence, and each word may get one. */
const MAX_WORDS_FOR_OFFERED_HEADS = 300;

export function offerHead(sentence: Sentence, word: Row, head: Row): Fix[] {
  if (sentence.words.length > MAX_WORDS_FOR_OFFERED_HEADS) return [];
  const result = reattach(sentence, word, { head: head.id }, 'ud');
  return isRefusal(result) ? [] : [likelyFix(`Attach ${nameOf(word)} to ${nameOf(head)}`, ...result.edits)];
}

export function offerValues(row: Row, column: ColumnName, values: readonly string[]): Fix[] {
  return values.map((value) => likelyFix(`Change ${column} to ${value}`, ...replaceCell(row, column, value)));
}

/** Each of `items` in place of one item of a list. */
export function offerItems(row: Row, column: ListColumn, index: number, items: readonly string[]): Fix[] {
  return items.map((item) => likelyFix(`Change to ${item}`, ...replaceItem(row, column, index, item)));
}
