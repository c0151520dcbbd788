import { URI } from 'vscode-uri';
import { drawReport } from '../../drawing/report';
import { OPEN_LINE } from '../../protocol/links';
import {
  COMPARE_TREEBANKS,
  LIST_TREEBANKS,
  MAKE_REPORT,
  SAVE_REPORT_FILE,
  type ReportLink,
} from '../../protocol/report';
import { commandUrl } from '../../protocol/review';
import { SHOW_SEARCH } from '../../protocol/search';
import { reportOf } from '../../views/report/report';
import { listOf } from '../../wording/lists';
import { findProjectSettings } from '../../workspace/files/project-settings';
import { groupByTreebank, withDistinctNames } from '../../workspace/files/treebank-groups';
import { treebankOf } from '../../workspace/files/treebank-paths';
import type { TreebankSource } from '../../workspace/jobs/corpus';
import { lastResult } from '../../workspace/jobs/job';
import { treebankSourceOf } from '../../workspace/jobs/treebank-source';
import type { Workspace } from '../../workspace/open/workspace';
import { handle, signalOf, type Session } from '../session';

export function serveReport(session: Session): void {
  const { workspace } = session;

  handle(session, LIST_TREEBANKS, ({ uris }) => {
    const byPath = new Map(uris.map((uri) => [URI.parse(uri).fsPath, uri]));
    return groupByTreebank([...byPath.keys()]).map(({ name, paths }) => ({
      name,
      uri: byPath.get(paths[0]) ?? '',
    }));
  });

  handle(session, MAKE_REPORT, async ({ uris }, token) => {
    const [uri] = uris;
    const host = workspace.file(uri)?.treebank;
    if (!host) return null;
    const run = { lane: 'requested', signal: signalOf(token) } as const;
    const measured = await Promise.all(
      sourcesOf(workspace, uris).map((source) => lastResult(host.inWorker('report', { source }, run))),
    );
    const urlOf = ({ path, ...target }: ReportLink): string => {
      const file = workspace.files.find(({ document }) => document.isAt(path));
      const params = { uri: file?.document.uri ?? URI.file(path).toString(), ...target };
      return commandUrl('query' in target ? SHOW_SEARCH : OPEN_LINE, params);
    };
    const withPunctuation = reportOf(measured.map((each) => each.withPunctuation));
    const html = drawReport({
      withPunctuation,
      withoutPunctuation: reportOf(measured.map((each) => each.withoutPunctuation)),
      editor: {
        urlOf,
        saveUrlOf: (file) => commandUrl(SAVE_REPORT_FILE, { uri, ...file }),
        compareUrl: commandUrl(COMPARE_TREEBANKS, { uri }),
      },
    });
    return { name: listOf(withPunctuation.treebanks, 'and'), html };
  });
}

/** Each treebank once. One that is open counts with its unsaved edits. */
function sourcesOf(workspace: Workspace, uris: readonly string[]): TreebankSource[] {
  const sources = uris.map((uri) => {
    const path = URI.parse(uri).fsPath;
    const open =
      workspace.file(uri) ??
      workspace.files.find(({ treebank }) => treebank.identity.key === treebankOf(path).key);
    return open?.treebank.source() ?? treebankSourceOf(path, [], findProjectSettings(path)?.scheme);
  });
  const distinct = [...new Map(sources.map((source) => [source.key, source])).values()];
  return withDistinctNames(distinct, ({ files }) => files[0].path);
}
