/** The commands about checks. Diagnostics and quick fixes need no help from the client. */
import * as vscode from 'vscode';
import { SCHEME_NAMES } from '../../server/src/protocol/models';
import { CHECK_TREEBANK, FIX_ALL, FIX_STORAGE } from '../../server/src/protocol/session';
import { counted } from '../../server/src/wording/figures';
import { treebankCommand } from './documents';
import { wasRefused } from './editing/plans';
import type { Feature } from './feature';
import { changeSetting } from './settings';

export const registerChecks: Feature = (server) => [
  treebankCommand('stemma.fixAll', async ({ document }) => {
    const uri = document.uri.toString();
    const fixed = await server.request(FIX_ALL, { uri });
    if (wasRefused(fixed)) return;
    const isRewritten =
      fixed.hasStorageFaults && (await vscode.commands.executeCommand<boolean>(FIX_STORAGE, { uri }));
    const results = [
      fixed.sentences > 0 && `Fixed ${counted(fixed.sentences, 'sentence')}, which Undo takes back.`,
      isRewritten &&
        (document.isUntitled
          ? 'Changed the line ends to LF.'
          : 'Mended the encoding or the line ends, and saved the file.'),
      fixed.hasStorageFaults &&
        !isRewritten &&
        'The encoding or the line ends cannot be mended until the file is saved.',
    ];
    void vscode.window.showInformationMessage(
      results.filter(Boolean).join(' ') || 'Nothing in this file has a certain fix.',
    );
  }),
  treebankCommand('stemma.checkTreebank', async ({ document }) => {
    const found = await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Notification, title: 'Checking the treebank', cancellable: true },
      (_, token) => server.request(CHECK_TREEBANK, { uri: document.uri.toString() }, token),
    );
    if (!found) return;
    const { files, errors, warnings } = found;
    if (errors + warnings > 0) await vscode.commands.executeCommand('workbench.panel.markers.view.focus');
    void vscode.window.showInformationMessage(
      `Checked ${counted(files, 'file')}: ${counted(errors, 'error')} and ${counted(warnings, 'warning')}.`,
    );
  }),
  treebankCommand('stemma.pickScheme', async ({ document }) => {
    const choices = [
      { scheme: 'auto', label: 'Detect it', description: 'from .stemma.json, or else from the relations' },
      ...Object.entries(SCHEME_NAMES).map(([scheme, { long }]) => ({ scheme, label: long })),
    ];
    const picked = await vscode.window.showQuickPick(choices, { title: 'Pick the annotation scheme' });
    if (picked) await changeSetting(document, 'scheme', picked.scheme);
  }),
];
