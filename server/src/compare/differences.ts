/** What differs between two versions of a passage, as plain data that is also put in a linguist's words. */
import { parseDeps } from '../conllu/cell-lists';
import type { Line } from '../conllu/span';
import type { RowAlignment, RowPair } from './align-words';
import {
  describeBoundaries,
  describeCells,
  describeComment,
  describeChangeOfWords,
  type Wording,
} from './describe';
import { cellOfRow, renumberedCell, type Passage, type PassageRow } from './passage';
import {
  byKey,
  commonSubsequence,
  gapsBetween,
  itemsIn,
  pairEqualEnds,
  pairInSteps,
  type IndexRange,
  type RangePair,
} from './sequences';

interface Located extends Wording {
  /** Where it is on each side, or would be, counted from the passage's first line. */
  readonly lines: { readonly old: number; readonly new: number };
}

export interface CellChange {
  readonly column: string;
  /** As written, each with the IDs of its own side. */
  readonly old: string;
  readonly new: string;
}

/** One cell of a row, or its arc: HEAD and DEPREL, with DEPS where that only follows them. */
export interface CellDifference extends Located {
  readonly kind: 'cell';
  /** Indexes among the rows of each passage. */
  readonly rows: RangePair;
  /** The row's ID on the new side. */
  readonly word: string;
  readonly cells: readonly CellChange[];
}

/** Words, multiword tokens or empty nodes that were inserted, deleted, split, merged or replaced. */
export interface WordsDifference extends Located {
  readonly kind: 'words';
  readonly rows: RangePair;
}

export interface CommentDifference extends Located {
  readonly kind: 'comment';
  /** What stands before the `=`, if the comment has one. */
  readonly key?: string;
  /** The whole lines. */
  readonly old?: string;
  readonly new?: string;
}

/** `boundaries` is a split or a join. `unread` is a change in a sentence that is past the reader's limits. */
export interface SentenceDifference extends Located {
  readonly kind: 'added' | 'removed' | 'moved' | 'boundaries' | 'unread';
}

export type Difference = CellDifference | WordsDifference | CommentDifference | SentenceDifference;

export const AT_START = { old: 0, new: 0 };
/** Stands in a cell for the ID of a row that the other side lacks. */
export const MISSING_ID = '\0';
const ARC_COLUMNS = ['HEAD', 'DEPREL'];

/** In the order of the lines. */
export function differencesOf(alignment: RowAlignment): Difference[] {
  const { old, new: current, pairs, replacements } = alignment;
  const isRegrouped = old.sentences.length > 1 || current.sentences.length > 1;
  const boundaries: Difference[] = isRegrouped
    ? [{ kind: 'boundaries', lines: AT_START, ...describeBoundaries(old, current) }]
    : [];
  const columns = columnsOf(old, current);
  const keepsIds =
    !isRegrouped &&
    old.rows.at(0)?.source.columns.names.join() === current.rows.at(0)?.source.columns.names.join() &&
    old.rows.every((row) => row.kind === 'multiword-token' || alignment.counterparts.get(row)?.id === row.id);
  const ofRows = [
    ...replacements.map((rows): WordsDifference => {
      const lines = { old: lineOfRows(old, rows.old), new: lineOfRows(current, rows.new) };
      return { kind: 'words', rows, lines, ...describeChangeOfWords(alignment, rows) };
    }),
    ...pairs.flatMap((pair) =>
      keepsIds && pair[0].source.text === pair[1].source.text
        ? []
        : cellDifferences(alignment, pair, columns),
    ),
  ].sort((a, b) => a.rows.new.from - b.rows.new.from);
  // A split or a join cannot but change these two comments.
  const ofComments = commentDifferences(old, current).filter(
    ({ key }) => !isRegrouped || (key !== 'sent_id' && key !== 'text'),
  );
  return [...boundaries, ...ofComments, ...ofRows];
}

/** The columns that either passage has, but for ID. */
export function columnsOf(...passages: readonly Passage[]): string[] {
  const names = new Set(passages.flatMap(({ rows }) => rows.at(0)?.source.columns.names ?? []));
  return [...names].filter((name) => name !== 'ID');
}

/** A row's cell with the IDs of the other side. */
export function cellForOtherSide(alignment: RowAlignment, row: PassageRow, column: string): string {
  const sentence = alignment.counterparts.get(row)?.sentence;
  return renumberedCell(row, column, (named) => {
    const other = alignment.successorOf(named);
    return other && other.sentence === sentence ? other.id : MISSING_ID;
  });
}

export function keyOfComment({ text }: Pick<Line, 'text'>): string | undefined {
  return /^#([^=]+)=/.exec(text)?.[1].trim();
}

function cellDifferences(
  alignment: RowAlignment,
  pair: RowPair,
  columns: readonly string[],
): CellDifference[] {
  const [old, current] = pair;
  const changed = columns.filter(
    (column) => cellForOtherSide(alignment, old, column) !== cellOfRow(current, column),
  );
  if (changed.length === 0) return [];
  const arc = changed.filter((column) => ARC_COLUMNS.includes(column));
  if (arc.length > 0 && changed.includes('DEPS') && depsFollowArc(alignment, pair)) arc.push('DEPS');
  const groups = changed.flatMap((column) =>
    column === arc[0] ? [arc] : arc.includes(column) ? [] : [[column]],
  );
  return groups.map((group) => ({
    kind: 'cell',
    rows: {
      old: { from: old.index, to: old.index + 1 },
      new: { from: current.index, to: current.index + 1 },
    },
    lines: { old: old.line, new: current.line },
    word: current.id,
    cells: group.map((column) => ({ column, old: cellOfRow(old, column), new: cellOfRow(current, column) })),
    ...describeCells(alignment, pair, group, cellForOtherSide(alignment, old, group[0])),
  }));
}

/** Whether DEPS is the same on both sides but for the enhanced arcs from the word's basic head. */
function depsFollowArc(alignment: RowAlignment, [old, current]: RowPair): boolean {
  const [before, after] = [
    ['DEPS', 'HEAD'].map((column) => cellForOtherSide(alignment, old, column)),
    ['DEPS', 'HEAD'].map((column) => cellOfRow(current, column)),
  ].map(([deps, basic]) => JSON.stringify(parseDeps(deps).filter(({ head }) => head !== basic)));
  return before === after;
}

function commentDifferences({ comments: olds }: Passage, { comments: news }: Passage): CommentDifference[] {
  const pairs = pairInSteps(olds, news, [
    byKey(pairEqualEnds, ({ text }) => text),
    byKey(commonSubsequence, ({ text }) => text),
    byKey(commonSubsequence, (comment) => keyOfComment(comment) ?? ''),
  ]);
  const placeOf = (comments: readonly Line[], index: number): number =>
    index === 0 ? 0 : comments[index - 1].line + 1;
  const differenceOf = (lines: Located['lines'], old?: Line, current?: Line): CommentDifference => {
    const key = keyOfComment(current ?? old ?? { text: '' });
    const texts = { old: old?.text, new: current?.text };
    return { kind: 'comment', key, ...texts, lines, ...describeComment(key, texts.old, texts.new) };
  };
  return [
    ...gapsBetween(pairs, olds.length, news.length).flatMap((gap) => [
      ...itemsIn(olds, gap.old).map((old) =>
        differenceOf({ old: old.line, new: placeOf(news, gap.new.from) }, old),
      ),
      ...itemsIn(news, gap.new).map((added) =>
        differenceOf({ old: placeOf(olds, gap.old.to), new: added.line }, undefined, added),
      ),
    ]),
    ...pairs
      .filter(([a, b]) => olds[a].text !== news[b].text)
      .map(([a, b]) => differenceOf({ old: olds[a].line, new: news[b].line }, olds[a], news[b])),
  ].sort((a, b) => a.lines.new - b.lines.new);
}

function lineOfRows({ rows }: Passage, { from }: IndexRange): number {
  return (rows.at(from) ?? rows.at(-1))?.line ?? 0;
}
