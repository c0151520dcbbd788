/**
 * Tab, Shift+Tab and Enter inside a full row, which work as in a spreadsheet and never wait for the server.
 *
 * Their keybindings in package.json take a suggestion within the window, before any later key can arrive, and then
 * call the commands here. They depend on three context keys:
 * - `stemma.cursor`: whether the cursor is in a row. It is out of date just after a jump or a change of editor, and a
 *   tab typed into a full row would break it. So Tab comes here from comments and blank lines too. The window types
 *   the tab itself only in a `shortLine`, which is a line that is not yet a full row.
 * - `stemma.isMoving`: a move is under way, so `stemma.cursor` and any list of suggestions may be out of date.
 * - `stemma.isAbbreviated`: what is typed can only stand for a suggestion, so the first is taken unasked.
 */
import * as vscode from 'vscode';
import { isFilled } from '../../../server/src/conllu/row';
import { COLUMN_USAGE, type ColumnUsage } from '../../../server/src/protocol/editing';
import { setContextKey } from '../context-keys';
import { isTreebank, treebankCommand } from '../documents';
import type { Feature } from '../feature';
import { adjacentCell, nextUnfilledCell } from './cell-targets';
import { cellAt, type Cell } from './cells';
import { PendingMove, type IntendedText } from './pending-move';
import { resolveTypedHead } from './typed-head';

/** Until the server has said how the treebank uses its columns. */
const USUAL_USAGE: ColumnUsage = {
  toFill: ['LEMMA', 'UPOS', 'HEAD', 'DEPREL'],
  toFillAfterTag: [],
  toFillAfterOtherTags: [],
  closed: ['HEAD'],
};
/** An ID, or a relation with a subtype, is whole as it stands even if a longer one is known. */
const WHOLE_VALUE = /^\d|[:@]/;

type FindTarget = (text: IntendedText, usage: ColumnUsage) => Cell | undefined;

const MOVES: Readonly<Record<string, FindTarget>> = {
  'stemma.nextCell': (text) => adjacentCell(text, 1),
  'stemma.previousCell': (text) => adjacentCell(text, -1),
  'stemma.nextUnfilledCell': nextUnfilledCell,
};

const run = vscode.commands.executeCommand;

export const registerCellKeys: Feature = (server) => {
  const usages = new WeakMap<vscode.TextDocument, ColumnUsage>();
  const usageOf = (document: vscode.TextDocument): ColumnUsage => usages.get(document) ?? USUAL_USAGE;

  const publishContext = (): void => {
    const editor = vscode.window.activeTextEditor;
    const cell = editor && cellAtCursor(editor);
    setContextKey(
      'stemma.cursor',
      editor && isTreebank(editor.document) ? placeOfCursor(editor, cell) : 'outsideRow',
    );
    setContextKey(
      'stemma.isAbbreviated',
      editor !== undefined && cell !== undefined && isAbbreviated(cell, usageOf(editor.document)),
    );
  };

  const askUsage = (document: vscode.TextDocument): void => {
    server.request(COLUMN_USAGE, { uri: document.uri.toString() }).then(
      (usage) => {
        if (usage) usages.set(document, usage);
        publishContext();
      },
      // While the server is down, the keys go by its last answer.
      () => undefined,
    );
  };

  let pending: PendingMove | undefined;
  let settled = Promise.resolve();
  let suggestsOnArrival = false;
  const makeMove = async (
    editor: vscode.TextEditor,
    findTarget: FindTarget,
    isTabKey: boolean,
  ): Promise<void> => {
    const isUnderWay = pending?.editor === editor && !pending.isAbandoned;
    const move = (pending = isUnderWay && pending ? pending : new PendingMove(editor));
    resolveTypedHead(move);
    const { start, isSingleLine } = move.selection;
    const typesTab = isTabKey && isSingleLine && move.cellsOn(start.line).length === 0;
    const target = typesTab ? undefined : findTarget(move, usageOf(editor.document));
    const isFilling = findTarget === nextUnfilledCell;
    if (typesTab) move.replace(move.selection, '\t');
    else if (target) move.moveTo(target.range);
    else if (isFilling) vscode.window.setStatusBarMessage('No unfilled cell follows.', 3000);
    suggestsOnArrival = isFilling && target !== undefined;
    askUsage(editor.document);
    if (isUnderWay) return;
    settled = move.settle(() => {
      if (pending !== move) return;
      pending = undefined;
      publishContext();
      // A list that opened by itself closes when nothing in it matches what is typed.
      if (suggestsOnArrival) void run('editor.action.triggerSuggest', { auto: true });
      void run('setContext', 'stemma.isMoving', false);
    });
    await settled;
  };

  return [
    vscode.window.onDidChangeActiveTextEditor(publishContext),
    vscode.window.onDidChangeTextEditorSelection(publishContext),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      publishContext();
      if (isTreebank(document) && contentChanges.length > 0) askUsage(document);
    }),
    // Letters that ran ahead of a move are not to be saved in the wrong cell.
    vscode.workspace.onWillSaveTextDocument((event) => {
      if (pending?.editor.document === event.document) event.waitUntil(settled);
    }),
    server.onDidStart(publishContext),
    // The first call of a command that package.json lists waits for an activation event, and later keys overtake it.
    // So the keys call each move by a second name, which is not listed.
    ...Object.entries(MOVES).flatMap(([id, findTarget]) => [
      treebankCommand(id, (editor) => makeMove(editor, findTarget, false)),
      vscode.commands.registerCommand(`${id}.byKey`, () => {
        const [editor, isTabKey] = [vscode.window.activeTextEditor, id === 'stemma.nextCell'];
        if (editor && isTreebank(editor.document)) return makeMove(editor, findTarget, isTabKey);
        return isTabKey ? run('tab') : undefined;
      }),
    ]),
  ];
};

function cellAtCursor({ document, selection }: vscode.TextEditor): Cell | undefined {
  const isOnOneLine = selection.isSingleLine && selection.active.line < document.lineCount;
  return isTreebank(document) && isOnOneLine ? cellAt(document, selection.active) : undefined;
}

function placeOfCursor(
  { document, selection }: vscode.TextEditor,
  cell: Cell | undefined,
): 'insideRow' | 'endOfRow' | 'outsideRow' | 'shortLine' {
  if (selection.active.line >= document.lineCount) return 'outsideRow';
  const { range, text } = document.lineAt(selection.active.line);
  if (!cell) return selection.isSingleLine && /^[^#]/.test(text) ? 'shortLine' : 'outsideRow';
  // At either end of a row Enter makes a new line, as it always does.
  return selection.end.isEqual(range.start) || selection.start.isEqual(range.end) ? 'endOfRow' : 'insideRow';
}

function isAbbreviated({ column, text }: Cell, { closed }: ColumnUsage): boolean {
  return closed.includes(column) && isFilled(text) && !WHOLE_VALUE.test(text);
}
