import { REVIEW_CHANGED } from '../../protocol/review';
import { ReviewDesk } from '../../workspace/open/review-desk';
import { notify, type Feature } from '../session';
import { registerPrecedents } from './precedents';
import { registerQueue } from './queue';
import { registerReport } from './report';
import { registerSuspiciousArcs } from './suspicious-arcs';

export const registerReview: Feature = (session) => {
  const desk = new ReviewDesk(session.workspace, () => notify(session, REVIEW_CHANGED, null));
  registerQueue(session, desk);
  registerSuspiciousArcs(session, desk);
  registerPrecedents(session);
  registerReport(session);
  return {};
};
