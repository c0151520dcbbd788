/** The quick fix on a conflict that git has left. */
import { CodeActionKind } from 'vscode-languageserver/node';
import type { LeftConflictsMerge } from '../compare/merge-left-conflicts';
import { isInMergeConflict } from '../edits/editable';
import { MERGE_CONFLICTS, PLAN_CONFLICT_MERGE } from '../protocol/merge';
import { counted } from '../wording/figures';
import { lastResult } from '../workspace/jobs/job';
import { commandAt, textEditsOf } from './places';
import { handle, signalOf, type ServerFeature } from './session';

const TITLE = 'Merge this file’s conflicts cell by cell';

export const serveMergeConflicts: ServerFeature = (session) => {
  session.actionSources.push((place) =>
    session.isStemmaClient && isInMergeConflict(place.sentence)
      ? [
          {
            title: TITLE,
            kind: CodeActionKind.QuickFix,
            isPreferred: true,
            command: commandAt(place, MERGE_CONFLICTS, TITLE),
          },
        ]
      : [],
  );
  handle(session, PLAN_CONFLICT_MERGE, async ({ uri, versions }, token) => {
    const file = session.workspace.file(uri);
    if (!file) return { refusal: 'The file is closed.' };
    const { blocks, version, dialect } = file.document;
    const input = { text: blocks.map(({ text }) => text).join(''), versions, columns: dialect.columns };
    const merge = await lastResult(
      file.treebank.inWorker('mergeConflicts', input, { lane: 'quick', signal: signalOf(token) }),
    );
    const edits = textEditsOf({ firstLine: 0 }, merge.edits);
    return { version, edits, focusLine: merge.left.at(0)?.line, summary: summaryOf(merge) };
  });
  return {};
};

function summaryOf({ merged, left }: LeftConflictsMerge): string {
  if (left.length === 0)
    return merged === 0
      ? 'This file has no conflict with all its markers.'
      : `Merged ${counted(merged, 'conflict')}, and none is left. Save the file, and stage it in git.`;
  const done = merged > 0 ? `Merged ${counted(merged, 'conflict')}. ` : '';
  const rest =
    left.length === 1
      ? 'One conflict needs your choice.'
      : `${left.length} conflicts need your choice. The first:`;
  return `${done}${rest} ${left[0].reasons.join(' ')}`;
}
