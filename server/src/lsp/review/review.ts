import { REVIEW_CHANGED } from '../../protocol/review';
import { ReviewFindings } from '../../workspace/open/review-findings';
import { afterUpdate } from '../after-update';
import { notify, type ServerFeature } from '../session';
import { serveFindingDiagnostics } from './finding-diagnostics';
import { serveQueue } from './queue';
import { serveReport } from './report';

export const serveReview: ServerFeature = (session) => {
  const reviews = new ReviewFindings(session.workspace, {
    onQueueChange: afterUpdate(() => notify(session, REVIEW_CHANGED, null)),
    onFileChange: session.problemChanges.note,
  });
  serveQueue(session, reviews);
  serveFindingDiagnostics(session, reviews);
  serveReport(session);
  return {};
};
