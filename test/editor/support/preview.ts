import * as vscode from 'vscode';
import { eventually, webview, workbench } from './editor';

/** Gives the boxes of the previewed changes, once there are so many. */
export async function previewOf(changes: number) {
  const boxes = (await webview()).locator('.change input');
  await eventually(async () => (await boxes.count()) === changes);
  return boxes;
}

export const applyPreview = async () => (await webview()).getByRole('button', { name: 'Apply' }).click();

/** Undoes once, in the editor that has the focus. */
export async function undoInFiles(files: number, isUndone: () => boolean) {
  await eventually(() => vscode.window.activeTextEditor?.document.languageId === 'conllu');
  void vscode.commands.executeCommand('undo');
  const question = (await workbench()).getByRole('button', { name: `Undo in ${files} Files` });
  await eventually(async () => {
    if (await question.isVisible()) await question.click();
    return isUndone();
  });
}
