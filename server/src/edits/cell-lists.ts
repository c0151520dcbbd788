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

export function parseAttribute(item: string): Attribute {
  const at = item.indexOf('=');
  return at < 0 ? { name: item, value: '' } : { name: item.slice(0, at), value: item.slice(at + 1) };
}

export function parseAttributes(cell: string): Attribute[] {
  return splitList(cell).map(parseAttribute);
}

export function parseDeps(cell: string): EnhancedDependency[] {
  const arcs: EnhancedDependency[] = [];
  for (const item of splitList(cell)) {
    const at = item.indexOf(':');
    arcs.push(
      at < 0 ? { head: item, relation: '' } : { head: item.slice(0, at), relation: item.slice(at + 1) },
    );
  }
  return arcs;
}

/** Words and empty nodes in the order of their lines: 2, 2.1, 2.2, 2.10, 3. */
export function compareNodeIds(a: string, b: string): number {
  if (!a.includes('.') && !b.includes('.')) return Number(a) - Number(b) || 0;
  const [wordA, emptyA = 0] = a.split('.').map(Number);
  const [wordB, emptyB = 0] = b.split('.').map(Number);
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
