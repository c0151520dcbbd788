/** Lines the columns up on screen by widening the tabs between them and folding long cells. The file does not change. */
import * as vscode from 'vscode';
import { LAYOUT, type FoldedCell, type Padding } from '../../../server/src/protocol/editing';
import type { LineRange } from '../../../server/src/protocol/session';
import { isTreebank, treebankCommand } from '../documents';
import type { Feature } from '../feature';
import type { Server } from '../server';
import { changeSetting, settingsOf } from '../settings';
import { windowHasCaughtUp } from '../window-pace';

/** Scrolling by less than this shows no line out of place. */
const MARGIN_LINES = 60;
/** An editor's line numbers and scroll bar, in characters. An editor that has the window alone gains its neighbour's. */
const MARGIN_COLUMNS = 12;
const SETTING = 'alignColumns';
/** The editor's API has no way to hide text, but passes this on as CSS. */
const HIDDEN = 'none; display: none';

export const registerAlignment: Feature = (server) => {
  const aligner = new Aligner(server);
  const alignAll = (): void => vscode.window.visibleTextEditors.forEach((editor) => aligner.align(editor));
  return [
    new vscode.Disposable(() => aligner.dispose()),
    server.onDidStart(alignAll),
    vscode.window.onDidChangeVisibleTextEditors(alignAll),
    vscode.window.tabGroups.onDidChangeTabGroups(alignAll),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => aligner.paintFolds(textEditor)),
    vscode.workspace.onDidChangeConfiguration(alignAll),
    vscode.workspace.onDidOpenTextDocument(alignAll),
    vscode.workspace.onDidChangeTextDocument(({ document }) => isTreebank(document) && alignAll()),
    vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => aligner.align(textEditor)),
    treebankCommand('stemma.toggleAlignment', ({ document }) =>
      changeSetting(document, SETTING, !settingsOf(document).get(SETTING)),
    ),
  ];
};

class Aligner {
  /** By the width that each adds. */
  readonly #types = new Map<number, vscode.TextEditorDecorationType>();
  /** The widths that each aligned editor shows. */
  readonly #shown = new WeakMap<vscode.TextEditor, readonly number[]>();
  readonly #folds = new WeakMap<vscode.TextEditor, { version: number; folds: readonly FoldedCell[] }>();
  readonly #foldType = vscode.window.createTextEditorDecorationType({
    textDecoration: HIDDEN,
    before: { contentText: '…', color: new vscode.ThemeColor('editorCodeLens.foreground') },
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
  readonly #waiting = new Set<vscode.TextEditor>();
  #isAtWork = false;

  constructor(private readonly server: Server) {}

  /** One layout is under way at a time, however fast the scrolling or the typing. */
  align(editor: vscode.TextEditor): void {
    if (!isTreebank(editor.document) && !this.#shown.has(editor)) return;
    this.#waiting.add(editor);
    if (this.#isAtWork) return;
    this.#isAtWork = true;
    // The language client hears of the same event, and must tell the server first.
    setImmediate(() => void this.#work());
  }

  /** A cell that a cursor or a selection touches is shown whole. */
  paintFolds(editor: vscode.TextEditor): void {
    const known = this.#folds.get(editor);
    if (known?.version !== editor.document.version) return;
    const ranges = known.folds.flatMap(([line, cellStart, hiddenStart, cellEnd]) => {
      const cell = new vscode.Range(line, cellStart, line, cellEnd);
      const isTouched = editor.selections.some((selection) => selection.intersection(cell));
      return isTouched ? [] : new vscode.Range(line, hiddenStart, line, cellEnd);
    });
    editor.setDecorations(this.#foldType, ranges);
  }

  dispose(): void {
    this.#foldType.dispose();
    for (const type of this.#types.values()) type.dispose();
  }

  async #work(): Promise<void> {
    for (const editor of this.#waiting) {
      this.#waiting.delete(editor);
      // If the server is down, its start aligns every editor again.
      await this.#update(editor)
        .then(windowHasCaughtUp)
        .catch(() => undefined);
    }
    this.#isAtWork = false;
  }

  async #update(editor: vscode.TextEditor): Promise<void> {
    const { document, visibleRanges } = editor;
    const isOn = isTreebank(document) && settingsOf(document).get(SETTING) === true;
    const editorSettings = vscode.workspace.getConfiguration('editor', document);
    const layout = await this.server.request(LAYOUT, {
      uri: document.uri.toString(),
      ranges: isOn ? withMargins(visibleRanges) : [],
      hasHints: ['on', 'onUnlessPressed', true].includes(editorSettings.get('inlayHints.enabled', 'on')),
      width: widthOf(document),
    });
    if (isOn && layout?.version !== document.version) return;
    if (!isOn && !this.#shown.has(editor)) return;
    // Only a tab of fixed width can be made up to a column's.
    const tabSize = isOn ? 1 : editorSettings.get<number>('tabSize');
    if (editor.options.tabSize !== tabSize) editor.options = { tabSize };
    this.#paint(editor, layout?.paddings ?? []);
    this.#folds.set(editor, { version: document.version, folds: layout?.folds ?? [] });
    this.paintFolds(editor);
    if (!isOn) this.#shown.delete(editor);
  }

  #paint(editor: vscode.TextEditor, paddings: readonly Padding[]): void {
    const ranges = new Map<number, vscode.Range[]>();
    for (const [line, character, width] of paddings) {
      const range = new vscode.Range(line, character, line, character + 1);
      if (!ranges.get(width)?.push(range)) ranges.set(width, [range]);
    }
    for (const width of new Set([...(this.#shown.get(editor) ?? []), ...ranges.keys()])) {
      editor.setDecorations(this.#typeFor(width), ranges.get(width) ?? []);
    }
    this.#shown.set(editor, [...ranges.keys()]);
  }

  #typeFor(width: number): vscode.TextEditorDecorationType {
    const type =
      this.#types.get(width) ??
      vscode.window.createTextEditorDecorationType({
        letterSpacing: `${width}ch`,
        rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
      });
    this.#types.set(width, type);
    return type;
  }
}

/** An extension is not told an editor's width, so the setting gives it for an editor that shares the window. */
function widthOf(document: vscode.TextDocument): number | undefined {
  const width = settingsOf(document).get<number>('foldCellsToWidth', 0);
  if (width === 0) return undefined;
  return vscode.window.tabGroups.all.length > 1 ? width : 2 * width + MARGIN_COLUMNS;
}

/** Folded sentences cut the visible lines into several ranges, and only the outer ends need a margin. */
function withMargins(visible: readonly vscode.Range[]): LineRange[] {
  return visible.map(({ start, end }, index) => ({
    first: Math.max(start.line - (index === 0 ? MARGIN_LINES : 0), 0),
    last: end.line + (index === visible.length - 1 ? MARGIN_LINES : 0),
  }));
}
