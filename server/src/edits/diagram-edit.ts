/** Turns what the user did in a drawing into edits of the sentence's text. */
import { isFilled, type Row } from '../conllu/row';
import type { Dialect } from '../conllu/file';
import type { Sentence } from '../conllu/sentence';
import { joinList, parseAttribute, splitList, type EnhancedDependency } from '../conllu/cell-lists';
import { setCell } from './cells';
import { ROOT_ID } from './draft';
import { changeEnhanced } from './enhanced';
import { reattach } from './reattach';
import type { EditResult, Refusal } from './result';
import type { DiagramEdit, PanelEnhancedArc } from '../protocol/panel';
import { isMiscColumn, miscKeyOf, ROOT_KEY, type NodeKey } from '../protocol/sentence-view';
import { SentenceGraph } from '../tree/graph';

const NO_SUCH_WORD: Refusal = { refusal: 'That word is no longer in the sentence.' };

export function editFromDiagram(sentence: Sentence, edit: DiagramEdit, dialect: Dialect): EditResult {
  const rows = new SentenceGraph(sentence).nodes.map(({ row }) => row);
  if (!(edit.word - 1 in rows)) return NO_SUCH_WORD;
  const row = rows[edit.word - 1];
  const dependencyOf = (arc: PanelEnhancedArc | undefined): EnhancedDependency | undefined =>
    arc && { head: idOfKey(rows, arc.head), relation: arc.relation };
  switch (edit.kind) {
    case 'attach':
      return reattach(sentence, row, { head: idOfKey(rows, edit.head), deprel: edit.deprel }, dialect.scheme);
    case 'cell':
      return isMiscColumn(edit.column)
        ? setMiscKey(sentence, row, miscKeyOf(edit.column), edit.value, dialect)
        : setCell(sentence, row, edit.column, edit.value, dialect.scheme);
    case 'enhanced':
      return changeEnhanced(sentence, row, {
        remove: dependencyOf(edit.remove),
        add: dependencyOf(edit.add),
      });
  }
}

/** The other items of MISC keep their order. A value of `_` removes the key. */
function setMiscKey(
  sentence: Sentence,
  row: Row,
  key: string,
  value: string,
  { scheme }: Dialect,
): EditResult {
  if (value.includes('|'))
    return { refusal: 'A value in MISC cannot hold “|”, which stands between its items.' };
  const items = splitList(row.misc);
  const index = items.findIndex((item) => parseAttribute(item).name === key);
  const place = index < 0 ? items.findLastIndex((item) => item < key) + 1 : index;
  items.splice(place, index < 0 ? 0 : 1, ...(isFilled(value) ? [`${key}=${value}`] : []));
  return setCell(sentence, row, 'MISC', joinList(items), scheme);
}

export function idOfKey(rows: readonly Row[], key: NodeKey): string {
  return key === ROOT_KEY ? ROOT_ID : (rows.at(key - 1)?.id ?? String(key));
}
