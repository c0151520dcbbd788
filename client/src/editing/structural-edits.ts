/** The commands that change a sentence's structure, and the questions that some of them ask first. */
import * as vscode from 'vscode';
import {
  CHANGE_HEAD,
  CHANGE_RELATION,
  EXPAND_TO_TOKEN,
  HEAD_CHOICES,
  INSERT_WORD_AFTER,
  INSERT_WORD_BEFORE,
  PLAIN_EDITS,
  PLAN_EDIT,
  RELATION_CHOICES,
  SPLIT_WORD,
  type Choices,
  type Refusal,
  type StructuralEdit,
} from '../../../server/src/protocol/editing';
import { cursorLine, treebankCommand } from '../documents';
import type { Feature } from '../feature';
import type { Server } from '../server';
import { cellAt, cellsOn, type Cell } from './cells';
import { pick } from './picker';
import { applyPlan, refuse, STALE, wasRefused } from './plans';

/** Nothing if the annotator backs out. */
type Ask = (editor: vscode.TextEditor, server: Server) => Promise<StructuralEdit | undefined>;

const LETTERS = new Intl.Segmenter('en', { granularity: 'grapheme' });

export const registerStructuralEdits: Feature = (server) => {
  const command = (id: string, ask: Ask): vscode.Disposable =>
    treebankCommand(id, async (editor) => {
      const { document, selection } = editor;
      const [target, { version }] = [cursorLine(editor), document];
      const column = cellAt(document, selection.active)?.column;
      const edit = await ask(editor, server);
      if (!edit) return;
      if (document.version !== version) {
        refuse(STALE);
        return;
      }
      const plan = await applyPlan(editor, await server.request(PLAN_EDIT, { ...target, edit }));
      if (plan?.focusLine !== undefined) moveTo(editor, plan.focusLine, column);
    });
  return [
    ...PLAIN_EDITS.map((kind) => command(`stemma.${kind}`, () => Promise.resolve({ kind }))),
    command(CHANGE_HEAD, askForHead),
    command(CHANGE_RELATION, askForRelation),
    command(INSERT_WORD_BEFORE, (editor) => askForWord(editor, 'before')),
    command(INSERT_WORD_AFTER, (editor) => askForWord(editor, 'after')),
    command(SPLIT_WORD, askWhereToSplit),
    command(EXPAND_TO_TOKEN, askForTokenWords),
  ];
};

function moveTo(editor: vscode.TextEditor, line: number, column: string | undefined): void {
  const cell = cellsOn(editor.document, line).find((candidate) => candidate.column === column);
  const position = cell?.range.start ?? new vscode.Position(line, 0);
  editor.selection = new vscode.Selection(position, position);
  editor.revealRange(editor.selection);
}

async function askForHead(editor: vscode.TextEditor, server: Server): ReturnType<Ask> {
  const head = await pick(unlessRefused(server.request(HEAD_CHOICES, cursorLine(editor))), {
    placeholder: 'Type its word or its ID',
  });
  if (head?.needsRelation) return askForRelation(editor, server, head.value);
  return head && { kind: 'reattach', head: head.value };
}

async function askForRelation(editor: vscode.TextEditor, server: Server, head?: string): ReturnType<Ask> {
  const choices = server.request(RELATION_CHOICES, { ...cursorLine(editor), head });
  const relation = await pick(unlessRefused(choices), { placeholder: 'Type the relation', isOpen: true });
  return relation && { kind: 'reattach', head, deprel: relation.value };
}

async function askForWord(editor: vscode.TextEditor, side: 'before' | 'after'): ReturnType<Ask> {
  const neighbour = formCell(editor);
  const typed =
    neighbour &&
    (await vscode.window.showInputBox({
      title: `Insert a word ${side} “${neighbour.text}”`,
      placeHolder: 'Its form',
    }));
  return typed ? { kind: 'insertWord', form: typed.trim().normalize('NFC'), side } : undefined;
}

/** At the cursor, if that is inside the form. */
async function askWhereToSplit(editor: vscode.TextEditor): ReturnType<Ask> {
  const form = formCell(editor);
  if (!form) return undefined;
  const { text, range } = form;
  const offset = editor.selection.active.character - range.start.character;
  const offsets = Array.from(LETTERS.segment(text), ({ index }) => index).slice(1);
  // Where there is no choice, the server makes the edit or says why not.
  if ((offset > 0 && offset < text.length) || offsets.length === 0) return { kind: 'splitWord', offset };
  const choices = offsets.map((at) => ({
    value: String(at),
    label: `${text.slice(0, at)} ${text.slice(at)}`,
    description: '',
  }));
  const picked = await pick(Promise.resolve({ title: `Split “${text}”`, choices }), {
    placeholder: 'Type how the second word starts',
  });
  return picked && { kind: 'splitWord', offset: Number(picked.value) };
}

async function askForTokenWords(editor: vscode.TextEditor): ReturnType<Ask> {
  const token = formCell(editor);
  const wordsIn = (text: string): string[] => text.normalize('NFC').trim().split(/\s+/);
  const typed =
    token &&
    (await vscode.window.showInputBox({
      title: `The words of “${token.text}”`,
      prompt: 'With spaces between them, such as “de el” for “del”.',
      value: token.text,
      valueSelection: [token.text.length, token.text.length],
    }));
  return typed ? { kind: 'expandToToken', forms: wordsIn(typed) } : undefined;
}

function formCell({ document, selection }: vscode.TextEditor): Cell | undefined {
  const cell = cellsOn(document, selection.active.line).find(({ column }) => column === 'FORM');
  if (!cell) refuse({ refusal: 'Put the cursor on a word’s line that has all its columns.' });
  return cell;
}

async function unlessRefused(coming: Promise<Choices | Refusal>): Promise<Choices | undefined> {
  const answer = await coming;
  return wasRefused(answer) ? undefined : answer;
}
