/** The cells of a line, as far as the keys need them. Finding them here spares each key a trip to the server. */
import * as vscode from 'vscode';
import { readColumns, splitCells } from '../../../server/src/conllu/columns';

export interface Cell {
  readonly column: string;
  readonly text: string;
  readonly range: vscode.Range;
}

/** The lines at the start of a file from which its columns are told. */
const OPENING_LINES = 40;

/** None unless the line is a row with all its cells. `text` stands in for the line's own. */
export function cellsOn(
  document: vscode.TextDocument,
  line: number,
  text = document.lineAt(line).text,
): Cell[] {
  const columns = readColumns(document.getText(new vscode.Range(0, 0, OPENING_LINES, 0)));
  const { names } = columns;
  const texts = splitCells(text, columns);
  if (texts.length !== names.length || texts[0].startsWith('#')) return [];
  let start = 0;
  return texts.map((text, index) => {
    const range = new vscode.Range(line, start, line, start + text.length);
    start += text.length + 1;
    return { column: names[index], text, range };
  });
}

export function cellAt(document: vscode.TextDocument, position: vscode.Position): Cell | undefined {
  return cellsOn(document, position.line).find(({ range }) => range.contains(position));
}

/** What is typed next replaces it. */
export function select(editor: vscode.TextEditor, range: vscode.Range): void {
  editor.selection = new vscode.Selection(range.start, range.end);
  editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}
