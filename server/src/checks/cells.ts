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

/** The value of `name` in FEATS or MISC. It is asked of nearly every word, so the cell is not taken apart. */
export function attributeIn(cell: string, name: string): string | undefined {
  if (cell.length <= name.length) return undefined;
  for (let at = cell.indexOf(name); at >= 0; at = cell.indexOf(name, at + 1)) {
    const start = at + name.length + 1;
    if (cell[start - 1] !== '=' || (at > 0 && cell[at - 1] !== '|')) continue;
    const end = cell.indexOf('|', start);
    return cell.slice(start, end < 0 ? undefined : end);
  }
  return undefined;
}

export function setFeature(row: Row, name: string, value: string): TextEdit[] {
  const others = splitList(row.feats).filter((item) => !item.startsWith(`${name}=`));
  return replaceCell(row, 'FEATS', joinFeatures([...others, `${name}=${value}`]));
}

/** A piece of a string keeps the whole of it in memory. What outlives its sentence is therefore copied. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}
