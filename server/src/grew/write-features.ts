/** Puts the features that rules have changed into a row's cells, and leaves the other items as they are. */
import { compareFeatures, joinList, parseAttribute, splitList } from '../conllu/cell-lists';
import { UNSPECIFIED } from '../conllu/row';
import type { DraftRow } from '../edits/draft';
import { nameOf, quote } from '../wording/forms';
import { RewriteError } from './errors';
import { EMPTY_WORDFORM, featureReader, MISC_PREFIX, nameInCells, RAW_MISC } from './features';
import { escapeUnderscore, type Node } from './graph';
import { isUdFeature } from './ud-features';

/** `isInFeats` tells whether the treebank has a feature in FEATS. Names that start with `_` are a rule's scratch. */
export function writeFeatures(node: Node, row: DraftRow, isInFeats: (name: string) => boolean): void {
  const unchanged = { ...node, changes: undefined };
  for (const [name, value] of node.changes ?? []) {
    if (value === featureReader(name)(unchanged) || name === 'textform') continue;
    const written = nameInCells(name);
    if (name === 'form' || name === 'lemma' || name === 'upos' || name === 'xpos') setCell(row, name, value);
    else if (name === RAW_MISC) setCell(row, 'misc', value);
    else if (name === 'wordform') {
      const isImplied =
        value === EMPTY_WORDFORM || value === escapeUnderscore(featureReader('form')(node) ?? '');
      setItem(row, 'misc', name, isImplied ? undefined : value);
    } else if (name.startsWith(MISC_PREFIX)) setItem(row, 'misc', written, value);
    else if (!name.startsWith('_')) {
      const isIn = (cell: string): boolean => indexOfItem(splitList(cell), written) >= 0;
      const belongsInFeats =
        isUdFeature(written) || isIn(node.feats) || (!isIn(node.misc) && isInFeats(name));
      setItem(row, belongsInFeats ? 'feats' : 'misc', written, value);
    }
  }
}

/** Refuses a value that would break the line. */
export function checkedValue(row: DraftRow, name: string, value: string, forbidden: RegExp): string {
  const found = forbidden.exec(value) ?? /[\t\r\n]|^\s|\s$/.exec(value);
  if (value !== '' && !found) return value;
  const sign = found?.[0] === '|' ? 'a “|”' : 'white space';
  throw new RewriteError(
    `The ${name} of ${nameOf(row)} would ${found ? `have ${sign} where CoNLL-U allows none: ${quote(value)}` : 'be empty'}.`,
  );
}

function setCell(
  row: DraftRow,
  field: 'form' | 'lemma' | 'upos' | 'xpos' | 'misc',
  value = UNSPECIFIED,
): void {
  row[field] = checkedValue(row, field.toUpperCase(), value, field.endsWith('pos') ? /\s/ : /\t/);
}

/** A new item goes where the alphabet puts it. */
function setItem(row: DraftRow, field: 'feats' | 'misc', name: string, value: string | undefined): void {
  const items = splitList(row[field]);
  const old = indexOfItem(items, name);
  const added =
    value === undefined
      ? []
      : [`${name}=${checkedValue(row, name, value, field === 'feats' ? /[\s|]/ : /\|/)}`];
  const at = old >= 0 ? old : items.findLastIndex((item) => compareFeatures(item, `${name}=`) < 0) + 1;
  row[field] = joinList(items.toSpliced(at, Number(old >= 0), ...added));
}

function indexOfItem(items: readonly string[], name: string): number {
  return items.findIndex((item) => parseAttribute(item).name === name);
}
