/** Does to the text what the page asks, one action at a time, so that quick keys take effect in their order. */
import * as vscode from 'vscode';
import { TAKE_OVER } from '../../../server/src/protocol/comparison';
import { EDIT_IN_DIAGRAM, type NumberedAction, type TextAction } from '../../../server/src/protocol/panel';
import { REVEAL_ACCEPTED_EDIT } from '../review/accepted-edits';
import type { Server } from '../server';
import type { SentenceFeed } from './sentence-feed';

const GROUP_ORDINALS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];

export class TextActions {
  #latest: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly tab: vscode.WebviewPanel,
    private readonly feed: SentenceFeed,
    private readonly server: Server,
  ) {}

  /** Resolves once the actions that have been asked for so far are done. */
  get done(): Promise<unknown> {
    return this.#latest;
  }

  /** Gives what the user should be told, such as why the action was refused. */
  enqueue(action: NumberedAction): Promise<string | undefined> {
    const { cursor } = this.feed;
    const { movesInText } = cursor;
    // A move that has waited behind edits must not pull the cursor back from where the user has put it since.
    const isOvertaken = (): boolean => action.kind === 'moveCursor' && cursor.movesInText !== movesInText;
    const outcome = this.#latest
      .then(() => (isOvertaken() ? undefined : this.#perform(action)))
      .finally(() => this.feed.noteDone(action.serial));
    this.#latest = outcome.catch(() => undefined);
    return outcome;
  }

  async #perform(action: TextAction): Promise<string | undefined> {
    const { shown, cursor } = this.feed;
    switch (action.kind) {
      case 'moveCursor':
        if (shown) cursor.moveTo({ uri: shown.source.uri, line: action.line });
        if (action.takesFocus) await cursor.focus();
        return undefined;
      case 'edit':
        return (await this.server.request(EDIT_IN_DIAGRAM, action.params)).refusal;
      case 'takeOver': {
        const { line, source, choice } = action;
        if (!shown) return undefined;
        const params = { ...this.feed.comparing, uri: shown.source.uri, line, source, choice };
        const { refusal, note } = await this.server.request(TAKE_OVER, params);
        return refusal ?? note;
      }
      case 'changes':
        await vscode.commands.executeCommand(`stemma.${action.command}`);
        return undefined;
      case 'save':
        await cursor.document?.save();
        return undefined;
      case 'undo':
      case 'redo':
        if (action.kind === 'undo') await vscode.commands.executeCommand(REVEAL_ACCEPTED_EDIT);
        await this.#runInText(action.kind);
        return undefined;
    }
  }

  /**
   * The editor undoes only in what has the focus. `runCommands` goes there and back within one task of the window, so
   * no key that was meant for the panel can fall into the text.
   */
  async #runInText(command: string): Promise<void> {
    const { cursor } = this.feed;
    if (!cursor.editor) await cursor.focus();
    const [text, panel] = [cursor.editor?.viewColumn, this.tab.viewColumn].map(
      (column) => column && `workbench.action.focus${GROUP_ORDINALS[column - 1]}EditorGroup`,
    );
    if (!text) return;
    await vscode.commands.executeCommand('runCommands', { commands: [text, command, panel ?? text] });
    if (!this.tab.visible) this.tab.reveal();
  }
}
