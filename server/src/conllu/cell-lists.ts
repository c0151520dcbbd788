/** FEATS, DEPS and MISC hold lists, with `|` between the items. */
import { UNSPECIFIED } from './row';
import { splitAt } from './split';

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

export const NO_SPACE_AFTER = 'SpaceAfter=No';

export function splitList(cell: string): string[] {
  return cell === UNSPECIFIED || cell === '' ? [] : splitAt(cell, '|');
}

/** Like `splitList`, but `_` is an item, for models that learn something from the lack of features too. */
export function splitListWithUnspecified(cell: string): string[] {
  return splitAt(cell, '|');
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

/** Sorted and without repeats, as UD asks. */
export function joinDeps(arcs: readonly EnhancedDependency[]): string {
  const items = arcs
    .toSorted(compareDeps)
    .map(({ head, relation }) => (relation ? `${head}:${relation}` : head));
  return joinList([...new Set(items)]);
}

export function compareDeps(a: EnhancedDependency, b: EnhancedDependency): number {
  return compareNodeIds(a.head, b.head) || compareText(a.relation, b.relation);
}

/** Words and empty nodes in the order of their lines: 2, 2.1, 2.2, 2.10, 3. */
export function compareNodeIds(a: string, b: string): number {
  if (!a.includes('.') && !b.includes('.')) return Number(a) - Number(b) || 0;
  const [wordA, emptyA = 0] = a.split('.').map(Number);
  const [wordB, emptyB = 0] = b.split('.').map(Number);
  return wordA - wordB || emptyA - emptyB || 0;
}

export function joinFeatures(items: readonly string[]): string {
  return joinList(items.toSorted(compareFeatures));
}

/** UD sorts features, and the values of one feature, without regard to case. */
export function compareFeatures(a: string, b: string): number {
  return compareText(a.toLowerCase(), b.toLowerCase());
}

function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** It is asked of every token, so the usual cells are not taken apart. */
export function hasSpaceAfter(misc: string): boolean {
  if (misc === NO_SPACE_AFTER) return false;
  return misc.length < NO_SPACE_AFTER.length || !splitList(misc).includes(NO_SPACE_AFTER);
}

/** Where the alphabet puts `SpaceAfter` among the items of MISC. */
export function placeOfSpacing(items: readonly string[]): number {
  return items.findLastIndex((item) => item < NO_SPACE_AFTER) + 1;
}
