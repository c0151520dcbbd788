/** All the work that starts without being asked for: a treebank's survey, its word-order model, and then its review. */
import { severityOf } from '../../checks/severity';
import { fileIdentity } from '../files/file-identity';
import { MIN_REVIEWED_TREES } from '../jobs/review';
import type { OpenTreebank } from './open-treebank';
import { activeOrderTask } from './predictions';
import { reviewTask, SUSPICIOUS_ARC } from './review-findings';
import type { Workspace } from './workspace';

/** The review waits for this long after all other work, which the user needs sooner. */
const REVIEW_DELAY_MS = 3000;

export function scheduleAutomaticWork(workspace: Workspace): void {
  const timers = new WeakMap<OpenTreebank, NodeJS.Timeout>();

  const requestReview = (treebank: OpenTreebank): void => {
    const isWanted = workspace.filesOf(treebank).some(({ context }) => severityOf(SUSPICIOUS_ARC, context));
    if (!isWanted || (treebank.survey.result?.trees ?? 0) < MIN_REVIEWED_TREES) return;
    // A user who has cancelled one training does not want the next.
    if (!treebank.tasks.some(({ state }) => state === 'running' || state === 'cancelled'))
      reviewTask(treebank).request('automatic');
  };
  const requestReviewLater = (treebank: OpenTreebank): void => {
    clearTimeout(timers.get(treebank));
    timers.set(treebank, setTimeout(requestReview, REVIEW_DELAY_MS, treebank).unref());
  };

  workspace.on('configured', ({ treebank }) => {
    treebank.survey.request('automatic');
    const inUse = workspace.filesOf(treebank).map((file) => activeOrderTask(file).request('automatic'));
    // The training of a method that is no longer the chosen one would hold up that of its successor.
    for (const task of treebank.tasks) {
      const isUnasked = task.plan.method !== undefined && task.lane === 'automatic';
      if (isUnasked && !inUse.some((used) => used === task)) task.stop('idle');
    }
    requestReviewLater(treebank);
  });
  workspace.on('task', (treebank, _, event) => {
    if (event === 'ended') requestReviewLater(treebank);
  });
  workspace.on('disk', (path) => {
    for (const file of workspace.files)
      if ('path' in file.model && fileIdentity(file.model.path) === fileIdentity(path))
        activeOrderTask(file).start('quick');
  });
}
