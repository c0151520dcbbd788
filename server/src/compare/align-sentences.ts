/**
 * Which sentences of one file are which of another. The surest signs come first: the same sent_id with the same text,
 * the same text, the same text cut at other places, and then likeness. Only a bounded number of neighbours is ever
 * tried for a sentence, so the time grows in line with the files.
 */
import type { Dialect } from '../conllu/file';
import { readSentence } from '../conllu/sentence';
import { charactersOfSentence, alignmentNameOf } from './passage';
import {
  byKey,
  commonSubsequence,
  gapsBetween,
  itemsIn,
  longestInOrder,
  pairEqualEnds,
  pairEqualKeys,
  pairInSteps,
  pairUniqueKeys,
  runsOfSameText,
  sizeOf,
  type IndexPair,
  type Pairing,
  type RangePair,
} from './sequences';

export interface ComparedFile {
  readonly blocks: readonly string[];
  readonly dialect: Pick<Dialect, 'columns'>;
}

/** Ranges of blocks: one and one as a rule, none for an added or a removed sentence, several for a split or a join. */
export interface SentenceMatch extends RangePair {
  /** It stands in another place among the sentences that both files have. */
  readonly isMoved: boolean;
}

export interface SentenceAlignment {
  /** Every block of both files once, in the new file's order. A removed sentence stands where it stood. */
  readonly matches: readonly SentenceMatch[];
  /** False if both files have sentences, and hardly any are shared. */
  readonly areRelated: boolean;
}

/** What is kept of a sentence while files are aligned. */
interface Digest {
  readonly index: number;
  readonly block: string;
  readonly name: string;
  readonly characters: string;
}

/** How many sentences on either side of the expected place are tried. */
const NEIGHBOURS = 12;
/** The likeness that makes two sentences one, if they have one sent_id or one place, and if they have neither. */
const LIKENESS_IN_PLACE = 0.4;
const LIKENESS_ELSEWHERE = 0.7;
/** Unrelated treebanks share a few short sentences, such as "Thanks". */
const LEAST_SHARED_TEXT = 0.1;

export function alignSentences(oldFile: ComparedFile, newFile: ComparedFile): SentenceAlignment {
  const [olds, news] = digestsOf(oldFile, newFile);
  const found = new Matches(olds, news);
  const sameText = (digest: Digest): string => digest.characters;
  const sameName = (digest: Digest): string => digest.name;
  const textInOrder: Pairing<Digest> = (a, b) =>
    pairInSteps(a, b, [
      (c, d) => longestInOrder(byKey(pairUniqueKeys, sameText)(c, d)),
      byKey(pairEqualEnds, ({ block }) => block),
      byKey(commonSubsequence, sameText),
    ]);

  found.pairAnywhere(byKey(pairUniqueKeys, ({ name, characters }) => name && `${name}\t${characters}`));
  found.pairAnywhere(
    byKey(pairUniqueKeys, ({ name, characters }) => name && `${name.split('\t')[0]}\t${characters}`),
  );
  // What is left of a file that only has other sentence boundaries spells the same text from end to end.
  found.matchInGaps((a, b) => (spell(a) === spell(b) ? regroupings(a, b) : []));
  found.pairInGaps(textInOrder);
  found.matchInGaps(regroupings);
  found.pairAnywhere(byKey(pairEqualKeys, sameText));
  found.pairAnywhere((a, b) =>
    byKey(pairUniqueKeys, sameName)(a, b).filter(([i, j]) => likeness(a[i], b[j]) >= LIKENESS_IN_PLACE),
  );
  found.pairInGaps((a, b) => pairAlike(a, b, LIKENESS_IN_PLACE));
  found.pairAnywhere((a, b) => pairAlike(a, b, LIKENESS_ELSEWHERE));
  const shared = found.all.reduce((sum, match) => sum + lengthOf(itemsIn(olds, match.old)), 0);
  // Any two files may number their sentences from 1, so a sent_id alone says little about the files.
  found.pairAnywhere(byKey(pairUniqueKeys, sameName));
  const isOneSentence = olds.length === 1 && news.length === 1 && found.all.length === 1;
  return {
    matches: inNewOrder(found.all, olds.length, news.length),
    areRelated: isOneSentence || shared >= LEAST_SHARED_TEXT * Math.min(lengthOf(olds), lengthOf(news)),
  };
}

/** Most blocks are in both files, and are read once. */
function digestsOf(...files: readonly ComparedFile[]): Digest[][] {
  const known = new Map<string, Digest>();
  return files.map(({ blocks, dialect }) =>
    blocks.map((block, index) => {
      const same = known.get(block);
      if (same) return { ...same, index };
      const sentence = readSentence(block, dialect.columns);
      const characters = charactersOfSentence(sentence) || `\n${block.replace(/\s/g, '')}`;
      const digest = { index, block, name: alignmentNameOf(sentence), characters };
      known.set(block, digest);
      return digest;
    }),
  );
}

/** The matches so far. Each method is given only the sentences that have none yet. */
class Matches {
  readonly all: RangePair[] = [];
  readonly #taken = new Set<Digest>();

  constructor(
    private readonly olds: readonly Digest[],
    private readonly news: readonly Digest[],
  ) {}

  pairAnywhere(pairing: Pairing<Digest>): void {
    this.#match(this.olds, this.news, (a, b) => pairing(a, b).map(rangesOf));
  }

  pairInGaps(pairing: Pairing<Digest>): void {
    this.matchInGaps((a, b) => pairing(a, b).map(rangesOf));
  }

  /** A gap lies between two matches that have kept their order. */
  matchInGaps(matching: (olds: Digest[], news: Digest[]) => RangePair[]): void {
    for (const gap of gapsBetween(startsInOrder(this.all), this.olds.length, this.news.length))
      this.#match(itemsIn(this.olds, gap.old), itemsIn(this.news, gap.new), matching);
  }

  #match(
    olds: readonly Digest[],
    news: readonly Digest[],
    matching: (olds: Digest[], news: Digest[]) => RangePair[],
  ): void {
    const [freeOlds, freeNews] = [olds, news].map((list) => list.filter((each) => !this.#taken.has(each)));
    if (freeOlds.length === 0 || freeNews.length === 0) return;
    for (const match of matching(freeOlds, freeNews)) {
      const runs = [itemsIn(freeOlds, match.old), itemsIn(freeNews, match.new)];
      const ranges = runs.map((run) => ({ from: run[0].index, to: run[run.length - 1].index + 1 }));
      // Sentences with a matched one between them are no passage.
      if (ranges.some((range, side) => sizeOf(range) !== runs[side].length)) continue;
      for (const digest of runs.flat()) this.#taken.add(digest);
      this.all.push({ old: ranges[0], new: ranges[1] });
    }
  }
}

/** The runs of sentences that spell the same text: splits, joins and boundaries that have moved. */
function regroupings(olds: readonly Digest[], news: readonly Digest[]): RangePair[] {
  const [oldTexts, newTexts] = [olds, news].map((list) => list.map(({ characters }) => characters));
  const runs: RangePair[] = [];
  let expected = 0;
  for (let index = 0; index < olds.length; index++) {
    const free = runs.at(-1)?.new.to ?? 0;
    const last = Math.min(expected + NEIGHBOURS, news.length - 1);
    for (let start = Math.max(free, expected - NEIGHBOURS); start <= last; start++) {
      const run = runsOfSameText(oldTexts, newTexts, [index, start]).next();
      if (run.done) continue;
      runs.push(run.value);
      [index, expected] = [run.value.old.to - 1, run.value.new.to - 1];
      break;
    }
    expected++;
  }
  return runs;
}

/** The most alike pair first, and so on down to the `least` likeness. */
function pairAlike(olds: readonly Digest[], news: readonly Digest[], least: number): IndexPair[] {
  const candidates: { pair: IndexPair; score: number }[] = [];
  olds.forEach((old, index) => {
    const trigrams = trigramsOf(old);
    const expected = Math.floor((index * news.length) / olds.length);
    const last = Math.min(expected + NEIGHBOURS, news.length - 1);
    for (let other = Math.max(0, expected - NEIGHBOURS); other <= last; other++) {
      const score = sharedShare(trigrams, trigramsOf(news[other]));
      if (score >= least) candidates.push({ pair: [index, other], score });
    }
  });
  const taken = new Set<Digest>();
  return candidates
    .sort((a, b) => b.score - a.score)
    .map(({ pair }) => pair)
    .filter(([a, b]) => !taken.has(olds[a]) && !taken.has(news[b]) && taken.add(olds[a]).add(news[b]));
}

/** From 0 to 1: Dice's coefficient over runs of three characters, which no tokenisation changes. */
function likeness(a: Digest, b: Digest): number {
  return sharedShare(trigramsOf(a), trigramsOf(b));
}

const knownTrigrams = new WeakMap<Digest, Int32Array>();

/** As sorted numbers. The spaces around the text give even one character a trigram. */
function trigramsOf(digest: Digest): Int32Array {
  let trigrams = knownTrigrams.get(digest);
  if (trigrams) return trigrams;
  const text = ` ${digest.characters} `;
  trigrams = new Int32Array(text.length - 2)
    .map((_, at) => (text.charCodeAt(at) << 20) ^ (text.charCodeAt(at + 1) << 10) ^ text.charCodeAt(at + 2))
    .sort();
  knownTrigrams.set(digest, trigrams);
  return trigrams;
}

function sharedShare(a: Int32Array, b: Int32Array): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const order = a[i] - b[j];
    if (order === 0) shared++;
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  return (2 * shared) / (a.length + b.length);
}

/** Adds a match for each sentence that has none. Its empty range stands where the sentence would. */
function inNewOrder(found: readonly RangePair[], oldCount: number, newCount: number): SentenceMatch[] {
  const inPlace = new Set(startsInOrder(found).map(([old]) => old));
  const byOld = new Map(found.map((match) => [match.old.from, match]));
  const byNew = new Map(found.map((match) => [match.new.from, match]));
  const matches: SentenceMatch[] = [];
  let [oldAt, newAt] = [0, 0];
  const passRemoved = (): void => {
    while (oldAt < oldCount && !inPlace.has(oldAt)) {
      const moved = byOld.get(oldAt);
      const old = moved?.old ?? { from: oldAt, to: oldAt + 1 };
      if (!moved) matches.push({ old, new: { from: newAt, to: newAt }, isMoved: false });
      oldAt = old.to;
    }
  };
  passRemoved();
  while (newAt < newCount) {
    const match = byNew.get(newAt) ?? {
      old: { from: oldAt, to: oldAt },
      new: { from: newAt, to: newAt + 1 },
    };
    const isMoved = sizeOf(match.old) > 0 && !inPlace.has(match.old.from);
    matches.push({ ...match, isMoved });
    if (!isMoved) oldAt = match.old.to;
    newAt = match.new.to;
    passRemoved();
  }
  return matches;
}

function startsInOrder(matches: readonly RangePair[]): IndexPair[] {
  return longestInOrder(matches.map((match) => [match.old.from, match.new.from]));
}

function rangesOf([a, b]: IndexPair): RangePair {
  return { old: { from: a, to: a + 1 }, new: { from: b, to: b + 1 } };
}

function spell(digests: readonly Digest[]): string {
  return digests.map(({ characters }) => characters).join('');
}

function lengthOf(digests: readonly Digest[]): number {
  return digests.reduce((sum, { characters }) => sum + characters.length - Number(characters === '\n'), 0);
}
