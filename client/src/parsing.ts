/** The commands that use the treebank's own parser. */
import * as vscode from 'vscode';
import { COMPARE_TREES } from '../../server/src/protocol/panel';
import {
  COMPARE_WITH_PARSER,
  COMPLETE_TREE,
  PARSE_FOR_COMPARISON,
  PLAN_COMPLETION,
} from '../../server/src/protocol/parsing';
import type { LineRange } from '../../server/src/protocol/session';
import { cursorLine, treebankCommand } from './documents';
import { applyPlan, refuse, wasRefused } from './editing/plans';
import type { Feature } from './feature';
import type { Server } from './server';

const SUMMARY_SHOWN_MS = 10_000;

export const registerParsing: Feature = (server) => [
  treebankCommand(COMPLETE_TREE, (editor) => complete(editor, server, selectedLines(editor))),
  treebankCommand('stemma.completeFile', (editor) =>
    complete(editor, server, { first: 0, last: editor.document.lineCount }),
  ),
  treebankCommand(COMPARE_WITH_PARSER, async (editor) => {
    const comparison = await whileParsing(server.request(PARSE_FOR_COMPARISON, cursorLine(editor)));
    if (!wasRefused(comparison)) await vscode.commands.executeCommand(COMPARE_TREES, comparison);
  }),
];

async function complete(editor: vscode.TextEditor, server: Server, lines: LineRange): Promise<void> {
  const uri = editor.document.uri.toString();
  const plan = await whileParsing(server.request(PLAN_COMPLETION, { uri, lines }));
  if (wasRefused(plan) || !(await applyPlan(editor, plan))) return;
  vscode.window.setStatusBarMessage(plan.summary, SUMMARY_SHOWN_MS);
  if (plan.warning) refuse({ refusal: plan.warning });
}

/** A selection that ends at the start of a line does not take that line in. */
function selectedLines({ selection: { start, end } }: vscode.TextEditor): LineRange {
  return { first: start.line, last: end.character === 0 ? Math.max(end.line - 1, start.line) : end.line };
}

function whileParsing<Answer>(coming: Promise<Answer>): Promise<Answer> {
  vscode.window.setStatusBarMessage(
    '$(loading~spin) Parsing…',
    coming.catch(() => undefined),
  );
  return coming;
}
