/**
 * Which rows of a passage are which in its other version. IDs play no part, so renumbering is no change:
 *
 *     I   don't       know   it
 *     I   do   n't    know   that
 *
 * pairs "I", "know", and "it" with "that". "don't" and "do n't" are left as a replacement.
 */
import { charactersOf, isWord, type Passage, type PassageRow } from './passage';
import {
  byKey,
  commonSubsequence,
  gapsBetween,
  itemsIn,
  latestCommonSubsequence,
  pairEqualEnds,
  pairInSteps,
  type IndexRange,
  type IndexPair,
  type Pairing,
  type RangePair,
} from './sequences';

export type RowPair = readonly [old: PassageRow, new: PassageRow];

export interface RowAlignment {
  readonly old: Passage;
  readonly new: Passage;
  /** In order: words, multiword tokens and empty nodes. */
  readonly pairs: readonly RowPair[];
  /** The runs of rows between the pairs. */
  readonly replacements: readonly RangePair[];
  /** A row's pair, from either side. */
  readonly counterparts: ReadonlyMap<PassageRow, PassageRow>;
  /** As `counterparts`, but a replaced word has the topmost of the words that stand in its place. */
  readonly successorOf: (row: PassageRow) => PassageRow | undefined;
}

/**
 * Where both passages spell the same text, two words are a pair if they cover the same characters, or if they have
 * the same form within multiword tokens that overlap. That is the rule of the CoNLL 2018 shared task.
 */
export function alignWords(old: Passage, current: Passage): RowPair[] {
  const [olds, news] = [old, current].map(({ rows }) => rows.filter(isWord));
  if (olds.length === news.length && olds.every(({ form }, index) => form === news[index].form))
    return olds.map((word, index) => [word, news[index]]);
  const [oldTokens, newTokens] = [old, current].map(tokensIn);
  return oldTokens.map(spelling).join('') === newTokens.map(spelling).join('')
    ? pairByCharacters(spansOf(oldTokens), spansOf(newTokens))
    : paired(olds, news, pairEditedWords);
}

export function alignRows(old: Passage, current: Passage): RowAlignment {
  const counterparts = new Map<PassageRow, PassageRow>();
  const pair = ([a, b]: RowPair): unknown => counterparts.set(a, b).set(b, a);
  const indexPairs = (): IndexPair[] =>
    pairsIn(old, counterparts).map(([a, b]): IndexPair => [a.index, b.index]);
  const gaps = (): RangePair[] => gapsBetween(indexPairs(), old.rows.length, current.rows.length);

  alignWords(old, current).forEach(pair);
  for (const gap of gaps()) {
    const [olds, news] = [itemsIn(old.rows, gap.old), itemsIn(current.rows, gap.new)];
    paired(olds, news, (a, b) => pairOtherRows(a, b, counterparts)).forEach(pair);
  }
  // A multiword token that comes or goes with some of its words does so with all, as one replacement.
  for (const token of [...old.rows, ...current.rows]) {
    if (counterparts.has(token) || token.covers.every((word) => counterparts.has(word))) continue;
    for (const word of token.covers) {
      counterparts.delete(counterparts.get(word) ?? word);
      counterparts.delete(word);
    }
  }

  const replacements = gaps();
  const successors = new Map<PassageRow, PassageRow | undefined>();
  for (const replacement of replacements) {
    const sides = [itemsIn(old.rows, replacement.old), itemsIn(current.rows, replacement.new)];
    sides.forEach((rows, side) => {
      const top = topmostOf(sides[1 - side]);
      for (const word of rows.filter(isWord)) successors.set(word, top);
    });
  }
  const successorOf = (row: PassageRow): PassageRow | undefined =>
    counterparts.get(row) ?? successors.get(row);
  return { old, new: current, pairs: pairsIn(old, counterparts), replacements, counterparts, successorOf };
}

/** A word with the characters of the text that its token covers. */
interface WordSpan extends IndexRange {
  readonly word: PassageRow;
}

function spansOf(tokens: readonly PassageRow[]): WordSpan[] {
  let to = 0;
  return tokens.flatMap((token) => {
    const from = to;
    to += spelling(token).length;
    return (isWord(token) ? [token] : token.covers).map((word) => ({ word, from, to }));
  });
}

function pairByCharacters(olds: readonly WordSpan[], news: readonly WordSpan[]): RowPair[] {
  const pairs: RowPair[] = [];
  let [i, j] = [0, 0];
  const isOldNext = (): boolean => i < olds.length && (j === news.length || olds[i].from <= news[j].from);
  const takeNext = (): WordSpan => (isOldNext() ? olds[i++] : news[j++]);
  while (i < olds.length && j < news.length) {
    const [old, current] = [olds[i], news[j]];
    const token = [old, current].find(({ word }) => word.token);
    if (!token) {
      if (old.from === current.from && old.to === current.to) pairs.push([olds[i++].word, news[j++].word]);
      else takeNext();
      continue;
    }
    // The stretch is this multiword token, with all others that reach into it.
    if ([old, current].some(({ word, from }) => !word.token && from < token.from)) takeNext();
    const [oldFrom, newFrom] = [i, j];
    let end = token.to;
    const isWithin = (span?: WordSpan): boolean =>
      !!span && (span.word.token ? span.from < end : span.to <= end);
    do {
      const { word, to } = takeNext();
      if (word.token) end = Math.max(end, to);
    } while (isWithin(olds.at(i)) || isWithin(news.at(j)));
    const [a, b] = [olds.slice(oldFrom, i), news.slice(newFrom, j)].map((spans) =>
      spans.map(({ word }) => word),
    );
    pairs.push(...paired(a, b, byKey(latestCommonSubsequence, folded)));
  }
  return pairs;
}

/** Of two words with one form, the one that is annotated alike is taken. Words in one another's place are respelled. */
const pairEditedWords: Pairing<PassageRow> = (olds, news) =>
  pairInSteps(olds, news, [
    byKey(pairEqualEnds, ({ form, lemma, upos, feats, deprel }) =>
      [form, lemma, upos, feats, deprel].join('\t'),
    ),
    byKey(commonSubsequence, spelling),
    pairFolded,
    (a, b) => (a.map(spelling).join('') === b.map(spelling).join('') ? [] : pairByPlace(a, b)),
  ]);

const pairFolded: Pairing<PassageRow> = byKey(commonSubsequence, folded);

function pairByPlace(olds: readonly PassageRow[], news: readonly PassageRow[]): IndexPair[] {
  return olds.length === news.length ? olds.map((_, index) => [index, index]) : [];
}

/** Pairs what stands between two pairs of words: empty nodes, multiword tokens, and the words within those. */
function pairOtherRows(
  olds: readonly PassageRow[],
  news: readonly PassageRow[],
  counterparts: ReadonlyMap<PassageRow, PassageRow>,
): IndexPair[] {
  const isOld = new Set(olds);
  const keyOf = (row: PassageRow): string => {
    if (isWord(row)) return `${String(isOld.has(row))} ${row.index}`;
    if (row.kind === 'empty-node') return `empty ${row.form}`;
    const kept = row.covers.flatMap((word) => {
      const other = counterparts.get(word);
      return other ? (isOld.has(row) ? word : other).index : [];
    });
    return `token ${kept.length > 0 ? kept.join() : spelling(row)}`;
  };
  const isRespelled = (a: PassageRow, b: PassageRow): boolean =>
    a.kind === b.kind && (a.kind === 'empty-node' || (a.token !== undefined && b.token !== undefined));
  return pairInSteps(olds, news, [
    byKey(commonSubsequence, keyOf),
    (a, b) =>
      a.length === b.length && a.every((row, at) => isRespelled(row, b[at])) ? pairByPlace(a, b) : [],
  ]);
}

function paired(
  olds: readonly PassageRow[],
  news: readonly PassageRow[],
  pairing: Pairing<PassageRow>,
): RowPair[] {
  return pairing(olds, news).map(([a, b]) => [olds[a], news[b]]);
}

function pairsIn({ rows }: Passage, counterparts: ReadonlyMap<PassageRow, PassageRow>): RowPair[] {
  return rows.flatMap((row): RowPair[] => {
    const other = counterparts.get(row);
    return other ? [[row, other]] : [];
  });
}

function topmostOf(rows: readonly PassageRow[]): PassageRow | undefined {
  const within = new Set<PassageRow | string>(rows);
  const tops = rows.filter((row) => isWord(row) && !within.has(row.head));
  const heads = new Set(rows.map(({ head }) => head));
  return tops.find((row) => heads.has(row)) ?? tops.find(({ upos }) => upos !== 'PUNCT') ?? tops.at(0);
}

function tokensIn({ rows }: Passage): PassageRow[] {
  return rows.filter((row) => row.kind !== 'empty-node' && !row.token);
}

function folded(row: PassageRow): string {
  return spelling(row).toLowerCase();
}

function spelling({ form }: PassageRow): string {
  return charactersOf(form);
}
