/** Checks a treebank's closed files on command, and from then on keeps their diagnostics true. */
import { existsSync } from 'node:fs';
import { URI } from 'vscode-uri';
import type { Severity } from '../../checks/problem';
import { CHECK_TREEBANK } from '../../protocol/session';
import type { CheckOptions } from '../../workspace/files/check-context';
import { fileIdentity } from '../../workspace/files/file-identity';
import { treebankFilesOf } from '../../workspace/files/treebank-paths';
import type { ClosedFileReport } from '../../workspace/jobs/check-closed';
import type { Checker } from '../../workspace/open/checker';
import type { OpenFile } from '../../workspace/open/workspace';
import { countSeverities, type SeverityCounts } from '../../workspace/severity-counts';
import { messageOf } from '../../workspace/user-error';
import { handle, signalOf, type Session } from '../session';
import { diagnosticOf, noteOn } from './convert';
import { MAX_DIAGNOSTICS } from './ranking';

export function serveWholeTreebank(session: Session, checker: Checker): void {
  const { connection, workspace } = session;
  /** By `fileIdentity`, for every file that the command has reached. */
  const listed = new Map<string, { readonly path: string; readonly options: CheckOptions }>();
  /** One check at a time, so that a branch switch starts no crowd of workers and the last word is the latest. */
  let rechecks = Promise.resolve();
  const isClosed = (path: string): boolean => !workspace.files.some(({ document }) => document.isAt(path));

  const publish = ({ path, problems, leftOut }: ClosedFileReport): void => {
    if (!isClosed(path)) return;
    const uri = URI.file(path).toString();
    const diagnostics = problems.map(({ line, column, endColumn, ...problem }) => {
      const span = { line: line - 1, start: column - 1, end: endColumn - 1 };
      return diagnosticOf(uri, { block: { firstLine: 0 }, problem: { ...problem, span } });
    });
    diagnostics.push(...noteOn(leftOut));
    void connection.sendDiagnostics({ uri, diagnostics });
  };

  const check = async (
    paths: string[],
    options: CheckOptions,
    signal?: AbortSignal,
  ): Promise<SeverityCounts[]> => {
    const input = { paths, options, maxProblems: MAX_DIAGNOSTICS - 1 };
    const found: SeverityCounts[] = [];
    for await (const report of workspace.workers.run('checkClosed', input, { signal })) {
      publish(report);
      found.push(countSeverities(report.problems), report.leftOut);
    }
    return found;
  };

  const recheck = (changed: string | undefined): void => {
    const entry = changed === undefined ? undefined : listed.get(fileIdentity(changed));
    if (!entry) return;
    const { path, options } = entry;
    rechecks = rechecks
      .then(async () => {
        if (!existsSync(path)) publish({ path, problems: [], leftOut: countSeverities([]) });
        else if (isClosed(path)) await check([path], options);
      })
      .catch((error: unknown) => workspace.host.warn(messageOf(error)));
  };
  workspace.on('closed', ({ document }) => recheck(document.path));
  workspace.on('disk', recheck);

  handle(session, CHECK_TREEBANK, async ({ uri }, token) => {
    const file = workspace.file(uri);
    if (!file) return null;
    const { path } = file.treebank.identity;
    const paths = path === undefined ? [] : treebankFilesOf(path);
    for (const each of paths) listed.set(fileIdentity(each), { path: each, options: file.settings });
    const closed = paths.filter(isClosed);
    try {
      const ofClosed = await check(closed, file.settings, signalOf(token));
      const open = workspace.filesOf(file.treebank);
      for (const each of open) await checker.ownRules.finish(each);
      const found = [...ofClosed, ...open.map((each) => severitiesIn(checker, each))];
      const count = (severity: Severity): number => found.reduce((sum, counts) => sum + counts[severity], 0);
      return { files: closed.length + open.length, errors: count('error'), warnings: count('warning') };
    } catch (error) {
      if (!token.isCancellationRequested) workspace.host.warn(messageOf(error));
      return null;
    }
  });
}

function severitiesIn(checker: Checker, file: OpenFile): SeverityCounts {
  const live = checker.problemsOf(file);
  live.check(live.waiting, Infinity);
  live.checkAcrossSentences(checker.siblingsOf(file));
  return countSeverities(checker.layersOf(file).flatMap((layer) => [...layer.values()].flat()));
}
