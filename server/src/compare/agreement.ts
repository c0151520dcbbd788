/**
 * How far annotators agree. Every two of them are compared on the words that both have, and the counts are pooled. So
 * kappa is Cohen's (1960) for two annotators, and for more its generalisation by Conger (1980).
 */
import { joinList, splitList } from '../conllu/cell-lists';
import { sentencesWithWords } from '../conllu/file';
import { isFilled } from '../conllu/row';
import { metadata } from '../conllu/sentence';
import { addCount, commonestFirst } from '../learning/counts';
import { alignAnnotations, alignWordsOf, haveSameHead, type Annotation } from './align-annotations';
import { isWord, type PassageRow } from './passage';

export interface Annotator extends Annotation {
  readonly name: string;
}

export interface Disagreement {
  /** In the order of the alphabet. For FEATS, what one has and the other lacks. */
  readonly values: readonly string[];
  readonly count: number;
}

/** A figure is null if there is nothing to compare, and so is kappa if all use one value. */
export interface ColumnAgreement {
  readonly agreement: number | null;
  readonly kappa: number | null;
  /** The commonest first. */
  readonly disagreements: readonly Disagreement[];
}

export interface AttachmentAgreement {
  readonly uas: number | null;
  readonly las: number | null;
}

export interface PairAgreement extends AttachmentAgreement {
  readonly annotators: readonly string[];
  readonly sentences: number;
  readonly words: number;
  /** The words of shared sentences that only one of the two has, since they tokenise differently. */
  readonly unalignedWords: number;
  /** The shared words to which at least one has given no head. */
  readonly unfinishedWords: number;
}

export interface Agreement extends AttachmentAgreement {
  /** How many words at least two annotators have. */
  readonly words: number;
  readonly columns: Readonly<Record<AgreementColumn, ColumnAgreement>>;
  readonly pairs: readonly PairAgreement[];
}

/** Nothing while the annotator has not come to the cell. In a tagged word, `_` is a lemma or FEATS like any other. */
const VALUE_IN_COLUMN = {
  UPOS: ({ upos }) => (isFilled(upos) ? upos : undefined),
  LEMMA: ({ lemma, upos }) => (isFilled(lemma) || isFilled(upos) ? lemma.normalize() : undefined),
  FEATS: ({ feats, upos }) =>
    isFilled(feats) || isFilled(upos) ? joinList(splitList(feats).sort()) : undefined,
  DEPREL: ({ deprel }) => (isFilled(deprel) ? deprel : undefined),
} satisfies Record<string, (word: PassageRow) => string | undefined>;

export type AgreementColumn = keyof typeof VALUE_IN_COLUMN;

const COLUMNS = Object.keys(VALUE_IN_COLUMN) as AgreementColumn[];
const MOST_DISAGREEMENTS = 10;

/**
 * Arborator exports a sentence once for each `user_id`, and then those are the annotators, across all such files. Any
 * other file is one annotator, even if several people shared out its sentences.
 */
export function annotatorsIn(files: readonly Annotator[]): Annotator[] {
  const users = new Map<string, Annotator & { blocks: string[] }>();
  const exports = files.filter(hasSeveralUsersOfOneSentence);
  for (const file of exports) {
    for (const { sentence } of sentencesWithWords(file)) {
      const name = metadata(sentence, 'user_id')?.normalize() ?? file.name;
      const user = users.get(name) ?? { name, dialect: file.dialect, blocks: [] };
      users.set(name, user);
      user.blocks.push(sentence.text);
    }
  }
  return [...files.filter((file) => !exports.includes(file)), ...users.values()];
}

function hasSeveralUsersOfOneSentence(file: Annotation): boolean {
  if (!file.blocks.some((block) => block.includes('user_id'))) return false;
  const users = new Map<string | undefined, string | undefined>();
  for (const { sentence } of sentencesWithWords(file)) {
    const [sentId, user] = ['sent_id', 'user_id'].map((key) => metadata(sentence, key)?.normalize());
    if (sentId !== undefined && users.has(sentId) && users.get(sentId) !== user) return true;
    users.set(sentId, user);
  }
  return false;
}

export function measureAgreement(annotators: readonly Annotator[]): Agreement {
  const columns = COLUMNS.map((column) => new ColumnTally(column));
  const pairs: PairAgreement[] = [];
  const allArcs = new ArcTally();
  /** For each annotator, the lines of the words that are counted already. */
  const countedLines = annotators.map(() => new Set<number>());
  let distinctWords = 0;
  annotators.forEach((first, a) => {
    for (let b = a + 1; b < annotators.length; b++) {
      const arcs = new ArcTally();
      let [sentences, words, unalignedWords] = [0, 0, 0];
      for (const shared of alignAnnotations(first, annotators[b])) {
        if (shared.old.length === 0 || shared.new.length === 0) continue;
        const aligned = alignWordsOf(shared);
        sentences += shared.old.length;
        words += aligned.pairs.length;
        unalignedWords +=
          [...aligned.old.rows, ...aligned.new.rows].filter(isWord).length - 2 * aligned.pairs.length;
        for (const pair of aligned.pairs) {
          const [old, current] = pair;
          const line = shared.old[0].firstLine + old.line;
          if (!countedLines[a].has(line)) distinctWords++;
          countedLines[a].add(line);
          countedLines[b].add(shared.new[0].firstLine + current.line);
          for (const column of columns) column.add(old, current);
          if (!isFilled(old.source.head) || !isFilled(current.source.head)) continue;
          for (const tally of [arcs, allArcs])
            tally.add(haveSameHead(aligned, pair), old.deprel === current.deprel);
        }
      }
      for (const column of columns) column.endPair();
      const counts = { sentences, words, unalignedWords, unfinishedWords: words - arcs.words };
      if (words > 0)
        pairs.push({ annotators: [first.name, annotators[b].name], ...counts, ...arcs.result() });
    }
  });
  const byColumn = Object.fromEntries(columns.map((tally) => [tally.column, tally.result()]));
  return { words: distinctWords, columns: byColumn as Agreement['columns'], ...allArcs.result(), pairs };
}

class ArcTally {
  words = 0;
  #sameHeads = 0;
  #sameArcs = 0;

  add(isSameHead: boolean, isSameRelation: boolean): void {
    this.words++;
    if (isSameHead) this.#sameHeads++;
    if (isSameHead && isSameRelation) this.#sameArcs++;
  }

  result(): AttachmentAgreement {
    return { uas: ratio(100 * this.#sameHeads, this.words), las: ratio(100 * this.#sameArcs, this.words) };
  }
}

class ColumnTally {
  #words = 0;
  #same = 0;
  #sameByChance = 0;
  readonly #disagreements = new Map<string, number>();
  /** How often each annotator of the present pair uses each value. */
  readonly #uses = [new Map<string, number>(), new Map<string, number>()];
  #wordsOfPair = 0;

  constructor(readonly column: AgreementColumn) {}

  add(...words: [PassageRow, PassageRow]): void {
    const [a, b] = words.map(VALUE_IN_COLUMN[this.column]);
    if (a === undefined || b === undefined) return;
    this.#wordsOfPair++;
    addCount(this.#uses[0], a);
    addCount(this.#uses[1], b);
    if (a === b) this.#same++;
    else
      addCount(
        this.#disagreements,
        (this.column === 'FEATS' ? withoutSharedFeatures(a, b) : [a, b]).sort().join('\t'),
      );
  }

  endPair(): void {
    const [first, second] = this.#uses;
    for (const [value, count] of first)
      this.#sameByChance += (count * (second.get(value) ?? 0)) / this.#wordsOfPair;
    this.#words += this.#wordsOfPair;
    this.#wordsOfPair = 0;
    for (const uses of this.#uses) uses.clear();
  }

  result(): ColumnAgreement {
    return {
      agreement: ratio(this.#same, this.#words),
      kappa: ratio(this.#same - this.#sameByChance, this.#words - this.#sameByChance),
      disagreements: commonestFirst(this.#disagreements)
        .slice(0, MOST_DISAGREEMENTS)
        .map(([values, count]) => ({ values: values.split('\t'), count })),
    };
  }
}

function withoutSharedFeatures(...cells: [string, string]): string[] {
  const lists = cells.map(splitList);
  return lists.map((items, side) => joinList(items.filter((item) => !lists[1 - side].includes(item))));
}

function ratio(count: number, total: number): number | null {
  return total === 0 ? null : count / total;
}
