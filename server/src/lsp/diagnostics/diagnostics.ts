/** Pushes each open file's problems to the editor whenever they may have changed. */
import type { Problem } from '../../checks/problem';
import type { LineRange } from '../../protocol/session';
import { Checker } from '../../workspace/open/checker';
import type { Block } from '../../workspace/open/document';
import type { ProblemsOfBlocks } from '../../workspace/open/live-problems';
import type { OpenFile } from '../../workspace/open/workspace';
import type { ServerFeature } from '../session';
import { diagnosticsOf } from './convert';
import { serveFixes } from './fixes';
import { Ranking, type PlacedProblem } from './ranking';
import { serveWholeTreebank } from './whole-treebank';

/** Until Stemma's client has said what is visible. */
const TOP_OF_FILE: readonly LineRange[] = [{ first: 0, last: 100 }];

/** Past this, ranking the whole file afresh is quicker than moving problems one by one. */
const MOST_BLOCKS_RERANKED = 100;

export const serveDiagnostics: ServerFeature = (session) => {
  const { connection, workspace, problemSources, problemChanges } = session;
  const checker = new Checker(workspace, problemChanges.note);
  const layersOf = (file: OpenFile): ProblemsOfBlocks[] => [
    ...checker.layersOf(file),
    ...problemSources.flatMap((source) => source(file) ?? []),
  ];

  const problemsIn = (layers: readonly ProblemsOfBlocks[], block: Block): Problem[] =>
    layers.flatMap((layer) => layer.get(block) ?? []);
  const rankings = new WeakMap<OpenFile, Ranking>();

  /** With `touched`, the problems of all other blocks are as they were. */
  const rank = (file: OpenFile, touched: ReadonlySet<Block> | undefined): Ranking => {
    const layers = layersOf(file);
    const placedIn = (blocks: Iterable<Block>): PlacedProblem[] =>
      [...blocks]
        .filter((block) => file.document.has(block))
        .flatMap((block) => problemsIn(layers, block).map((problem) => ({ block, problem })));
    const known = rankings.get(file);
    if (!known || !touched || touched.size > MOST_BLOCKS_RERANKED)
      return new Ranking(placedIn(new Set(layers.flatMap((layer) => [...layer.keys()]))));
    for (const block of touched) known.remove(block);
    for (const placed of placedIn(touched)) known.add(placed);
    return known;
  };

  const publish = (file: OpenFile, edited?: readonly Block[]): void => {
    const { document } = file;
    const { uri, version } = document;
    if (workspace.file(uri) !== file) return;
    const visible = workspace.visibleLinesOf(file) ?? (session.isStemmaClient ? TOP_OF_FILE : undefined);
    const inView = visible?.flatMap(({ first, last }) => document.blocksBetween(first, last)) ?? [];
    checker.checkFirst(file, inView);
    const ranking = rank(file, edited && new Set([...edited, ...inView]));
    rankings.set(file, ranking);
    void connection.sendDiagnostics({ uri, version, diagnostics: diagnosticsOf(uri, ranking, visible) });
  };

  problemChanges.publish = publish;
  workspace.on('scrolled', problemChanges.note);
  workspace.on(
    'closed',
    ({ document: { uri } }) => void connection.sendDiagnostics({ uri, diagnostics: [] }),
  );
  serveFixes(session, checker, ({ file, block }) => problemsIn(layersOf(file), block));
  serveWholeTreebank(session, checker);
  return {};
};
