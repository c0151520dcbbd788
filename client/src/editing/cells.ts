/** The cells of a line, as far as the keys need them. Finding them here spares each key a trip to the server. */
import * as vscode from 'vscode';

export interface Cell {
  readonly column: string;
  readonly text: string;
  readonly range: vscode.Range;
}

const columnNames = new WeakMap<vscode.TextDocument, readonly string[]>();
const columnsLearned = new vscode.EventEmitter<void>();

export const onDidLearnColumns = columnsLearned.event;

/** The server knows them, since a CoNLL-U Plus file declares its own. */
export function learnColumns(document: vscode.TextDocument, names: readonly string[]): void {
  columnNames.set(document, names);
  columnsLearned.fire();
}

/** None unless the line is a row with all its cells. */
export function cellsOn(document: vscode.TextDocument, line: number): Cell[] {
  const names = columnNames.get(document);
  const texts = document.lineAt(line).text.split('\t');
  if (texts.length !== names?.length || texts[0].startsWith('#')) return [];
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
