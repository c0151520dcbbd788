/** Tab, Shift+Tab and Enter inside a full row, which work as in a spreadsheet. */
import * as vscode from 'vscode';
import { NEXT_UNFILLED_CELL } from '../../../server/src/protocol/editing';
import { isTreebank, treebankCommand } from '../documents';
import type { Feature } from '../feature';
import type { Server } from '../server';
import { cellAt, cellsOn, onDidLearnColumns, select } from './cells';
import { asRange } from './plans';

const UNSPECIFIED = '_';
/** Any text may be meant here, so Tab keeps what is typed. */
const OPEN_COLUMNS = ['FORM', 'LEMMA', 'MISC'];
/** Comments and a blank line lie between two sentences. */
const MAX_LINES_BETWEEN_ROWS = 100;

const run = vscode.commands.executeCommand;

export const registerCellKeys: Feature = (server) => {
  let published: string | undefined;
  const publishCursor = (): void => {
    const place = cursorPlace(vscode.window.activeTextEditor);
    if (place !== published) void run('setContext', 'stemma.cursor', (published = place));
  };
  return [
    vscode.window.onDidChangeActiveTextEditor(publishCursor),
    vscode.window.onDidChangeTextEditorSelection(publishCursor),
    vscode.workspace.onDidChangeTextDocument(publishCursor),
    onDidLearnColumns(publishCursor),
    treebankCommand('stemma.nextCell', (editor) => moveByCell(editor, 1)),
    treebankCommand('stemma.previousCell', (editor) => moveByCell(editor, -1)),
    treebankCommand('stemma.nextUnfilledCell', (editor) => goToUnfilledCell(editor, server)),
  ];
};

/** At either end of a row Enter makes a new line, as it always does. */
function cursorPlace(editor: vscode.TextEditor | undefined): 'insideRow' | 'endOfRow' | 'elsewhere' {
  if (!editor || !isTreebank(editor.document) || !editor.selection.isSingleLine) return 'elsewhere';
  const { document, selection } = editor;
  if (selection.active.line >= document.lineCount || !cellAt(document, selection.active)) return 'elsewhere';
  const { range } = document.lineAt(selection.active);
  return selection.end.isEqual(range.start) || selection.start.isEqual(range.end) ? 'endOfRow' : 'insideRow';
}

async function moveByCell(editor: vscode.TextEditor, step: 1 | -1): Promise<void> {
  const { document } = editor;
  const typed = cellAt(document, editor.selection.active);
  // Passing through a cell never changes it. Without an open list, this does nothing.
  if (step > 0 && typed && typed.text !== UNSPECIFIED && !OPEN_COLUMNS.includes(typed.column)) {
    await run('acceptSelectedSuggestion');
  }
  const { active } = editor.selection;
  const reach = step > 0 ? document.lineCount - 1 - active.line : active.line;
  for (let passed = 0; passed <= Math.min(reach, MAX_LINES_BETWEEN_ROWS); passed++) {
    const cells = cellsOn(document, active.line + step * passed);
    const cell =
      step > 0
        ? cells.find(({ range }) => range.start.isAfter(active))
        : cells.findLast(({ range }) => range.end.isBefore(active));
    if (cell) {
      select(editor, cell.range);
      return;
    }
  }
}

/** Takes the highlighted suggestion, if a list is open, and opens the list in the next cell to fill. */
export async function goToUnfilledCell(editor: vscode.TextEditor, server: Server): Promise<void> {
  await run('acceptSelectedSuggestion');
  const { document, selection } = editor;
  const { version } = document;
  const { line, character } = selection.active;
  const range = await server.request(NEXT_UNFILLED_CELL, {
    uri: document.uri.toString(),
    position: { line, character },
  });
  if (document.version !== version || !editor.selection.active.isEqual(selection.active)) return;
  if (!range) return void vscode.window.setStatusBarMessage('No unfilled cell follows.', 3000);
  select(editor, asRange(range));
  // A list that opened by itself closes when nothing in it matches what is typed.
  await run('editor.action.triggerSuggest', { auto: true });
}
