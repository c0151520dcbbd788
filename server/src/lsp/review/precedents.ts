/** "How is this annotated elsewhere?" */
import { FIND_PRECEDENTS } from '../../protocol/review';
import { lastResult } from '../../workspace/jobs/job';
import { handle, signalOf, type Session } from '../session';
import { uriOf } from './uris';

export function registerPrecedents(session: Session): void {
  handle(session, FIND_PRECEDENTS, async ({ uri, query }, token) => {
    const treebank = session.workspace.file(uri)?.treebank;
    if (!treebank) return null;
    const found = await lastResult(
      treebank.inWorker('precedents', { source: treebank.source(), query }, { signal: signalOf(token) }),
    );
    const groups = found.groups.map((group) => ({
      ...group,
      examples: group.examples.map((example) => ({ ...example, uri: uriOf(treebank, example.uri) })),
    }));
    return { ...found, groups };
  });
}
