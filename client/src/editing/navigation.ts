import * as vscode from 'vscode';
import { FIND_NON_PROJECTIVE_ARC } from '../../../server/src/protocol/editing';
import { cursorLine, treebankCommand } from '../documents';
import type { Feature } from '../feature';
import { select } from './cells';
import { asRange } from './plans';

export const registerNavigation: Feature = (server) => [
  ...(['next', 'previous'] as const).map((direction) =>
    treebankCommand(`stemma.${direction}NonProjectiveArc`, async (editor) => {
      const range = await server.request(FIND_NON_PROJECTIVE_ARC, { ...cursorLine(editor), direction });
      if (range) select(editor, asRange(range));
      else void vscode.window.showInformationMessage('No tree in this file has a non-projective arc.');
    }),
  ),
  // The sent_ids are the workspace's symbols.
  treebankCommand('stemma.goToSentence', () =>
    vscode.commands.executeCommand('workbench.action.showAllSymbols'),
  ),
];
