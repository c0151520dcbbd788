/** The two sides of a merge conflict, compared. Ours is the side that the rest of Stemma reads and edits. */
import { compareFiles } from '../../compare/compare-files';
import { sidesOfConflict, type ConflictSide } from '../../compare/conflict-sides';
import { countLineEnds, splitBlocks, splitLines } from '../../conllu/blocks';
import { conflictMarkerOf } from '../../conllu/conflicts';
import { isInMergeConflict } from '../../edits/editable';
import { deleteLines } from '../../edits/lines';
import { isRefusal, type EditResult } from '../../edits/result';
import { moveEdit, type TextEdit } from '../../edits/text-edit';
import type { TakeOverChoice } from '../../protocol/comparison';
import type { Place } from '../places';
import { editsOfChoice, type ComparedSentence } from './compared-sentence';

/** It is compared at every keystroke, on the request thread. */
const MOST_BLOCKS = 20;
const MOST_CHARACTERS = 100_000;

export function compareConflict(place: Place): ComparedSentence | undefined {
  const conflict = isInMergeConflict(place.sentence) ? conflictAround(place) : undefined;
  if (!conflict) return undefined;
  const { firstLine, lineCount, ours, theirs } = conflict;
  const { dialect } = place.file.document;
  const [old, current] = [ours, theirs].map(({ text }) => ({ blocks: splitBlocks(text), dialect }));
  const fileLineOf = (line: number): number => firstLine + (ours.lines.at(line) ?? lineCount - 1);
  const { matches } = compareFiles(old, current);
  const firstRow = ours.lines.indexOf(
    place.block.firstLine - firstLine + (place.sentence.rows.at(0)?.line ?? -1),
  );
  let linesSoFar = 0;
  const index =
    firstRow < 0 ? -1 : old.blocks.findIndex((block) => (linesSoFar += countLineEnds(block)) > firstRow);
  const changed = matches.filter(({ change }) => change);
  const match = changed.find(({ old: { from, to } }) => from <= index && index < to) ?? changed.at(0);
  const compared = {
    source: 'conflict',
    names: { own: 'Ours', other: 'Theirs' },
    ownSide: 'old',
    change: match?.change,
    shown: index - (match?.old.from ?? 0),
    fileLineOf,
  } as const;

  const keepOnly = (side: ConflictSide): TextEdit[] => {
    const kept = new Set(side.lines);
    const lines = Array.from({ length: lineCount }, (_, line) => line);
    return lines.flatMap((line) => (kept.has(line) ? [] : deleteLines(firstLine + line)));
  };
  const choose = (choice: TakeOverChoice): EditResult => {
    if (typeof choice === 'string') return { edits: keepOnly(choice === 'own' ? ours : theirs) };
    const result = editsOfChoice(compared, choice);
    if (isRefusal(result)) return result;
    if (result.edits.some(({ start, end, text }) => start.line !== end.line || /[\r\n]/.test(text)))
      return { refusal: 'Lines cannot be added or removed within a conflict. Keep ours, or take theirs.' };
    const edits = result.edits.map((edit) => moveEdit(edit, fileLineOf(edit.start.line) - edit.start.line));
    return { ...result, edits };
  };
  return { ...compared, choose };
}

/** Our side of a conflict may hold several sentences, so its markers may be in the blocks around. */
function conflictAround({
  file: { document },
  block,
}: Place): { firstLine: number; lineCount: number; ours: ConflictSide; theirs: ConflictSide } | undefined {
  const { blocks } = document;
  let from = document.indexAt(block.firstLine);
  let to = from + 1;
  while (from >= 0 && to <= blocks.length && to - from <= MOST_BLOCKS) {
    const text = blocks
      .slice(from, to)
      .map((each) => each.text)
      .join('');
    if (text.length > MOST_CHARACTERS) return undefined;
    const lines = splitLines(text.trimEnd());
    const markers = lines.flatMap((line) => conflictMarkerOf(line) ?? []);
    if (markers.at(0) !== 'start') from--;
    else if (markers.at(-1) !== 'end') to++;
    else {
      const sides = sidesOfConflict(text);
      const lineCount = Math.max(lines.length, countLineEnds(text));
      return sides && { firstLine: blocks[from].firstLine, lineCount, ...sides };
    }
  }
  return undefined;
}
