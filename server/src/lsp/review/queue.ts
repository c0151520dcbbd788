/** The Review view's requests. */
import type { Outcome } from '../../protocol/editing';
import {
  ACCEPT_FINDING,
  ACCEPT_GROUP,
  DISMISS_FINDING,
  DISMISS_PATTERN,
  REVIEW_AGAIN,
  REVIEW_QUEUE,
  START_REVIEW,
  UNDO_DISMISSAL,
  type FindingParams,
} from '../../protocol/review';
import type { DocumentParams } from '../../protocol/session';
import { editsFor } from '../../review/suggestion';
import type { Review } from '../../workspace/jobs/review';
import type { LiveFinding } from '../../workspace/open/live-findings';
import { reviewTask, type ReviewFindings } from '../../workspace/open/review-findings';
import type { Task } from '../../workspace/open/task';
import type { OpenFile } from '../../workspace/open/workspace';
import { UserError } from '../../workspace/user-error';
import { blockEditOf, commandAt } from '../places';
import { proposeTreebankEdit } from '../previewed-edit';
import { handle, listen, type Session } from '../session';
import { findingIdOf, listFindings } from './queue-views';

const REVIEW_TREEBANK = 'stemma.reviewTreebank';

/** More follow as these are dealt with. */
const MOST_LISTED = 200;

export function serveQueue(session: Session, reviews: ReviewFindings): void {
  const { workspace, connection } = session;

  const find = ({ uri, id }: FindingParams): LiveFinding & { file: OpenFile } => {
    const file = workspace.file(uri);
    const live = file && reviews.findingsIn(file)?.all.find(({ finding }) => findingIdOf(finding) === id);
    if (!live) throw new UserError('That word has changed since it was reviewed.');
    return { ...live, file };
  };

  listen(session, START_REVIEW, ({ uri, resumes }) => {
    const file = workspace.file(uri);
    const task = file && reviewTask(file.treebank);
    if (task && isUnrequested(task)) task.start('requested');
    else if (resumes) task?.resume('requested');
    else task?.request('requested');
  });
  handle(session, REVIEW_QUEUE, (params) => {
    const treebank = workspace.file(params.uri)?.treebank;
    if (!treebank) return null;
    const task = reviewTask(treebank);
    const { findings, ...counts } = listFindings(workspace, reviews, treebank, params);
    return {
      ...counts,
      treebank: treebank.name,
      isRunning: task.state === 'running',
      note: noteOn(task),
      findings: findings.slice(0, MOST_LISTED).map(({ view }) => view),
    };
  });
  const reviewAgain = ({ uri }: DocumentParams): null => {
    const file = workspace.file(uri);
    if (file) reviewTask(file.treebank).start('requested');
    return null;
  };
  handle(session, REVIEW_AGAIN, reviewAgain);
  // Other clients have no Review view from which to ask for the review of a large treebank.
  if (!session.isStemmaClient) {
    const title = 'Review the treebank for likely mistakes';
    session.commands.set(REVIEW_TREEBANK, reviewAgain);
    session.actionSources.push((place) =>
      isUnrequested(reviewTask(place.file.treebank))
        ? [{ title, command: commandAt(place, REVIEW_TREEBANK, title) }]
        : [],
    );
  }
  handle(session, ACCEPT_FINDING, (params) =>
    outcomeOf(async () => {
      const { file, block, finding } = find(params);
      const edits = editsFor(file.document.read(block), finding.text, file.context);
      if (!edits) throw new UserError('With this file’s settings, the suggestion would be an error.');
      const edit = blockEditOf(session, { file, block }, edits);
      const { applied } = await connection.workspace.applyEdit({ label: 'Accept the suggestion', edit });
      if (!applied) throw new UserError('The editor did not make the edit. The file may be read-only.');
    }),
  );
  handle(session, DISMISS_FINDING, (params) =>
    outcomeOf(() => {
      const { file, finding } = find(params);
      reviews.dismiss(file.treebank, finding);
    }),
  );
  handle(session, DISMISS_PATTERN, (params) =>
    outcomeOf(() => {
      const { file, finding } = find(params);
      reviews.dismiss(file.treebank, finding, finding.text.pattern);
    }),
  );
  handle(session, ACCEPT_GROUP, (params) =>
    outcomeOf(async () => {
      const { file, finding } = find(params);
      const { groupKey, groupLabel: label } = finding.text;
      const findings = listFindings(workspace, reviews, file.treebank, params)
        .findings.filter(({ view }) => view.groupKey === groupKey)
        .map(({ path, block, view }) => ({ path, block, changes: view.changes }));
      const title = `Accept ${label}`;
      const edit = await proposeTreebankEdit(session, file, {
        title,
        findChanges: (input, run) =>
          file.treebank.inWorker('findAcceptedChanges', { ...input, label, findings }, run),
      });
      if (edit) await connection.workspace.applyEdit({ label: title, edit });
    }),
  );
  handle(session, UNDO_DISMISSAL, () => outcomeOf(() => reviews.undoDismissal()));
}

function isUnrequested({ state, result }: Task<Review>): boolean {
  return state === 'idle' || (state === 'done' && result?.isPostponed === true);
}

function noteOn(task: Task<Review>): string | undefined {
  const { state, failure = '', result } = task;
  if (state === 'failed') return `The review failed. ${failure}`;
  if (state === 'cancelled') return 'The review was cancelled. “Stemma: Review Again” starts it.';
  return isUnrequested(task) ? '“Stemma: Review Again” starts the review.' : result?.note;
}

async function outcomeOf(action: () => unknown): Promise<Outcome> {
  try {
    await action();
    return {};
  } catch (error) {
    if (error instanceof UserError) return { refusal: error.message };
    throw error;
  }
}
