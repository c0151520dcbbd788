/**
 * A node's features under Grew's names. FEATS and MISC are one set, `Number[psor]` is `Number__psor`, and a feature
 * of UD that stands in MISC is `__MISC__Case`.
 */
import { parseAttributes, splitList } from '../conllu/cell-lists';
import { isFilled, UNSPECIFIED } from '../conllu/row';
import { escapeUnderscore, type Node } from './graph';
import { isUdFeature } from './ud-features';

export type FeatureReader = (node: Node) => string | undefined;

export const MISC_PREFIX = '__MISC__';
/** The whole of a MISC that is no list of `name=value`. */
export const RAW_MISC = '__RAW_MISC__';
export const EMPTY_WORDFORM = '__EMPTY__';

/** The features that are not items of FEATS or MISC. */
export const COLUMN_READERS: ReadonlyMap<string, FeatureReader> = new Map<string, FeatureReader>([
  ['form', ({ kind, form }) => (kind === 'added' ? undefined : form)],
  ['lemma', ({ lemma }) => filled(lemma)],
  ['upos', ({ upos }) => filled(upos)],
  ['xpos', ({ xpos }) => filled(xpos)],
  ['textform', (node) => (node.kind === 'empty-node' ? UNSPECIFIED : (node.tokenForm ?? ownForm(node)))],
  [
    'wordform',
    (node) =>
      attributeValue(node.misc, 'wordform') ?? (node.kind === 'empty-node' ? EMPTY_WORDFORM : ownForm(node)),
  ],
]);

export function featureReader(name: string): FeatureReader {
  const read = COLUMN_READERS.get(name) ?? listReader(name);
  return (node) => (node.changes?.has(name) ? node.changes.get(name) : read(node));
}

/** The features of FEATS and MISC, with the changes that rules have made. */
export function listedFeatures(node: Node): Map<string, string> {
  const names = [
    ...parseAttributes(node.feats).map(({ name }) => nameInRequests(name)),
    ...parseAttributes(node.misc).map(({ name }) => miscNameInRequests(name)),
    ...(node.changes?.keys() ?? []),
  ];
  const features = new Map<string, string>();
  for (const name of names) {
    const value = COLUMN_READERS.has(name) ? undefined : featureReader(name)(node);
    if (value !== undefined) features.set(name, value);
  }
  return features;
}

/** `Number__psor` for `Number[psor]`. */
export function nameInRequests(name: string): string {
  return name.endsWith(']') ? name.replace(/\[([a-z\d]+)\]$/, '__$1') : name;
}

export function miscNameInRequests(name: string): string {
  return (isUdFeature(name) ? MISC_PREFIX : '') + nameInRequests(name);
}

/** `Number[psor]` for `Number__psor` and `__MISC__Number__psor`. */
export function nameInCells(name: string): string {
  return (name.startsWith(MISC_PREFIX) ? name.slice(MISC_PREFIX.length) : name).replace(
    /__([a-z\d]+)$/,
    '[$1]',
  );
}

function listReader(name: string): FeatureReader {
  const written = nameInCells(name);
  if (name === RAW_MISC)
    return ({ misc }) => (splitList(misc).every((item) => /.=./.test(item)) ? undefined : misc);
  if (name.startsWith(MISC_PREFIX)) return ({ misc }) => attributeValue(misc, written);
  if (isUdFeature(written)) return ({ feats }) => attributeValue(feats, written);
  return ({ feats, misc }) => attributeValue(feats, written) ?? attributeValue(misc, written);
}

function ownForm({ kind, form }: Node): string | undefined {
  return kind === 'word' ? escapeUnderscore(form) : undefined;
}

function filled(cell: string): string | undefined {
  return isFilled(cell) ? cell : undefined;
}
/** The value of the first `name=value`. A search asks it of every word, so the cell is not taken apart. */
function attributeValue(cell: string, name: string): string | undefined {
  for (let at = cell.indexOf(name); at >= 0 && at < cell.length; at = cell.indexOf(name, at + 1)) {
    const equals = at + name.length;
    if (cell[equals] !== '=' || (at > 0 && cell[at - 1] !== '|')) continue;
    const end = cell.indexOf('|', equals);
    return cell.slice(equals + 1, end < 0 ? cell.length : end);
  }
  return undefined;
}
