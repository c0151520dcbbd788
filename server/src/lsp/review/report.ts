import { drawReport } from '../../drawing/report';
import { OPEN_LINE } from '../../protocol/links';
import type { ReportLink } from '../../protocol/report';
import { commandUrl, MAKE_REPORT } from '../../protocol/review';
import { SHOW_SEARCH } from '../../protocol/search';
import { lastResult } from '../../workspace/jobs/job';
import { handle, signalOf, type Session } from '../session';
import { uriOf } from './uris';

export function registerReport(session: Session): void {
  handle(session, MAKE_REPORT, async ({ uri }, token) => {
    const treebank = session.workspace.file(uri)?.treebank;
    if (!treebank) return null;
    const view = await lastResult(
      treebank.inWorker('report', {}, { lane: 'requested', signal: signalOf(token) }),
    );
    const urlOf = (link: ReportLink): string =>
      'query' in link
        ? commandUrl(SHOW_SEARCH, { uri, query: link.query })
        : commandUrl(OPEN_LINE, { uri: uriOf(treebank, link.path), line: link.line, name: link.name });
    return { name: view.name, html: drawReport(view, urlOf) };
  });
}
