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
  /** The intended text of each line that the cursor has been sent to or from. */
  readonly #lines = new Map<number, string>();
  /** The selection that the window last reported. `editor.selection` also reflects what was only asked for. */
  #actualSelection: vscode.Range;
  #keysHeard = 0;
  #isAbandoned = false;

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

  /** Ends when the window has the intended text and selection, and no key came meanwhile. Calls `onEnd` at that instant. */
  async settle(onEnd: () => void): Promise<void> {
    const listeners = vscode.Disposable.from(
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (document === this.editor.document) contentChanges.forEach((change) => this.#replay(change));
      }),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, selections }) => {
        if (textEditor === this.editor) this.#actualSelection = selections[0];
      }),
    );
    try {
      for (let answered = 0; answered < this.#keysHeard && !this.#isAbandoned;) {
        answered = this.#keysHeard;
        await this.#send();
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
    if (this.#isOwnRepair(range, text)) return;
    const actual = this.#actualSelection;
    const isTyped = range.isSingleLine && range.contains(actual) && !/[\t\n]/.test(text);
    // An undo, or an edit by another feature, leaves the copy out of date.
    if (!isTyped || !this.#lines.has(range.start.line)) this.#isAbandoned = true;
    if (this.#isAbandoned) return;
    const { start, end, isEmpty } = this.selection;
    // Backspace, Delete and input methods reach beyond the cursor, but not beyond a selection.
    const from = start.character - (isEmpty ? actual.start.character - range.start.character : 0);
    const to = end.character + (isEmpty ? range.end.character - actual.end.character : 0);
    const old = this.#textOf(start.line);
    this.#lines.set(start.line, old.slice(0, Math.max(from, 0)) + text + old.slice(to));
    const cursor = new vscode.Position(start.line, Math.max(from, 0) + text.length);
    this.moveTo(new vscode.Range(cursor, cursor));
  }

  /** A repair replaces whole rows, which no key does. */
  #isOwnRepair({ start }: vscode.Range, text: string): boolean {
    return start.character === 0 && this.#lines.has(start.line) && text.includes('\t');
  }

  async #send(): Promise<void> {
    const { editor, selection } = this;
    const { document } = editor;
    const wrongLines = [...this.#lines].flatMap(([line, text]) =>
      document.lineAt(line).text === text ? [] : line,
    );
    if (wrongLines.length > 0) await this.#repair([...wrongLines, selection.start.line]);
    else if (!this.#actualSelection.isEqual(selection)) select(editor, selection);
    // The window answers in order, so any answer shows that it has the selection too.
    await vscode.commands.executeCommand('setContext', 'stemma.isMoving', true);
  }

  /** A snippet sets text and selection in one step, and is refused if a key has changed the text meanwhile. */
  async #repair(lines: readonly number[]): Promise<void> {
    const [first, last] = [Math.min(...lines), Math.max(...lines)];
    const { start, end } = this.selection;
    const snippet = new vscode.SnippetString();
    for (let line = first; line <= last; line++) {
      const text = this.#textOf(line);
      if (line > first) snippet.appendText('\n');
      if (line !== start.line) snippet.appendText(text);
      else
        snippet
          .appendText(text.slice(0, start.character))
          .appendPlaceholder(text.slice(start.character, end.character), 0)
          .appendText(text.slice(end.character));
    }
    const rows = new vscode.Range(new vscode.Position(first, 0), this.editor.document.lineAt(last).range.end);
    const options = { undoStopBefore: false, undoStopAfter: false, keepWhitespace: true };
    await this.editor.insertSnippet(snippet, rows, options);
  }
}
