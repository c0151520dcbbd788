/**
 * An edge's label is a set of features, read as under Grew's `sud` configuration:
 *
 *     comp:obl@agent   1=comp, 2=obl, deep=agent
 *     E:nsubj          1=nsubj, enhanced=yes      (an item of DEPS)
 */
import { parseAttribute } from '../conllu/cell-lists';
import { UNSPECIFIED } from '../conllu/row';
import { detached } from '../conllu/split';

/** Equal labels are one object. */
export interface Label {
  /** Counts from 0, so that a test can keep its answers in an array. */
  readonly index: number;
  readonly features: ReadonlyMap<string, string>;
  /** `E:nsubj`, or `1=case,level=10` for features that have no such short form. */
  readonly text: string;
  /** As in DEPREL or DEPS. A label that has no short form has none. */
  readonly relation: string | undefined;
  readonly isEnhanced: boolean;
  /** Sorts labels as Grew does, which decides the order of matches. */
  readonly sortKey: string;
}

/** The features that may follow `1`, in their order, each after its sign. */
const EXTENSIONS = [
  ['2', ':'],
  ['subsem', '$'],
  ['deep', '@'],
  ['type', '/'],
] as const;
const ENHANCED_PREFIX = 'E:';

const bySortKey = new Map<string, Label>();
const byText = new Map<string, Label>();
const byEnhancedRelation = new Map<string, Label>();
const byChange = new Map<string, Label>();

export const EMPTY_LABEL = labelOf([]);

export function labelOf(entries: Iterable<readonly [name: string, value: string]>): Label {
  const sorted = [...new Map(entries)].sort(([a], [b]) => (a < b ? -1 : 1));
  const sortKey = sorted.flat().join('\x03');
  return remembered(bySortKey, sortKey, () => {
    const features = new Map(sorted);
    const isEnhanced = features.get('enhanced') === 'yes';
    const relation = relationOf(features, isEnhanced);
    const long = sorted.map((entry) => entry.join('=')).join(',') || UNSPECIFIED;
    const text = relation === undefined ? long : `${isEnhanced ? ENHANCED_PREFIX : ''}${relation}`;
    return { index: bySortKey.size, features, text, relation, isEnhanced, sortKey };
  });
}

/** A DEPREL, or a label as a request writes it. */
export function parseLabel(text: string): Label {
  return remembered(byText, text, (own) => labelOf(featuresOf(own)));
}

/** The relation of an item of DEPS. */
export function parseEnhancedLabel(relation: string): Label {
  return remembered(byEnhancedRelation, relation, (own) => parseLabel(ENHANCED_PREFIX + own));
}

/** Without the feature if there is no value. */
export function withLabelFeature({ index, features }: Label, name: string, value: string | undefined): Label {
  return remembered(byChange, value === undefined ? `${index} ${name}` : `${index} ${name}=${value}`, () => {
    const others = [...features].filter(([other]) => other !== name);
    return labelOf(value === undefined ? others : [...others, [name, value]]);
  });
}

function featuresOf(text: string): (readonly [string, string])[] {
  const isEnhanced = text.startsWith(ENHANCED_PREFIX);
  let rest = (isEnhanced ? text.slice(ENHANCED_PREFIX.length) : text).normalize('NFC');
  const features: (readonly [string, string])[] = isEnhanced ? [['enhanced', 'yes']] : [];
  if (rest.includes('=')) {
    const attributes = rest.split(',').map(parseAttribute);
    return [...features, ...attributes.map(({ name, value }) => [name, value] as const)];
  }
  let current = '1';
  for (const [name, sign] of EXTENSIONS) {
    const at = rest.indexOf(sign);
    if (at < 0) continue;
    features.push([current, rest.slice(0, at)]);
    [current, rest] = [name, rest.slice(at + 1)];
  }
  return [...features, [current, rest]];
}

function relationOf(features: ReadonlyMap<string, string>, isEnhanced: boolean): string | undefined {
  const core = features.get('1');
  const extensions = EXTENSIONS.filter(([name]) => features.has(name));
  if (core === undefined || features.size > 1 + extensions.length + Number(isEnhanced)) return undefined;
  return core + extensions.map(([name, sign]) => `${sign}${features.get(name) ?? ''}`).join('');
}

function remembered(labels: Map<string, Label>, key: string, make: (key: string) => Label): Label {
  const known = labels.get(key);
  if (known) return known;
  const own = detached(key);
  const label = make(own);
  labels.set(own, label);
  return label;
}
