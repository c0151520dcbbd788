/** The cursor that the panel follows and moves: that of the treebank last worked in. */
import * as vscode from 'vscode';
import type { LineParams } from '../../../server/src/protocol/session';
import { cursorLine, isTreebank, openDocument, treebankEditor } from '../documents';

export class Cursor implements vscode.Disposable {
  #place: LineParams | undefined;
  /** How often the user has moved the cursor in the text. */
  movesInText = 0;
  #column = vscode.ViewColumn.One;
  /** Our own moves come back as events, late enough to undo a later one. */
  #echoes: number[] = [];
  readonly #listeners: vscode.Disposable;

  constructor(private readonly onMove: () => void) {
    this.#follow(treebankEditor());
    const follow = (editor: vscode.TextEditor | undefined): void => {
      if (this.#follow(editor)) onMove();
    };
    this.#listeners = vscode.Disposable.from(
      vscode.window.onDidChangeActiveTextEditor(follow),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, selections, kind }) => {
        const echo = this.#echoes.indexOf(selections[0].active.line);
        this.#echoes = echo < 0 ? [] : this.#echoes.slice(echo + 1);
        if (echo >= 0 || textEditor !== (vscode.window.activeTextEditor ?? this.editor)) return;
        // A cursor that an edit has pushed comes with no kind.
        if (kind !== undefined && textEditor === vscode.window.activeTextEditor) this.movesInText++;
        follow(textEditor);
      }),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => {
        if (uri.toString() !== this.#place?.uri) return;
        this.#place = undefined;
        this.#follow(treebankEditor());
        onMove();
      }),
    );
  }

  get place(): LineParams | undefined {
    return this.#place;
  }

  get document(): vscode.TextDocument | undefined {
    return this.#place && openDocument(this.#place.uri);
  }

  /** Of two editors on the one file, that which was last worked in. */
  get editor(): vscode.TextEditor | undefined {
    const editors = vscode.window.visibleTextEditors.filter(
      ({ document }) => document.uri.toString() === this.#place?.uri,
    );
    return editors.find((editor) => editor.viewColumn === this.#column) ?? editors.at(0);
  }

  /** On the line where it is already, it keeps its place. */
  moveTo(place: LineParams): void {
    const { uri, line } = place;
    this.#place = { uri, line };
    const editor = this.editor;
    if (editor && editor.selection.active.line !== line) {
      this.#echoes.push(line);
      const position = restingPlace(editor.document, line);
      editor.selection = new vscode.Selection(position, position);
    }
    editor?.revealRange(
      new vscode.Range(line, 0, line, 0),
      vscode.TextEditorRevealType.InCenterIfOutsideViewport,
    );
    this.onMove();
  }

  /** Gives the text the focus, and shows it again if it is hidden. */
  async focus(): Promise<void> {
    const { document, place } = this;
    if (!document || !place) return;
    const position = restingPlace(document, place.line);
    const selection = this.editor ? undefined : new vscode.Range(position, position);
    await vscode.window.showTextDocument(document, {
      viewColumn: this.editor?.viewColumn ?? this.#column,
      selection,
    });
  }

  dispose(): void {
    this.#listeners.dispose();
  }

  #follow(editor: vscode.TextEditor | undefined): boolean {
    if (!editor || !isTreebank(editor.document)) return false;
    this.#place = cursorLine(editor);
    this.#column = editor.viewColumn ?? this.#column;
    return true;
  }
}

/** After a word's form, since a key typed into its ID would break the row. */
function restingPlace(document: vscode.TextDocument, line: number): vscode.Position {
  const text = line < document.lineCount ? document.lineAt(line).text : '';
  return new vscode.Position(line, /^\d[^\t]*\t[^\t]*/.exec(text)?.[0].length ?? 0);
}
