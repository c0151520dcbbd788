/** A place that may be annotated wrongly, before it is ranked. */
import { parseAttribute, splitList } from '../conllu/cell-lists';
import type { FindingKind, ReviewedColumn, SuggestedCell } from '../protocol/findings';
import type { Tree, Word, WordId } from '../tree/tree';

/** What was measured of a suggestion, by name. `signals.ts` weighs some of it. */
export type Measures = Readonly<Partial<Record<string, number>>>;

export interface Suggestion {
  readonly changes: readonly SuggestedCell[];
  readonly measures: Measures;
  /** Of a tag, the words whose arcs stop looking wrong once it is changed. */
  readonly mendedArcs?: readonly WordId[];
  /** What a model that did not learn from the sentence gives each. */
  readonly probability?: { readonly annotated: number; readonly suggested: number };
}

export interface Suspicion {
  readonly kind: FindingKind;
  readonly word: WordId;
  /** The best first. The first that breaks no rule is made. */
  readonly suggestions: readonly Suggestion[];
}

export type NewValues = Partial<Record<ReviewedColumn, string | number>>;

/** A tree that was read from a file has DEPS too. */
type ReviewedWord = Word & { readonly deps?: string };

export function cellOf({ words, heads }: Tree, word: WordId, column: ReviewedColumn): string {
  if (column === 'HEAD') return String(heads[word]);
  const cells: ReviewedWord = words[word - 1];
  return cells[column.toLowerCase() as keyof ReviewedWord] ?? '_';
}

/** Leaves out the values that the word has already. */
export function changesTo(tree: Tree, word: WordId, values: NewValues): SuggestedCell[] {
  return (Object.entries(values) as [ReviewedColumn, string | number][])
    .map(([column, value]) => ({ word, column, old: cellOf(tree, word, column), value: String(value) }))
    .filter(({ old, value }) => old !== value);
}

/** The words that are not changed stay the same objects. */
export function withChanges<Cells extends Word>(
  tree: Tree & { readonly words: readonly Cells[] },
  changes: readonly SuggestedCell[],
): Tree & { readonly words: readonly Cells[] } {
  const words: Cells[] = [...(tree.words as readonly Cells[])];
  const heads = [...tree.heads];
  for (const { word, column, value } of changes) {
    words[word - 1] = { ...words[word - 1], [column.toLowerCase()]: value };
    if (column === 'HEAD') heads[word] = Number(value);
  }
  return { words, heads };
}

/** The names of the features that differ between two FEATS cells. */
export function changedFeatures({ old, value }: Pick<SuggestedCell, 'old' | 'value'>): string[] {
  const [before, after] = [splitList(old), splitList(value)];
  const differing = [...before, ...after].filter((item) => before.includes(item) !== after.includes(item));
  return [...new Set(differing.map((item) => parseAttribute(item).name))];
}
