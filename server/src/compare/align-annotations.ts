/**
 * Two annotations of one text, side by side, for scores, votes and agreement. Their order is trusted before their
 * sent_ids, which a parser numbers as it likes.
 */
import { sentencesWithWords, type ConlluFile, type PlacedSentence } from '../conllu/file';
import { readSentence, type Sentence } from '../conllu/sentence';
import { ROOT_ID } from '../edits/draft';
import type { HeadAndRelation } from '../tree/arc';
import { NO_HEAD, ROOT } from '../tree/tree';
import { alignSentences } from './align-sentences';
import { alignWords, type RowPair } from './align-words';
import { charactersOfSentence, isWord, passageOf, type Passage, type PassageRow } from './passage';
import { itemsIn, runsOfSameText, sizeOf, type IndexRange, type RangePair } from './sequences';

export type Annotation = Pick<ConlluFile, 'blocks' | 'dialect'>;

/** One and one as a rule, none where a file lacks the sentence, and several where they are divided differently. */
export interface AlignedSentences {
  readonly old: readonly PlacedSentence[];
  readonly new: readonly PlacedSentence[];
}

export interface AlignedWords {
  readonly old: Passage;
  readonly new: Passage;
  readonly pairs: readonly RowPair[];
  /** A word's pair, from either side. */
  readonly counterparts: ReadonlyMap<PassageRow, PassageRow>;
}

/** What is kept of a sentence that has to wait for its counterpart. */
interface Waiting {
  readonly block: string;
  readonly firstLine: number;
  readonly characters: string;
}

/** Every sentence with words once, in the old file's order. Files that have the same words are read only once. */
export function* alignAnnotations(old: Annotation, current: Annotation): Generator<AlignedSentences> {
  const files = [old, current];
  const readers = files.map(sentencesWithWords);
  const readNext = (): (PlacedSentence | undefined)[] => readers.map((reader) => reader.next().value);
  let [a, b] = readNext();
  for (; a && b && firstDifferentWord(a.sentence, b.sentence) === undefined; [a, b] = readNext())
    yield { old: [a], new: [b] };

  const rests = [a, b].map((first, side) =>
    first ? [waitingOf(first), ...Array.from(readers[side], waitingOf)] : [],
  );
  const readAgain = (side: number, range: IndexRange): PlacedSentence[] =>
    itemsIn(rests[side], range).map(({ block, firstLine }) => ({
      sentence: readSentence(block, files[side].dialect.columns),
      firstLine,
    }));
  for (const match of matchesOf(files, rests))
    yield { old: readAgain(0, match.old), new: readAgain(1, match.new) };
}

export function alignWordsOf(sentences: AlignedSentences): AlignedWords {
  const [old, current] = [sentences.old, sentences.new].map((list) =>
    passageOf(list.map(({ sentence }) => sentence)),
  );
  const pairs = alignWords(old, current);
  const counterparts = new Map<PassageRow, PassageRow>();
  for (const [a, b] of pairs) counterparts.set(a, b).set(b, a);
  return { old, new: current, pairs, counterparts };
}

/** Whether both words hang on the root, or on words that are a pair. */
export function haveSameHead({ counterparts }: AlignedWords, [old, current]: RowPair): boolean {
  return typeof old.head === 'string'
    ? old.head === ROOT_ID && current.head === ROOT_ID
    : counterparts.get(old.head) === current.head;
}

/** The new side's arcs for the words of an old sentence, with its IDs. What the new side cannot say is `NO_HEAD`. */
export function arcsOfNewSide({ old, counterparts }: AlignedWords, sentence: number): HeadAndRelation[] {
  const words = old.rows.filter((row) => isWord(row) && row.sentence === sentence);
  const ids = new Map<PassageRow | string | undefined, number>([[ROOT_ID, ROOT]]);
  words.forEach((word, index) => ids.set(counterparts.get(word) ?? word, index + 1));
  return words.map((word) => {
    const other = counterparts.get(word);
    return { head: ids.get(other?.head) ?? NO_HEAD, deprel: other?.deprel || '_' };
  });
}

/** The index of the first word whose forms differ. NFC and NFD of one form count as the same. */
export function firstDifferentWord(a: Sentence, b: Sentence): number | undefined {
  for (let index = 0; index < Math.max(a.words.length, b.words.length); index++) {
    const [first, second] = [a.words.at(index)?.form, b.words.at(index)?.form];
    if (first !== second && first?.normalize() !== second?.normalize()) return index;
  }
  return undefined;
}

function waitingOf({ sentence, firstLine }: PlacedSentence): Waiting {
  return { block: sentence.text, firstLine, characters: charactersOfSentence(sentence) };
}

function matchesOf(files: readonly Annotation[], rests: readonly Waiting[][]): RangePair[] {
  const [olds, news] = rests.map((rest) => rest.map(({ characters }) => characters));
  const runs = [...runsOfSameText(olds, news)];
  const last = runs.at(-1);
  if (last?.old.to === olds.length && last.new.to === news.length) return runs;
  const [old, current] = files.map(({ dialect }, side) => ({
    dialect,
    blocks: rests[side].map(({ block }) => block),
  }));
  const { matches, areRelated } = alignSentences(old, current);
  const apart = (match: RangePair): RangePair[] =>
    [
      { ...match, new: { from: 0, to: 0 } },
      { ...match, old: { from: match.old.to, to: match.old.to } },
    ].filter((half) => sizeOf(half.old) + sizeOf(half.new) > 0);
  return (areRelated ? matches : matches.flatMap(apart)).toSorted((a, b) => a.old.from - b.old.from);
}
