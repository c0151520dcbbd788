/**
 * Lets Ctrl+Z take back an accepted suggestion after the review has gone on to another file. VS Code undoes only in the
 * file that is showing, so a context key gives Ctrl+Z to this module while the newest edit is in another.
 */
import * as vscode from 'vscode';
import { setContextKey } from '../context-keys';
import type { FindingView } from '../../../server/src/protocol/review';
import { isTreebank, treebankEditor } from '../documents';
import { openLine } from './open-line';

/** Shows the file in which an undo should take place, if that is not showing. */
export const REVEAL_ACCEPTED_EDIT = 'stemma.revealAcceptedEdit';
const UNDO_ACCEPTED_FINDING = 'stemma.undoAcceptedFinding';
const IS_OUT_OF_SIGHT = 'stemma.isAcceptedEditOutOfSight';

export class AcceptedEdits implements vscode.Disposable {
  /** The accepted suggestions since a treebank was last edited in any other way, the newest last. */
  #edits: FindingView[] = [];
  #accepting: FindingView | undefined;
  readonly #subscriptions = vscode.Disposable.from(
    vscode.commands.registerCommand(UNDO_ACCEPTED_FINDING, () => this.#undo()),
    vscode.commands.registerCommand(REVEAL_ACCEPTED_EDIT, () => this.#reveal()),
    vscode.workspace.onDidChangeTextDocument((event) => this.#noteChange(event)),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => {
      this.#edits = this.#edits.filter((edit) => edit.uri !== uri.toString());
      this.#updateContext();
    }),
    vscode.window.onDidChangeActiveTextEditor(() => this.#updateContext()),
    vscode.window.onDidChangeVisibleTextEditors(() => this.#updateContext()),
  );

  constructor(private readonly onUndone: (finding: FindingView) => void) {}

  /** The edit that the finding's file gets while `accept` runs is that of the suggestion. */
  async record<Result>(finding: FindingView, accept: () => Promise<Result>): Promise<Result> {
    this.#accepting = finding;
    try {
      return await accept();
    } finally {
      this.#accepting = undefined;
    }
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }

  #noteChange({ document, contentChanges, reason }: vscode.TextDocumentChangeEvent): void {
    if (contentChanges.length === 0 || !isTreebank(document)) return;
    const uri = document.uri.toString();
    const newest = this.#edits.at(-1);
    if (reason === vscode.TextDocumentChangeReason.Undo && uri === newest?.uri) {
      this.#edits.pop();
      this.onUndone(newest);
    } else if (reason === undefined && uri === this.#accepting?.uri) this.#edits.push(this.#accepting);
    else this.#edits = [];
    this.#updateContext();
  }

  #newestIfOutOfSight(): FindingView | undefined {
    const newest = this.#edits.at(-1);
    return newest?.uri === treebankEditor()?.document.uri.toString() ? undefined : newest;
  }

  #updateContext(): void {
    setContextKey(IS_OUT_OF_SIGHT, this.#newestIfOutOfSight() !== undefined);
  }

  async #reveal(): Promise<void> {
    const newest = this.#newestIfOutOfSight();
    if (newest) await openLine(newest);
  }

  async #undo(): Promise<void> {
    await this.#reveal();
    await vscode.commands.executeCommand('undo');
  }
}
