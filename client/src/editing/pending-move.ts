/**
 * Keeps keys in order while the cursor is on its way to another cell.
 *
 * A typed letter goes straight into the text, but Tab and Enter make a round trip to the extension. So the keys
 * `the⏎DET⏎` may leave `theDET` in one cell. The extension hears of letters and moves in the order in which they were
 * pressed. It plays them on its own copy of the rows, and makes the text match that copy where the two differ.
 */
import * as vscode from 'vscode';
import { cellsOn, select, type Cell } from './cells';

/** The text and the selection as they would be if no key had overtaken another. */
export interface IntendedText {
  readonly selection: vscode.Range;
  readonly lineCount: number;
  cellsOn(line: number): Cell[];
}

export class PendingMove implements IntendedText {
  selection: vscode.Range;
  /** An undo, or an edit by another feature, has left the copy out of date. */
  isAbandoned = false;
  /** The intended text of each line that the cursor has been in or sent to. */
  readonly #lines = new Map<number, string>();
  /** The selection that the window last reported. `editor.selection` also reflects what was only asked for. */
  #actualSelection: vscode.Range;
  /** The selection that the window was asked for, until it answers. */
  #requestedSelection: vscode.Range | undefined;
  /** Whether the window has made a repair, and not yet answered. A repair may push the cursor. */
  #isRepairing = false;
  #keysHeard = 0;

  constructor(readonly editor: vscode.TextEditor) {
    this.selection = this.#actualSelection = editor.selection;
    this.moveTo(editor.selection);
  }

  get lineCount(): number {
    return this.editor.document.lineCount;
  }

  cellsOn(line: number): Cell[] {
    return cellsOn(this.editor.document, line, this.#textOf(line));
  }

  moveTo(range: vscode.Range): void {
    this.#lines.set(range.start.line, this.#textOf(range.start.line));
    this.selection = range;
    this.#keysHeard++;
  }

  /** Types over a part of one line, and leaves the cursor after it. */
  replace({ start, end }: vscode.Range, text: string): void {
    const old = this.#textOf(start.line);
    this.#lines.set(start.line, old.slice(0, start.character) + text + old.slice(end.character));
    this.moveTo(cursorAt(start.translate(0, text.length)));
  }

  /** Ends when the window has the intended text and selection, and no key came meanwhile. Calls `onEnd` at that instant. */
  async settle(onEnd: () => void): Promise<void> {
    const listeners = vscode.Disposable.from(
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (document === this.editor.document) contentChanges.forEach((change) => this.#replay(change));
      }),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, selections, kind }) => {
        if (textEditor === this.editor)
          this.#follow(selections[0], kind === vscode.TextEditorSelectionChangeKind.Keyboard);
      }),
    );
    try {
      for (let answered = 0; answered < this.#keysHeard && !this.isAbandoned;) {
        answered = this.#keysHeard;
        await this.#repairRows();
        if (answered === this.#keysHeard) await this.#sendSelection();
      }
    } finally {
      listeners.dispose();
      onEnd();
    }
  }

  #textOf(line: number): string {
    return this.#lines.get(line) ?? this.editor.document.lineAt(line).text;
  }

  /** Makes a change that was typed at the actual cursor at the intended one. */
  #replay({ range, text }: vscode.TextDocumentContentChangeEvent): void {
    // A repair replaces a whole row, which no key does.
    this.#isRepairing =
      range.start.character === 0 && this.#lines.has(range.start.line) && text.includes('\t');
    if (this.#isRepairing) return;
    const actual = this.#actualSelection;
    const isTyped = range.isSingleLine && range.contains(actual) && !/[\t\n]/.test(text);
    if (!isTyped || !this.selection.isSingleLine) this.isAbandoned = true;
    if (this.isAbandoned) return;
    const { start, end, isEmpty } = this.selection;
    // Backspace, Delete and input methods reach beyond the cursor, but not beyond a selection.
    const from = Math.max(
      start.character - (isEmpty ? actual.start.character - range.start.character : 0),
      0,
    );
    const to = end.character + (isEmpty ? range.end.character - actual.end.character : 0);
    this.replace(new vscode.Range(start.line, from, start.line, to), text);
    this.#actualSelection = cursorAt(range.start.translate(0, text.length));
  }

  /** Left and Right are played at the intended cursor. Any other move goes by what the window shows, and wins. */
  #follow(actual: vscode.Range, isByKey: boolean): void {
    const before = this.#actualSelection;
    const requested =
      this.#requestedSelection && this.editor.document.validateRange(this.#requestedSelection);
    this.#actualSelection = actual;
    if (this.isAbandoned || this.#isRepairing || actual.isEqual(before) || requested?.isEqual(actual)) return;
    const reach = before.isEmpty ? 1 : 0;
    const isAt = ({ line, character }: vscode.Position, step: number): boolean =>
      isByKey && actual.isEmpty && actual.start.line === line && actual.start.character === character + step;
    const { start, end, isEmpty } = this.selection;
    if (isAt(before.end, reach)) this.moveTo(cursorAt(isEmpty ? end.translate(0, 1) : end));
    else if (isAt(before.start, -reach))
      this.moveTo(cursorAt(isEmpty && start.character > 0 ? start.translate(0, -1) : start));
    else
      this.moveTo(new vscode.Range(this.#intendedPlaceOf(actual.start), this.#intendedPlaceOf(actual.end)));
  }

  /** The same place in the same cell, although letters that ran ahead may have shifted the row. */
  #intendedPlaceOf(actual: vscode.Position): vscode.Position {
    const shown = cellsOn(this.editor.document, actual.line);
    const index = shown.findIndex(({ range }) => range.contains(actual));
    const intended = index < 0 ? undefined : this.cellsOn(actual.line).at(index);
    if (!intended) return actual;
    const offset = actual.character - shown[index].range.start.character;
    return intended.range.start.translate(0, Math.min(offset, intended.text.length));
  }

  /** The window refuses the edit if a key has changed the text meanwhile. */
  async #repairRows(): Promise<void> {
    const { document } = this.editor;
    const wrong = [...this.#lines].filter(([line, text]) => document.lineAt(line).text !== text);
    if (wrong.length === 0) return;
    await this.editor.edit(
      (builder) => wrong.forEach(([line, text]) => builder.replace(document.lineAt(line).range, text)),
      { undoStopBefore: false, undoStopAfter: false },
    );
    this.#isRepairing = false;
  }

  async #sendSelection(): Promise<void> {
    if (this.isAbandoned) return;
    if (!this.#actualSelection.isEqual(this.selection))
      select(this.editor, (this.#requestedSelection = this.selection));
    // The window answers in order, so any answer shows that it has the selection too.
    await vscode.commands.executeCommand('setContext', 'stemma.isMoving', true);
    this.#requestedSelection = undefined;
  }
}

function cursorAt(position: vscode.Position): vscode.Range {
  return new vscode.Range(position, position);
}
