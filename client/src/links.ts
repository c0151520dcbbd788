import * as vscode from 'vscode';
import { FOLLOW_LINK, OPEN_LINE, type WordLink } from '../../server/src/protocol/links';
import type { Feature } from './feature';
import { openLine } from './review/open-line';

export const registerLinks: Feature = (server) => [
  vscode.commands.registerCommand(OPEN_LINE, async (link: WordLink, takesFocus?: boolean) => {
    await vscode.workspace.openTextDocument(vscode.Uri.parse(link.uri));
    const line = await server.request(FOLLOW_LINK, link);
    if (line === null) void vscode.window.showInformationMessage('That sentence is no longer in its file.');
    else await openLine({ uri: link.uri, line }, takesFocus !== true);
    return line;
  }),
];
