/** A treebank's findings as the Review view lists them now, after the edits and dismissals since the review. */
import type { FindingView, QueueParams, ReviewQueue } from '../../protocol/review';
import { countAll } from '../../learning/counts';
import { withFeedback, type Feedback } from '../../review/feedback';
import { groupAlike } from '../../review/queue-order';
import type { PlacedFinding } from '../../workspace/jobs/review-queue';
import type { OpenTreebank } from '../../workspace/open/open-treebank';
import { reviewTask, type ReviewFindings } from '../../workspace/open/review-findings';
import type { Workspace } from '../../workspace/open/workspace';
import { uriOf } from './uris';

interface ListedFinding {
  readonly view: FindingView;
  readonly path: string;
  /** The sentence's text as it is now. */
  readonly block: string;
}

export function findingIdOf({ path, name }: PlacedFinding): string {
  return JSON.stringify([path, name]);
}

/** A finding that an edit has ended counts as accepted, however the edit was made. Undo takes that back. */
export function listFindings(
  workspace: Workspace,
  reviews: ReviewFindings,
  treebank: OpenTreebank,
  { kind, showsDoubtful }: Omit<QueueParams, 'uri'>,
): Pick<ReviewQueue, 'countsByKind' | 'hiddenDoubtful'> & { readonly findings: ListedFinding[] } {
  const files = workspace.filesOf(treebank);
  const live = new Map(
    files.flatMap((file) => reviews.findingsIn(file)?.all ?? []).map((each) => [each.finding, each]),
  );
  const feedback: Feedback[] = [];
  const pending: (Omit<FindingView, 'groupSize'> & Omit<ListedFinding, 'view'>)[] = [];
  for (const finding of reviewTask(treebank).result?.findings ?? []) {
    const { path, text } = finding;
    const now = live.get(finding);
    if (reviews.isDismissed(treebank, finding)) feedback.push({ text, isAccepted: false });
    else if (!now && files.some(({ document }) => document.isAt(path)))
      feedback.push({ text, isAccepted: true });
    else {
      const line = (now?.block ?? finding).firstLine + (now ?? finding).span.line;
      const block = now?.block.text ?? finding.block;
      pending.push({ ...text, id: findingIdOf(finding), uri: uriOf(treebank, path), line, path, block });
    }
  }
  const ranked = withFeedback(pending, feedback);
  const isShown = ({ confidence }: Pick<FindingView, 'confidence'>): boolean =>
    showsDoubtful === true || confidence !== 'doubtful';
  const ofKind = ranked.filter((finding) => kind === undefined || finding.kind === kind);
  const findings = groupAlike(ofKind.filter(isShown)).map(({ path, block, ...view }) => ({
    view,
    path,
    block,
  }));
  return {
    findings,
    hiddenDoubtful: ofKind.length - findings.length,
    countsByKind: Object.fromEntries(countAll(ranked.filter(isShown).map((finding) => finding.kind))),
  };
}
