/**
 * Merges the conflicts that a merge by lines has left in a file. Such a merge mixes lines from before and after a
 * renumbering, so the text around the markers only says which sentences are meant. These are then merged afresh from
 * git's three versions. All else stays, and so does a conflict that the annotator has begun to resolve.
 */
import { countLineEnds, lineEndOf, splitBlocks, splitLines } from '../conllu/blocks';
import type { Columns } from '../conllu/columns';
import { conflictMarkerOf } from '../conllu/conflicts';
import type { TextEdit } from '../edits/text-edit';
import { alignSentences, type ComparedFile, type SentenceMatch } from './align-sentences';
import { sidesOfConflict } from './conflict-sides';
import { mergeTexts, type MergeConflict } from './merge-files';
import { mapVersions, PARTIES, type Party, type Versions } from './merge-values';
import type { IndexRange } from './sequences';

export interface LeftConflictsMerge {
  readonly edits: readonly TextEdit[];
  /** How many conflicts are gone. */
  readonly merged: number;
  /** Those that keep markers, with their lines after the edits. */
  readonly left: readonly Pick<MergeConflict, 'line' | 'reasons'>[];
}

/** Whole sentences, whichever side of the markers in them is read. */
interface Stretch {
  readonly text: string;
  readonly firstLine: number;
  /** Nothing if it has no conflict. */
  readonly sides: Readonly<Record<Party, { readonly text: string }>> | undefined;
}

const EDITED = 'This conflict has been edited since git left it.';

export function mergeLeftConflicts(
  text: string,
  versions: Versions<string>,
  columns: Columns,
): LeftConflictsMerge {
  const fileOf = (blocks: readonly string[]): ComparedFile => ({ blocks, dialect: { columns } });
  const files = mapVersions(versions, (version) => fileOf(splitBlocks(version)));
  const stretches = stretchesOf(text);
  // For each side and stretch, the indexes of the sentences in that side's version and in the base.
  const [ours, theirs] = PARTIES.map((party) => {
    const blocks = stretches.map((stretch) => sentenceBlocksOf((stretch.sides?.[party] ?? stretch).text));
    const inVersion = oldIndexesOf(alignSentences(files[party], fileOf(blocks.flat())).matches);
    const inBase = oldIndexesOf(alignSentences(files.base, files[party]).matches);
    let next = 0;
    return blocks.map((own) => {
      const indexes = own.flatMap(() => inVersion[next++]);
      return { indexes, baseIndexes: indexes.flatMap((index) => inBase[index]) };
    });
  });

  const edits: TextEdit[] = [];
  const left: LeftConflictsMerge['left'][number][] = [];
  let [merged, addedLines] = [0, 0];
  stretches.forEach(({ text: written, firstLine, sides }, at) => {
    if (!sides) return;
    const indexes = {
      base: [...ours[at].baseIndexes, ...theirs[at].baseIndexes],
      ours: ours[at].indexes,
      theirs: theirs[at].indexes,
    };
    const texts = mapVersions(indexes, (each, version) =>
      [...new Set(each)]
        .sort((a, b) => a - b)
        .map((index) => files[version].blocks[index])
        .join(''),
    );
    const { text: result, conflicts } = mergeTexts(texts, columns);
    const lines = splitLines(written);
    if (!isAsGitLeftIt(sides, texts)) {
      const line = firstLine + addedLines + lines.findIndex((each) => conflictMarkerOf(each));
      left.push({
        line,
        reasons: conflicts.length > 0 ? conflicts.flatMap(({ reasons }) => reasons) : [EDITED],
      });
      return;
    }
    for (const { line, reasons } of conflicts) left.push({ line: firstLine + addedLines + line, reasons });
    if (conflicts.length === 0) merged++;
    const end = { line: firstLine + lines.length - 1, character: lines[lines.length - 1].length };
    edits.push({
      start: { line: firstLine, character: 0 },
      end,
      text: splitLines(result).join(lineEndOf(written)),
    });
    addedLines += countLineEnds(result) - countLineEnds(written);
  });
  return { edits, merged, left };
}

function stretchesOf(text: string): Stretch[] {
  const stretches: Stretch[] = [];
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const endsSentence = (side: { text: string }): boolean => /^\s*$|\n\s*\n$/.test(side.text);
  let [firstLine, hasMarkers, isWithinMarkers] = [0, false, false];
  lines.forEach((line, index) => {
    const marker = conflictMarkerOf(line.trimEnd());
    if (marker) [hasMarkers, isWithinMarkers] = [true, marker !== 'end'];
    const isLast = index === lines.length - 1;
    if (!isLast && (isWithinMarkers || (!marker && line.trim() !== ''))) return;
    const written = lines.slice(firstLine, index + 1).join('');
    const sides = hasMarkers ? sidesOfConflict(written) : undefined;
    if (!isLast && sides && !PARTIES.every((party) => endsSentence(sides[party]))) return;
    stretches.push({ text: written, firstLine, sides });
    [firstLine, hasMarkers] = [index + 1, false];
  });
  return stretches;
}

/** Each side has all the lines that its version brought, and none that neither version has. */
function isAsGitLeftIt(sides: NonNullable<Stretch['sides']>, texts: Versions<string>): boolean {
  const linesOf = (text: string): Set<string> => new Set(splitLines(text)).add('');
  const known = mapVersions(texts, linesOf);
  return PARTIES.every((party) => {
    const written = linesOf(sides[party].text);
    return (
      [...written].every((line) => known.ours.has(line) || known.theirs.has(line)) &&
      [...known[party]].every((line) => written.has(line) || known.base.has(line))
    );
  });
}

function sentenceBlocksOf(text: string): string[] {
  return splitBlocks(text).filter((block) => block.trim() !== '');
}

/** For each block of the new file, the indexes of its counterparts in the old. */
function oldIndexesOf(matches: readonly SentenceMatch[]): number[][] {
  const indexesIn = ({ from, to }: IndexRange): number[] =>
    Array.from({ length: to - from }, (_, at) => from + at);
  return matches.flatMap((match) => indexesIn(match.new).map(() => indexesIn(match.old)));
}
