/** Two files in, the sentences that differ out. The result is plain data, and holds all that `apply.ts` needs. */
import { countLineEnds, lineEndOf } from '../conllu/blocks';
import type { Columns } from '../conllu/columns';
import { metadata } from '../conllu/sentence';
import { spell } from '../edits/surface';
import type { TopicSummary } from '../protocol/changes';
import { counted } from '../wording/figures';
import { alignSentences, type ComparedFile, type SentenceMatch } from './align-sentences';
import { alignRows } from './align-words';
import { describeSentence, TOPICS } from './describe';
import { AT_START, differencesOf, type Difference, type SentenceDifference } from './differences';
import { readPassage, type Passage } from './passage';
import { itemsIn, sizeOf, type IndexRange } from './sequences';

/** One file's side of a change. */
export interface Excerpt {
  /** None if the file lacks the sentence, and several for a split or a join. */
  readonly blocks: readonly string[];
  /** The file's line on which the blocks start or would start, from 0. */
  readonly firstLine: number;
  /** Where the sentence goes to stand as in the other file, and what the text before that lacks of a blank line. */
  readonly insertion: { readonly block: number; readonly line: number; readonly missingEnd: string };
  readonly columns: Columns;
  readonly lineEnd: string;
}

export interface SentenceChange {
  /** The new file's, or the old one's for a sentence that was removed. So is the text. */
  readonly sentId: string | undefined;
  readonly text: string;
  readonly old: Excerpt;
  readonly new: Excerpt;
  readonly differences: readonly Difference[];
}

export interface FileComparison {
  /** In the order of the new file. */
  readonly changes: readonly SentenceChange[];
  /** Every sentence of both files, changed or not, in the same order. */
  readonly matches: readonly (SentenceMatch & { readonly change?: SentenceChange })[];
  /** False if the files have hardly a sentence in common. */
  readonly areRelated: boolean;
}

/** A summary names the commonest patterns of a topic. One that occurs once is named only among few. */
const MOST_PATTERNS = 12;
const FEW_PATTERNS = 4;

/** Line ends, blank lines and IDs make no difference. */
export function compareFiles(oldFile: ComparedFile, newFile: ComparedFile): FileComparison {
  const { matches, areRelated } = alignSentences(oldFile, newFile);
  const [oldExcerpt, newExcerpt] = [oldFile, newFile].map(excerptsOf);
  // A moved sentence goes before the next one that has stayed, or on the new side after the one that it followed.
  const staying = matches.filter((match) => !match.isMoved && sizeOf(match.old) > 0);
  const newPlaces = new Int32Array(oldFile.blocks.length + 1).fill(-1);
  for (const match of staying) newPlaces[match.old.to] = match.new.to;
  newPlaces.forEach((place, index) => (newPlaces[index] = place < 0 ? index && newPlaces[index - 1] : place));
  let oldPlace = 0;
  const compared = matches.map((match): FileComparison['matches'][number] => {
    if (!match.isMoved) oldPlace = match.old.to;
    const [olds, news] = [itemsIn(oldFile.blocks, match.old), itemsIn(newFile.blocks, match.new)];
    if (!match.isMoved && contentOf(olds) === contentOf(news)) return match;
    const old = oldExcerpt(match.old, oldPlace);
    const current = newExcerpt(match.new, match.isMoved ? newPlaces[match.old.from] : match.new.from);
    const change = compareExcerpts(old, current, match.isMoved);
    return change.differences.length > 0 ? { ...match, change } : match;
  });
  return { changes: compared.flatMap(({ change }) => change ?? []), matches: compared, areRelated };
}

/** Two versions of one sentence, each as a text of its own, so that lines count from the sentence's first. */
export function compareBlocks(old: string, current: string, columns: Columns): SentenceChange {
  const [oldSide, newSide] = [old, current].map((block) => {
    const blocks = block === '' ? [] : [block];
    return excerptsOf({ blocks, dialect: { columns } })({ from: 0, to: blocks.length }, 0);
  });
  return compareExcerpts(oldSide, newSide, false);
}

/** Like changes counted, by topic. */
export function sumUp(changes: readonly SentenceChange[]): TopicSummary[] {
  const differences = changes.flatMap((change) => change.differences);
  return TOPICS.flatMap((topic) => {
    const all = differences.filter((each) => each.topic === topic);
    const counts = new Map<string, number>();
    for (const { pattern } of all) counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
    const patterns = [...counts]
      .map(([pattern, count]) => ({ pattern, count }))
      .filter(({ count }) => count > 1 || counts.size <= FEW_PATTERNS)
      .sort((a, b) => b.count - a.count)
      .slice(0, MOST_PATTERNS);
    const others = patterns.reduce((rest, { count }) => rest - count, all.length);
    return all.length === 0 ? [] : { topic, count: all.length, patterns, others };
  });
}

export function headingOfChange({ sentId, old, new: current }: SentenceChange): string {
  return sentId ?? `Line ${(current.blocks.length > 0 ? current : old).firstLine + 1}`;
}

export function describeTotal(changes: readonly SentenceChange[]): string {
  const count = changes.reduce((sum, { differences }) => sum + differences.length, 0);
  return count === 0
    ? 'No changes in the annotation.'
    : `${counted(count, 'change')} in ${counted(changes.length, 'sentence')}.`;
}

export function passageIn({ blocks, columns }: Excerpt): Passage {
  return readPassage(blocks, columns);
}

/** The line ends that a block lacks before another can follow it. */
export function missingEndOf(block: string, lineEnd: string): string {
  const lineEnds = countLineEnds(block.slice(block.trimEnd().length));
  return block.trim() === '' ? '' : lineEnd.repeat(Math.max(0, 2 - lineEnds));
}

export function compareExcerpts(old: Excerpt, current: Excerpt, isMoved: boolean): SentenceChange {
  const [before, after] = [old, current].map(passageIn);
  const whole = (kind: SentenceDifference['kind'], what: string = kind): Difference[] => [
    { kind, lines: AT_START, ...describeSentence(what) },
  ];
  const within = (): Difference[] => {
    if (contentOf(old.blocks) === contentOf(current.blocks)) return [];
    if (old.blocks.length === 0) return whole('added');
    if (current.blocks.length === 0) return whole('removed');
    return [...before.sentences, ...after.sentences].some(({ excess }) => excess)
      ? whole('unread', 'changed, and too long to compare')
      : differencesOf(alignRows(before, after));
  };
  const { sentences, rows } = current.blocks.length > 0 ? after : before;
  const texts = sentences.map(
    (sentence, index) => metadata(sentence, 'text') ?? spell(rows.filter((row) => row.sentence === index)),
  );
  return {
    sentId: sentences.length > 0 ? metadata(sentences[0], 'sent_id') : undefined,
    text: texts.join(' '),
    old,
    new: current,
    differences: [...(isMoved ? whole('moved') : []), ...within()],
  };
}

function excerptsOf({ blocks, dialect }: ComparedFile): (range: IndexRange, insertAt: number) => Excerpt {
  const lineEnd = lineEndOf(blocks.at(0) ?? '');
  const starts = [0];
  for (const block of blocks)
    starts.push(starts[starts.length - 1] + countLineEnds(block) + Number(!/[\r\n]/.test(block.slice(-1))));
  return (range, insertAt) => ({
    blocks: itemsIn(blocks, range),
    firstLine: starts[range.from],
    insertion: {
      block: insertAt,
      line: starts[insertAt],
      missingEnd: insertAt > 0 ? missingEndOf(blocks[insertAt - 1], lineEnd) : '',
    },
    columns: dialect.columns,
    lineEnd,
  });
}

function contentOf(blocks: readonly string[]): string {
  return blocks.map((block) => block.trimEnd()).join('\n\n');
}
