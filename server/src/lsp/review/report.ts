import { drawReport } from '../../drawing/report';
import type { ReportLink } from '../../protocol/report';
import { commandUrl, MAKE_REPORT, OPEN_LINE, SHOW_EXAMPLES } from '../../protocol/review';
import { lastResult } from '../../workspace/job';
import { handle, type Session } from '../session';
import { runUntil } from './precedents';
import { uriOf } from './uris';

export function registerReport(session: Session): void {
  handle(session, MAKE_REPORT, async ({ uri }, token) => {
    const treebank = session.workspace.file(uri)?.treebank;
    if (!treebank) return null;
    const run = runUntil(token);
    const view = await lastResult(
      treebank.inWorker('report', { source: treebank.source(), cache: treebank.cache(run) }, run),
    );
    const urlOf = (link: ReportLink): string =>
      'query' in link
        ? commandUrl(SHOW_EXAMPLES, { uri, query: link.query })
        : commandUrl(OPEN_LINE, { uri: uriOf(treebank, link.path), line: link.line });
    return { name: view.name, html: drawReport(view, urlOf) };
  });
}
