/** A head may be typed as its word. When Tab or Enter comes before the server's list, the ID is found here. */
import { isFilled } from '../../../server/src/conllu/row';
import { textIn } from './cell-targets';
import type { Cell } from './cells';
import type { PendingMove } from './pending-move';

/** Changes nothing unless the cursor ends a HEAD cell whose text is, or starts, the form of just one other word. */
export function resolveTypedHead(move: PendingMove): void {
  const { end, isEmpty } = move.selection;
  const head = move
    .cellsOn(end.line)
    .find(({ column, range }) => column === 'HEAD' && range.end.isEqual(end));
  if (!head || !isEmpty || !isFilled(head.text) || /^-?\d/.test(head.text)) return;
  const typed = head.text.toLowerCase();
  const words = otherRowsOfSentence(move, end.line)
    .map((cells) => ({ id: textIn(cells, 'ID'), form: textIn(cells, 'FORM').toLowerCase() }))
    .filter(({ id, form }) => /^\d+$/.test(id) && form.startsWith(typed));
  const meant = words.length > 1 ? words.filter(({ form }) => form === typed) : words;
  if (meant.length === 1) move.replace(head.range, meant[0].id);
}

function otherRowsOfSentence(move: PendingMove, ownLine: number): Cell[][] {
  const rows: Cell[][] = [];
  for (const step of [-1, 1]) {
    for (let line = ownLine + step; line >= 0 && line < move.lineCount; line += step) {
      const cells = move.cellsOn(line);
      if (cells.length === 0) break;
      rows.push(cells);
    }
  }
  return rows;
}
