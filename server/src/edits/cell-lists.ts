/** FEATS, DEPS and MISC hold lists, with `|` between the items. */
import { UNSPECIFIED } from '../conllu/row';
import { splitAt } from '../conllu/split';

/** `Name=Value`. The value is empty for an item with no `=`. */
export interface Attribute {
  readonly name: string;
  readonly value: string;
}

/** `head:relation`. The relation is empty for an item with no `:`. */
export interface EnhancedDependency {
  readonly head: string;
  readonly relation: string;
}

export function splitList(cell: string): string[] {
  return cell === UNSPECIFIED || cell === '' ? [] : splitAt(cell, '|');
}

export function joinList(items: readonly string[]): string {
  return items.length === 0 ? UNSPECIFIED : items.join('|');
}

export function parseAttributes(cell: string): Attribute[] {
  return splitList(cell).map((item) => {
    const [name, value] = cutAt(item, '=');
    return { name, value };
  });
}

export function parseDeps(cell: string): EnhancedDependency[] {
  return splitList(cell).map((item) => {
    const [head, relation] = cutAt(item, ':');
    return { head, relation };
  });
}

/** Words and empty nodes in the order of their lines: 2, 2.1, 2.2, 2.10, 3. */
export function compareNodeIds(a: string, b: string): number {
  const [wordA, emptyA] = cutAt(a, '.').map(Number);
  const [wordB, emptyB] = cutAt(b, '.').map(Number);
  return wordA - wordB || emptyA - emptyB || 0;
}

/** UD sorts features, and the values of one feature, without regard to case. */
export function compareFeatures(a: string, b: string): number {
  return compareText(a.toLowerCase(), b.toLowerCase());
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function hasSpaceAfter(misc: string): boolean {
  return !splitList(misc).includes('SpaceAfter=No');
}

function cutAt(item: string, separator: string): [string, string] {
  const at = item.indexOf(separator);
  return at < 0 ? [item, ''] : [item.slice(0, at), item.slice(at + 1)];
}
