import { lineEndOf, splitLines } from '../conllu/blocks';
import type { Position } from '../conllu/span';
import type { TextEdit } from './text-edit';

/** Edits that turn one text into the other and leave alone the lines that they share. */
export function editsBetween(before: string, after: string): TextEdit[] {
  const [oldLines, newLines] = [splitLines(before), splitLines(after)];
  if (oldLines.length === newLines.length) {
    return oldLines.flatMap((text, line) =>
      text === newLines[line]
        ? []
        : [{ start: { line, character: 0 }, end: { line, character: text.length }, text: newLines[line] }],
    );
  }
  const shorter = Math.min(oldLines.length, newLines.length);
  let same = 0;
  while (same < shorter - 1 && oldLines[same] === newLines[same]) same++;
  let sameAtEnd = 0;
  while (same + sameAtEnd < shorter - 1 && oldLines.at(-1 - sameAtEnd) === newLines.at(-1 - sameAtEnd))
    sameAtEnd++;
  const lastLine = oldLines.length - 1 - sameAtEnd;
  const end: Position = { line: lastLine, character: oldLines[lastLine].length };
  const lineEnd = lineEndOf(after);
  return [
    {
      start: { line: same, character: 0 },
      end,
      text: newLines.slice(same, newLines.length - sameAtEnd).join(lineEnd),
    },
  ];
}
