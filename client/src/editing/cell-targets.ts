/** The cells that Tab, Shift+Tab and Enter lead to. */
import { isFilled } from '../../../server/src/conllu/row';
import type { ColumnUsage } from '../../../server/src/protocol/editing';
import type { Cell } from './cells';
import type { IntendedText } from './pending-move';

/** Comments and a blank line lie between two sentences. */
const MAX_LINES_BETWEEN_ROWS = 100;

export function adjacentCell(text: IntendedText, step: 1 | -1): Cell | undefined {
  const { start, end } = text.selection;
  const reach = step > 0 ? text.lineCount - 1 - start.line : start.line;
  for (let passed = 0; passed <= Math.min(reach, MAX_LINES_BETWEEN_ROWS); passed++) {
    const cells = text.cellsOn(start.line + step * passed);
    const cell =
      step > 0
        ? cells.find(({ range }) => range.start.isAfter(end))
        : cells.findLast(({ range }) => range.end.isBefore(start));
    if (cell) return cell;
  }
  return undefined;
}

/** The next cell that an annotator would fill, in this sentence or the one after it. */
export function nextUnfilledCell(text: IntendedText, usage: ColumnUsage): Cell | undefined {
  const cursor = text.selection.end;
  let sentencesBegun = 0;
  let lastRow = cursor.line;
  for (let line = cursor.line; line < Math.min(text.lineCount, lastRow + MAX_LINES_BETWEEN_ROWS); line++) {
    const cells = text.cellsOn(line);
    if (cells.length === 0) continue;
    if (line > lastRow + 1 && ++sentencesBegun > 1) break;
    lastRow = line;
    // Multiword tokens and empty nodes have no cells that must be filled.
    if (/[-.]/.test(textIn(cells, 'ID'))) continue;
    // A whole analysis may rightly lack XPOS and FEATS. A tag given by hand is followed by them.
    const isTagging = cells.some(
      ({ column, range }) => ['UPOS', 'XPOS'].includes(column) && range.contains(cursor),
    );
    const wanted = [...usage.toFill, ...(isTagging ? columnsAfterTag(textIn(cells, 'UPOS'), usage) : [])];
    const cell = cells.find(
      ({ column, text, range }) => wanted.includes(column) && !isFilled(text) && range.start.isAfter(cursor),
    );
    if (cell) return cell;
  }
  return undefined;
}

function columnsAfterTag(tag: string, usage: ColumnUsage): readonly string[] {
  return usage.toFillAfterTag.find(([upos]) => upos === tag)?.[1] ?? usage.toFillAfterOtherTags;
}

export function textIn(cells: readonly Cell[], name: string): string {
  return cells.find(({ column }) => column === name)?.text ?? '';
}
