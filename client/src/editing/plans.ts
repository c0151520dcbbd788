/** Carries out the edits that the server plans. */
import * as vscode from 'vscode';
import type { EditPlan, Range, Refusal } from '../../../server/src/protocol/editing';
import { withoutLinks } from '../plain';

export const STALE: Refusal = { refusal: 'The file changed meanwhile, so nothing was done. Try again.' };

export function asRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

/** Shows the reason, if there is one. */
export function wasRefused(answer: object): answer is Refusal {
  if ('refusal' in answer) refuse(answer as Refusal);
  return 'refusal' in answer;
}

/** As one undo step. Gives the plan if it was carried out. */
export async function applyPlan(
  editor: vscode.TextEditor,
  plan: EditPlan | Refusal,
): Promise<EditPlan | undefined> {
  if (wasRefused(plan)) return undefined;
  const isApplied = editor.document.version === plan.version && (await applyEdits(editor, plan));
  if (!isApplied) refuse(STALE);
  return isApplied ? plan : undefined;
}

/** The annotator may have gone to another tab while a parser was at work. */
function applyEdits(editor: vscode.TextEditor, { edits }: EditPlan): Thenable<boolean> {
  if (vscode.window.visibleTextEditors.includes(editor)) {
    return editor.edit((builder) => {
      for (const { range, newText } of edits) builder.replace(asRange(range), newText);
    });
  }
  const change = new vscode.WorkspaceEdit();
  for (const { range, newText } of edits) change.replace(editor.document.uri, asRange(range), newText);
  return vscode.workspace.applyEdit(change);
}

export function refuse({ refusal }: Refusal): void {
  void vscode.window.showWarningMessage(withoutLinks(refusal));
}
