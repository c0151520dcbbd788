/** The structural edits by name: one list for the code actions, the commands, the tests and the benchmark. */
import type { Row } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import type { Sentence } from '../conllu/sentence';
import { addEmptyNode, removeEmptyNode } from './enhanced';
import { deleteWord, insertWord } from './insert-delete';
import { dissolveToken, expandToToken, joinInToken } from './multiword-tokens';
import { reattach, swapWithHead, type NewAttachment } from './reattach';
import { renumber } from './renumber';
import type { EditResult } from './result';
import { joinSentences, splitSentence } from './sentence-boundaries';
import type { IsTaken } from './sentence-ids';
import { mergeWithNext, splitWord } from './split-merge';

export type Operation =
  | ({ readonly kind: 'reattach' } & NewAttachment)
  | { readonly kind: 'insertWord'; readonly form: string; readonly side: 'before' | 'after' }
  | { readonly kind: 'splitWord'; readonly offset: number }
  | { readonly kind: 'expandToToken'; readonly forms: readonly string[] }
  | { readonly kind: (typeof EDITS_WITHOUT_INPUT)[number] };

export const EDITS_WITHOUT_INPUT = [
  'makeRoot',
  'swapWithHead',
  'mergeWithNext',
  'deleteWord',
  'joinInToken',
  'dissolveToken',
  'addEmptyNode',
  'removeEmptyNode',
  'splitSentence',
  'joinSentences',
  'renumber',
] as const;

/** A row, and what an edit may need to know of the file around it. */
export interface EditSite {
  readonly sentence: Sentence;
  readonly row: Row;
  readonly scheme: Scheme;
  readonly nextSentence: Sentence | undefined;
  readonly isTaken: IsTaken;
}

export function perform(operation: Operation, site: EditSite): EditResult {
  const { sentence, row, scheme } = site;
  switch (operation.kind) {
    case 'reattach':
      return reattach(sentence, row, operation, scheme);
    case 'makeRoot':
      return reattach(sentence, row, { head: '0' }, scheme);
    case 'swapWithHead':
      return swapWithHead(sentence, row, scheme);
    case 'insertWord':
      return insertWord(sentence, row, operation, scheme);
    case 'deleteWord':
      return row.kind === 'empty-node'
        ? removeEmptyNode(sentence, row, scheme)
        : deleteWord(sentence, row, scheme);
    case 'splitWord':
      return splitWord(sentence, row, operation.offset, scheme);
    case 'mergeWithNext':
      return mergeWithNext(sentence, row, scheme);
    case 'expandToToken':
      return expandToToken(sentence, row, operation.forms, scheme);
    case 'joinInToken':
      return joinInToken(sentence, row, scheme);
    case 'dissolveToken':
      return dissolveToken(sentence, row, scheme);
    case 'addEmptyNode':
      return addEmptyNode(sentence, row, scheme);
    case 'removeEmptyNode':
      return removeEmptyNode(sentence, row, scheme);
    case 'splitSentence':
      return splitSentence(sentence, row, scheme, site.isTaken);
    case 'joinSentences':
      return joinSentences(sentence, site.nextSentence, scheme);
    case 'renumber':
      return renumber(sentence);
  }
}
