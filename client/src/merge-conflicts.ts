/** Gives the server git's three versions of a file with conflicts, and makes the edits that it plans. */
import * as vscode from 'vscode';
import { MERGE_CONFLICTS, PLAN_CONFLICT_MERGE } from '../../server/src/protocol/merge';
import { treebankCommand } from './documents';
import { applyPlan, refuse, wasRefused } from './editing/plans';
import type { Feature } from './feature';
import { readAt, repositoryOf } from './git';
import { withoutLinks } from './plain';

/** The base, ours and theirs, as git's index has them until the file is staged. */
const STAGES = [':1', ':2', ':3'];

export const registerMergeConflicts: Feature = (server) => [
  treebankCommand(MERGE_CONFLICTS, async (editor) => {
    const { uri } = editor.document;
    if (wasRefused(await repositoryOf(uri))) return;
    const stages = await Promise.all(STAGES.map((stage) => readAt(uri, stage)));
    const [base = '', ours, theirs] = stages.map((bytes) =>
      'refusal' in bytes ? undefined : Buffer.from(bytes).toString('base64'),
    );
    if (ours === undefined || theirs === undefined) {
      refuse({
        refusal:
          'Git is not merging this file, or it was staged, so the version that both sides started from is unknown.',
      });
      return;
    }
    const plan = await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Window, title: 'Merging' },
      () => server.request(PLAN_CONFLICT_MERGE, { uri: uri.toString(), versions: { base, ours, theirs } }),
    );
    if (wasRefused(plan) || !(await applyPlan(editor, plan))) return;
    if (plan.focusLine !== undefined) {
      editor.selection = new vscode.Selection(plan.focusLine, 0, plan.focusLine, 0);
      editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    }
    void vscode.window.showInformationMessage(withoutLinks(plan.summary));
  }),
];
