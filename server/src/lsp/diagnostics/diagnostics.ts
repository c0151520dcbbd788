/** Pushes each open file's problems to the editor whenever they may have changed. */
import type { LineRange } from '../../protocol/session';
import { Checker } from '../../workspace/checker';
import type { ProblemsOfBlocks } from '../../workspace/live-problems';
import type { OpenFile } from '../../workspace/workspace';
import type { Feature } from '../session';
import { diagnosticsOf } from './convert';
import { registerFixes } from './fixes';
import type { PlacedProblem } from './selection';
import { registerWholeTreebank } from './whole-treebank';

/** Until Stemma's client has said what is visible. */
const TOP_OF_FILE: readonly LineRange[] = [{ first: 0, last: 100 }];

export const registerDiagnostics: Feature = (session) => {
  const { connection, workspace, visibleLines, problemSources } = session;
  const checker = new Checker(workspace);
  const layersOf = (file: OpenFile): ProblemsOfBlocks[] => [
    ...checker.problemsOf(file).layers,
    ...problemSources.flatMap((source) => source(file) ?? []),
  ];

  const publish = (file: OpenFile): void => {
    const { document } = file;
    const { uri, version } = document;
    if (workspace.file(uri) !== file) return;
    const visible = visibleLines.of(file) ?? (session.isStemmaClient ? TOP_OF_FILE : undefined);
    for (const { first, last } of visible ?? []) checker.hurry(file, document.blocksBetween(first, last));
    const problems: PlacedProblem[] = [];
    for (const layer of layersOf(file)) {
      for (const [block, found] of layer) {
        if (document.has(block)) for (const problem of found) problems.push({ block, problem });
      }
    }
    void connection.sendDiagnostics({ uri, version, diagnostics: diagnosticsOf(uri, problems, visible) });
  };

  workspace.on('problems', publish);
  visibleLines.onChange(publish);
  workspace.on(
    'closed',
    ({ document: { uri } }) => void connection.sendDiagnostics({ uri, diagnostics: [] }),
  );
  registerFixes(session, checker, ({ file, block }) =>
    layersOf(file).flatMap((layer) => layer.get(block) ?? []),
  );
  registerWholeTreebank(session, checker);
  return {};
};
