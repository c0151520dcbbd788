/**
 * Keeps a valid tree valid through an edit of its words. Merging `said` with `go` may leave one verb with two
 * subjects, and then the one that moved becomes a `dep`. The rules stay in the checks: this tries other arcs for the
 * words that an error names, and keeps those that lessen the errors. The draft's notes get each such change, and each
 * error that is left.
 */
import { baseRelation } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import { readSentence, type Sentence } from '../conllu/sentence';
import type { Span } from '../conllu/span';
import { treeOf } from '../tree/graph';
import { nameOf } from '../wording/forms';
import { listOf } from '../wording/lists';
import { attach, contentWordAt, placeholderRelation } from './arcs';
import { dominates, idOf, ROOT_ID, wordsOf, type Draft, type DraftRow, type Reference } from './draft';
import { lineOf } from './write';

export interface SentenceError {
  readonly code: string;
  readonly message: string;
  readonly span: Span;
  readonly related?: readonly { readonly span: Span }[];
}

export interface RepairContext {
  readonly scheme: Scheme;
  /** The errors of a sentence that has no comments. Without it, nothing is repaired. */
  readonly findErrors?: (sentence: Sentence) => readonly SentenceError[];
}

interface RowError {
  readonly message: string;
  readonly row: DraftRow;
  /** The row's dependents and siblings that share the blame. */
  readonly others: readonly DraftRow[];
}

type ArcChange = readonly [word: DraftRow, head: Reference, deprel: string];

/** Each trial checks the whole sentence, so this bounds an edit's time to about half a second. */
const MAX_ROWS_CHECKED = 50_000;

/**
 * Repairs a draft whose rows have their new IDs. `sources` are the sentences that they came from, and kinds of error
 * that those had are left alone. Gives the row of the first error that is left.
 */
export function repairTree(
  { rows, notes }: Draft,
  sources: readonly Sentence[],
  { scheme, findErrors }: RepairContext,
): DraftRow | undefined {
  if (!findErrors || !sources.every((source) => treeOf(source, scheme))) return undefined;
  const { columns } = sources[0].rows[0];
  const errorsOfLines = (lines: readonly string[]): readonly SentenceError[] =>
    findErrors(readSentence(`${lines.join('\n')}\n\n`, columns));
  const oldErrors = sources.flatMap((source) => errorsOfLines(source.rows.map(({ text }) => text)));
  const newErrors = (): RowError[] =>
    errorsOfLines(rows.map((row) => lineOf(row, columns)))
      .filter(({ code }) => !oldErrors.some((old) => old.code === code))
      .map((error) => placeError(error, rows));

  let errors = newErrors();
  let trials = MAX_ROWS_CHECKED / rows.length;
  const formerRelations = new Map<DraftRow, string>();
  const tryArc = ([word, head, deprel]: ArcChange): boolean => {
    if (word.head === ROOT_ID || word.kind !== 'word' || trials-- <= 0) return false;
    const before = { ...word };
    attach(word, head, deprel);
    const left = newErrors();
    if (weightOf(left) >= weightOf(errors)) {
      Object.assign(word, before);
      return false;
    }
    errors = left;
    if (word.source && !formerRelations.has(word)) formerRelations.set(word, before.deprel);
    return true;
  };
  const tryNewWords = (): boolean => errors.length > 0 && arcsForNewWords(rows, scheme).some(tryArc);
  while (tryNewWords() || errors.some((error) => arcsToTry(error, rows, scheme).some(tryArc)));

  const changes = Array.from(formerRelations, ([word, former]) => {
    const head = typeof word.head === 'string' ? word.head : nameOf(word.head);
    return `${nameOf(word)} is now ${word.deprel}${word.deprel === former ? '' : `, not ${former},`} of ${head}`;
  });
  if (changes.length > 0) notes.push(`To keep the tree valid, ${listOf(changes, 'and')}.`);
  notes.push(...errors.map(({ message }) => `Left to do: ${message}`));
  return errors.at(0)?.row;
}

function placeError({ message, span, related = [] }: SentenceError, rows: readonly DraftRow[]): RowError {
  const row = rows.at(span.line) ?? rows[0];
  const others = related.flatMap((place) => rows.at(place.span.line) ?? []);
  const isNear = (other: DraftRow): boolean =>
    other !== row && (other.head === row || other.head === row.head);
  return {
    message,
    row,
    others: row.deprel === 'punct' ? others.filter(({ head }) => head === row) : others.filter(isNear),
  };
}

/** An error that names three subjects is lessened by taking one away, though it is still there. */
function weightOf(errors: readonly RowError[]): number {
  return errors.reduce((sum, { others }) => sum + 1 + others.length, 0);
}

/** A new word's arc is a guess, so it gives way before any of the annotator's: the word hangs on one beside it. */
function arcsForNewWords(rows: readonly DraftRow[], scheme: Scheme): ArcChange[] {
  return wordsOf(rows).flatMap((word, index, words) =>
    (word.source ? [] : words.slice(Math.max(index - 1, 0), index + 2))
      .filter((head) => !dominates(rows, word, head))
      .map((head): ArcChange => [word, head, placeholderRelation(word, scheme)]),
  );
}

/** The changes that might mend an error, those that lose the least first. */
function arcsToTry({ row, others }: RowError, rows: readonly DraftRow[], scheme: Scheme): ArcChange[] {
  const contentHeadOf = ({ head }: DraftRow): Reference =>
    typeof head === 'string' ? head : contentWordAt(head, scheme);
  const suspects = [...others, row].sort((a, b) => seniorityOf(a) - seniorityOf(b));
  return [
    ...others
      .filter(({ head }) => head === row)
      .map((word): ArcChange => [word, contentHeadOf(word), word.deprel]),
    ...(row.deprel === 'punct'
      ? headsForMark(rows, row, scheme).map((head): ArcChange => [row, head, row.deprel])
      : []),
    ...(baseRelation(row.deprel) === 'obl'
      ? [[row, row.head, row.deprel.replace('obl', 'nmod')] as const]
      : []),
    ...suspects.map((word): ArcChange => [word, contentHeadOf(word), placeholderRelation(word, scheme)]),
  ];
}

/** A new word gives way before one that the edit moved, and that before one that the edit left alone. */
function seniorityOf({ source, head }: DraftRow): number {
  if (!source) return 0;
  return source.head === (typeof head === 'string' ? idOf(head) : head.source?.id) ? 2 : 1;
}

/** The words above a punctuation mark's two neighbours: the highest first, and function words last. */
function headsForMark(rows: readonly DraftRow[], mark: DraftRow, scheme: Scheme): DraftRow[] {
  const words = wordsOf(rows).filter((word) => word === mark || word.deprel !== 'punct');
  const index = words.indexOf(mark);
  const heads = words.slice(Math.max(index - 1, 0), index + 2).flatMap((neighbour) => {
    const above = new Set(neighbour === mark || dominates(rows, mark, neighbour) ? [] : [neighbour]);
    for (const { head } of above) if (typeof head !== 'string') above.add(head);
    return [...above].reverse();
  });
  return [...new Set([...heads.filter((head) => contentWordAt(head, scheme) === head), ...heads])];
}
