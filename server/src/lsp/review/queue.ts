/** The Review view's requests. */
import type { Outcome } from '../../protocol/editing';
import {
  ACCEPT_FINDING,
  DISMISS_FINDING,
  REVIEW_AGAIN,
  REVIEW_QUEUE,
  START_REVIEW,
  UNDO_DISMISSAL,
  type FindingParams,
  type FindingView,
} from '../../protocol/review';
import type { DocumentParams } from '../../protocol/session';
import { editsFor } from '../../review/suggestion';
import type { Review } from '../../workspace/jobs/review';
import type { PlacedFinding } from '../../workspace/jobs/review-queue';
import type { LiveFinding } from '../../workspace/open/live-findings';
import type { OpenTreebank } from '../../workspace/open/open-treebank';
import { reviewTask, type ReviewFindings } from '../../workspace/open/review-findings';
import type { Task } from '../../workspace/open/task';
import type { OpenFile } from '../../workspace/open/workspace';
import { UserError } from '../../workspace/user-error';
import { blockEditOf, commandAt } from '../places';
import { handle, listen, type Session } from '../session';
import { uriOf } from './uris';

const REVIEW_TREEBANK = 'stemma.reviewTreebank';

/** More follow as these are dealt with. */
const MOST_LISTED = 200;

export function registerQueue(session: Session, reviews: ReviewFindings): void {
  const { workspace, connection } = session;

  const viewsOf = (treebank: OpenTreebank, findings: readonly PlacedFinding[]): FindingView[] => {
    const files = workspace.filesOf(treebank);
    const isOpen = (path: string): boolean => files.some(({ document }) => document.isAt(path));
    const live = new Map(
      files.flatMap((file) => reviews.findingsIn(file)?.all ?? []).map((each) => [each.finding, each]),
    );
    return findings
      .filter(
        (finding) =>
          finding.text.confidence !== 'doubtful' &&
          (live.has(finding) || !isOpen(finding.path)) &&
          !reviews.isDismissed(treebank, finding),
      )
      .slice(0, MOST_LISTED)
      .map((finding) => {
        const { block, span } = live.get(finding) ?? { block: finding, span: finding.span };
        const uri = uriOf(treebank, finding.path);
        return { ...finding.text, id: idOf(finding), uri, line: block.firstLine + span.line };
      });
  };

  const find = ({ uri, id }: FindingParams): LiveFinding & { file: OpenFile } => {
    const file = workspace.file(uri);
    const live = file && reviews.findingsIn(file)?.all.find(({ finding }) => idOf(finding) === id);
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
  handle(session, REVIEW_QUEUE, ({ uri }) => {
    const treebank = workspace.file(uri)?.treebank;
    if (!treebank) return null;
    const task = reviewTask(treebank);
    const findings = viewsOf(treebank, task.result?.findings ?? []);
    return { treebank: treebank.name, isRunning: task.state === 'running', note: noteOn(task), findings };
  });
  const reviewAgain = ({ uri }: DocumentParams): null => {
    const file = workspace.file(uri);
    if (file) reviewTask(file.treebank).start('requested');
    return null;
  };
  handle(session, REVIEW_AGAIN, reviewAgain);
  // Other clients have no Review view from which to ask for the review of a large treebank.
  if (!session.isStemmaClient) {
    const title = 'Review the treebank for suspicious arcs';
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
  handle(session, UNDO_DISMISSAL, () => outcomeOf(() => reviews.undoDismissal()));
}

function idOf({ path, name }: PlacedFinding): string {
  return JSON.stringify([path, name]);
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
