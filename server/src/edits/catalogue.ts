/** The structural edits by name: one list for the code actions, the commands, the tests and the benchmark. */
import type { Row } from '../conllu/row';
import type { Sentence } from '../conllu/sentence';
import type { StructuralEdit } from '../protocol/editing';
import type { Draft, DraftRow } from './draft';
import { watchEnhancedGraph } from './enhanced-graph';
import { editSentence } from './write';
import { addEmptyNode, removeEmptyNode } from './enhanced';
import { deleteWord, insertWord } from './insert-delete';
import { dissolveToken, expandToToken, joinInToken } from './multiword-tokens';
import type { NewWordContext } from './new-words';
import { repairTree, type RepairContext } from './repair';
import { reattach, swapWithHead } from './reattach';
import { numberRows, refuseRenumbering, renumber } from './renumber';
import { isRefusal, type EditResult, type Refusal } from './result';
import { joinSentences, splitSentence } from './sentence-boundaries';
import type { IsTaken } from './sentence-ids';
import { mergeWithNext, splitWord } from './split-merge';

/** A row, and what an edit may need to know of the file around it. */
export interface EditSite extends NewWordContext, RepairContext {
  readonly sentence: Sentence;
  readonly row: Row;
  readonly nextSentence: Sentence | undefined;
  readonly isTaken: IsTaken;
}

export function perform(operation: StructuralEdit, site: EditSite): EditResult {
  const { sentence, row, scheme } = site;
  switch (operation.kind) {
    case 'reattach':
      return reattach(sentence, row, operation, scheme);
    case 'makeRoot':
      return reattach(sentence, row, { head: '0' }, scheme);
    case 'swapWithHead':
      return swapWithHead(sentence, row, scheme);
    case 'insertWord':
      return editRows(site, (draft, target) => insertWord(draft, target, operation, site));
    case 'deleteWord':
      return editRows(site, row.kind === 'empty-node' ? removeEmptyNode : deleteWord);
    case 'splitWord':
      return editRows(site, (draft, word) => splitWord(draft, word, operation.offset, site));
    case 'expandToToken':
      return editRows(site, (draft, word) => expandToToken(draft, word, operation.forms, site));
    case 'addEmptyNode':
      return editRows(site, (draft, target) => addEmptyNode(draft, target, scheme));
    case 'mergeWithNext':
    case 'joinInToken':
    case 'dissolveToken':
    case 'removeEmptyNode':
      return editRows(site, { mergeWithNext, joinInToken, dissolveToken, removeEmptyNode }[operation.kind]);
    case 'splitSentence':
      return splitSentence(sentence, row, site);
    case 'joinSentences':
      return joinSentences(sentence, site.nextSentence, site);
    case 'renumber':
      return renumber(sentence);
  }
}

/** Runs a change that adds or removes rows, and then mends the IDs, all references to them, the enhanced graph and the tree. */
function editRows(
  site: EditSite,
  change: (draft: Draft, target: DraftRow) => DraftRow | Refusal,
): EditResult {
  const { sentence, row, scheme } = site;
  return editSentence(sentence, (draft) => {
    const reconnect = watchEnhancedGraph(draft.rows, scheme);
    const focus = refuseRenumbering(draft) ?? change(draft, draft.rowFor(row));
    if (isRefusal(focus)) return focus;
    reconnect(draft.rows);
    numberRows(draft);
    return repairTree(draft, [sentence], site) ?? focus;
  });
}
