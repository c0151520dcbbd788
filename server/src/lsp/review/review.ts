import { REVIEW_CHANGED } from '../../protocol/review';
import { ReviewFindings } from '../../workspace/open/review-findings';
import { afterUpdate } from '../after-update';
import { notify, type Feature } from '../session';
import { registerFindingDiagnostics } from './finding-diagnostics';
import { registerQueue } from './queue';
import { registerReport } from './report';

export const registerReview: Feature = (session) => {
  const reviews = new ReviewFindings(session.workspace, {
    onQueueChange: afterUpdate(() => notify(session, REVIEW_CHANGED, null)),
    onFileChange: session.problemChanges.note,
  });
  registerQueue(session, reviews);
  registerFindingDiagnostics(session, reviews);
  registerReport(session);
  return {};
};
