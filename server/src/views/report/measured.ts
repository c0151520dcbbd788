/** What the report is made from, and how its sections lay that out in tables. */
import type { Evaluation } from '../../order/evaluate';
import { commonestFirst, type Profile, type RelationProfile } from '../../order/profile';
import type { ReportColumn, ReportEntry, ReportLink, ReportTable, SentenceLink } from '../../protocol/report';
import type { DistanceMeans } from '../../tree/statistics';

export interface PoorlyPredicted {
  readonly link: SentenceLink;
  readonly name: string;
  readonly spearman: number;
  readonly attested: string;
  readonly predicted: string;
}

export interface Predictability {
  /** What the model learned from. */
  readonly detail: string;
  readonly evaluation: Evaluation;
  /** Of the predicted orders. */
  readonly meanDistance: number;
  readonly byLength: ReadonlyMap<number, DistanceMeans>;
  /** The least predictable first, among those with `LEAST_WORDS_LISTED` or more. */
  readonly sentences: readonly PoorlyPredicted[];
}

/** In a shorter sentence, one slip turns the whole order round. */
export const LEAST_WORDS_LISTED = 6;

export interface MeasuredTreebank extends Profile {
  readonly name: string;
  /** One of its files. */
  readonly path: string;
  /** A text where there is no model, which says why. */
  readonly predictability: Predictability | string;
}

export interface TablePlan<Key> extends Pick<ReportTable, 'name' | 'label' | 'columns'> {
  /** One for each row. */
  readonly keys: readonly Key[];
  readonly labelOf?: (key: Key) => string;
  readonly entryOf: (key: Key, treebank: MeasuredTreebank) => ReportEntry | undefined;
}

/** A row in which no treebank has anything is left out. */
export function tableOf<Key>(
  treebanks: readonly MeasuredTreebank[],
  { keys, labelOf = String, entryOf, ...table }: TablePlan<Key>,
): ReportTable {
  const rows = keys.map((key) => ({
    label: labelOf(key),
    entries: treebanks.map((treebank) => entryOf(key, treebank)),
  }));
  return {
    ...table,
    treebanks: treebanks.map(({ name }) => name),
    rows: rows.filter(({ entries }) => entries.some(Boolean)),
  };
}

export function countAndShare(key: string): ReportColumn[] {
  return [
    { key, heading: key, kind: 'count' },
    { key: 'share', heading: 'share', kind: 'share', hasBar: true },
  ];
}

/** An entry for the columns of `countAndShare`. */
export function part(count: number, whole: number, link?: ReportLink): ReportEntry {
  return { values: [count, whole > 0 ? count / whole : null], link: count > 0 ? link : undefined };
}

export function predictabilityOf({ predictability }: MeasuredTreebank): Predictability | undefined {
  return typeof predictability === 'string' ? undefined : predictability;
}

/** Every treebank's relations, in the falling order of `weightOf`, summed over the treebanks. */
export function rankRelations(
  treebanks: readonly MeasuredTreebank[],
  weightOf: (relation: RelationProfile) => number,
): string[] {
  const weights = new Map<string, number>();
  for (const { relations, statistics } of treebanks)
    for (const [name, relation] of relations)
      weights.set(name, (weights.get(name) ?? 0) + weightOf(relation) / statistics.words);
  return commonestFirst(weights).map(([name]) => name);
}

/** For a file's name. Among several treebanks, it says which. */
export function nameFor(
  subject: string,
  { name }: MeasuredTreebank,
  all: readonly MeasuredTreebank[],
): string {
  return all.length > 1 ? `${subject}-${name}` : subject;
}
