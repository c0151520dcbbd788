/** Looking into the cells that hold lists, and pointing at their items. */
import type { ColumnName } from '../conllu/columns';
import { cellSpan, type Row } from '../conllu/row';
import type { Span } from '../conllu/span';
import { joinFeatures, joinList, splitList } from '../conllu/cell-lists';
import { replaceCell, type TextEdit } from '../edits/text-edit';

export type ListColumn = Extract<ColumnName, 'FEATS' | 'DEPS' | 'MISC'>;

function itemsOf(row: Row, column: ListColumn): string[] {
  return splitList(column === 'FEATS' ? row.feats : column === 'DEPS' ? row.deps : row.misc);
}

/** An empty item is shown by the bar beside it. */
export function itemSpan(row: Row, column: ListColumn, index: number): Span {
  const cell = cellSpan(row, column);
  const items = itemsOf(row, column);
  const start = items.slice(0, index).reduce((sum, item) => sum + item.length + 1, cell.start);
  if (items[index] !== '') return { ...cell, start, end: start + items[index].length };
  return index === 0 ? { ...cell, end: start + 1 } : { ...cell, start: start - 1, end: start };
}

/** With no `items`, the item is removed. */
export function replaceItem(row: Row, column: ListColumn, index: number, ...items: string[]): TextEdit[] {
  return replaceCell(row, column, joinList(itemsOf(row, column).toSpliced(index, 1, ...items)));
}

export function setFeature(row: Row, name: string, value: string): TextEdit[] {
  const others = splitList(row.feats).filter((item) => !item.startsWith(`${name}=`));
  return replaceCell(row, 'FEATS', joinFeatures([...others, `${name}=${value}`]));
}
