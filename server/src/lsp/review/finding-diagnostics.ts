/** The strongest findings as diagnostics, with their reasons on hover, and their quick fixes. */
import { CodeActionKind } from 'vscode-languageserver/node';
import { silencedCodes } from '../../checks/ignore-comment';
import { likelyFix, type Problem } from '../../checks/problem';
import { severityOf } from '../../checks/severity';
import { searchFor, type Reason } from '../../protocol/findings';
import { commandUrl, DISMISS_AT_LINE } from '../../protocol/review';
import { SHOW_SEARCH } from '../../protocol/search';
import { editsFor } from '../../review/suggestion';
import type { Block } from '../../workspace/open/document';
import type { LiveFinding } from '../../workspace/open/live-findings';
import { SUSPICIOUS_ARC, type ReviewFindings } from '../../workspace/open/review-findings';
import type { OpenFile } from '../../workspace/open/workspace';
import { commandAt, placeOfLine, type Place } from '../places';
import type { HoverSection, Session } from '../session';

export function serveFindingDiagnostics(session: Session, reviews: ReviewFindings): void {
  const problems = new WeakMap<LiveFinding, readonly Problem[]>();
  const isShown = ({ treebank }: OpenFile, { finding }: LiveFinding): boolean =>
    finding.text.isStrong && !reviews.isDismissed(treebank, finding);
  const shownAt = ({ file, block, line }: Place): LiveFinding | undefined =>
    reviews
      .findingsIn(file)
      ?.in(block)
      .find((live) => live.span.line === line && isShown(file, live) && problems.get(live)?.length);

  session.problemSources.push((file) => {
    const byBlock = new Map<Block, Problem[]>();
    for (const live of reviews.findingsIn(file)?.all ?? []) {
      if (!isShown(file, live)) continue;
      const own = problems.get(live) ?? problemsOf(file, live);
      problems.set(live, own);
      byBlock.set(live.block, [...(byBlock.get(live.block) ?? []), ...own]);
    }
    return byBlock;
  });

  session.hoverSources.push((place) => {
    const { uri } = place.file.document;
    const reasons = shownAt(place)?.finding.text.reasons ?? [];
    const sectionOf = ({ text, counts }: Reason, index: number): HoverSection => ({
      title: index === 0 ? 'Why this is suspicious' : undefined,
      lines: [text],
      link:
        counts.length > 0 && session.isStemmaClient
          ? { label: 'Show these cases', url: commandUrl(SHOW_SEARCH, { uri, query: searchFor(counts) }) }
          : undefined,
    });
    return reasons.map(sectionOf);
  });

  const title = 'Dismiss this finding: the annotation is right';
  session.actionSources.push((place) =>
    shownAt(place)
      ? [{ title, kind: CodeActionKind.QuickFix, command: commandAt(place, DISMISS_AT_LINE, title) }]
      : [],
  );
  session.commands.set(DISMISS_AT_LINE, (target) => {
    const place = placeOfLine(session, target);
    const live = place && shownAt(place);
    if (live) reviews.dismiss(place.file.treebank, live.finding);
  });
}

function problemsOf(
  { document, context }: OpenFile,
  { block, span, finding: { text } }: LiveFinding,
): Problem[] {
  const sentence = document.readOnce(block);
  const code = text.kind === 'arc' ? SUSPICIOUS_ARC : 'suspicious-cell';
  const severity = severityOf(code, context, silencedCodes(sentence));
  const edits = severity && editsFor(sentence, text, context);
  if (!severity || !edits) return [];
  const message = `${text.summary} ${text.reasons[0].text}`;
  return [{ code, severity, message, span, fixes: [likelyFix(`Accept: ${text.change}`, ...edits)] }];
}
