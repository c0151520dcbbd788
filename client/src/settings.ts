import * as vscode from 'vscode';

export function settingsOf({ uri }: vscode.TextDocument): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration('stemma', uri);
}

/** Changes a setting where it is already set, and otherwise for the user: nothing is written into a folder unasked. */
export async function changeSetting(
  document: vscode.TextDocument,
  name: string,
  value: string | boolean | undefined,
): Promise<void> {
  const settings = settingsOf(document);
  const { workspaceFolderValue, workspaceValue } = settings.inspect(name) ?? {};
  const { Global, Workspace, WorkspaceFolder } = vscode.ConfigurationTarget;
  await settings.update(
    name,
    value,
    workspaceFolderValue !== undefined ? WorkspaceFolder : workspaceValue !== undefined ? Workspace : Global,
  );
}
