/** Above each sentence: how well its order is predicted. */
import { CodeLensRefreshRequest, type CodeLens } from 'vscode-languageserver/node';
import { movedWords, spearman } from '../order/measures';
import { COMPARE_ORDERS } from '../protocol/session';
import { correlation, counted } from '../wording/figures';
import { activeOrderModel, activeOrderTask, predictOrder } from '../workspace/open/predictions';
import type { OpenFile } from '../workspace/open/workspace';
import { commandAt, placeAt, treeAt, type Place } from './places';
import type { ServerFeature } from './session';

/** The editor asks for all of a file's lenses after each edit, so only the pages around the view get any. */
const SENTENCES_A_PAGE = 1000;

export const serveCodeLenses: ServerFeature = (session) => {
  const { connection, workspace } = session;
  const pageOf = (file: OpenFile): number | undefined => {
    const line = workspace.visibleLinesOf(file)?.at(0)?.first ?? (session.isStemmaClient ? 0 : undefined);
    return line === undefined ? undefined : Math.floor(file.document.indexAt(line) / SENTENCES_A_PAGE);
  };
  const servedPages = new WeakMap<OpenFile, number | undefined>();
  const refresh = (): void => {
    if (!session.capabilities.workspace?.codeLens?.refreshSupport) return;
    connection.sendRequest(CodeLensRefreshRequest.type).catch(() => undefined);
  };

  connection.onCodeLens(({ textDocument: { uri } }) => {
    const file = workspace.file(uri);
    if (!file?.settings.codeLens) return [];
    const page = pageOf(file);
    servedPages.set(file, page);
    const { blocks } = file.document;
    const near =
      page === undefined
        ? blocks
        : blocks.slice(Math.max(page - 1, 0) * SENTENCES_A_PAGE, (page + 2) * SENTENCES_A_PAGE);
    return near
      .filter(({ text }) => /^\d|\t/m.test(text))
      .map(({ firstLine: line }): CodeLens => ({
        range: { start: { line, character: 0 }, end: { line, character: 0 } },
        data: uri,
      }));
  });
  connection.onCodeLensResolve((lens) => {
    const place = placeAt(session, String(lens.data), lens.range.start);
    return {
      ...lens,
      command: place ? commandAt(place, COMPARE_ORDERS, titleOf(place)) : { title: '', command: '' },
    };
  });
  workspace.on('configured', refresh);
  workspace.on('task', (treebank, task, event) => {
    if (event !== 'progress' && workspace.filesOf(treebank).some((file) => activeOrderTask(file) === task))
      refresh();
  });
  workspace.on('scrolled', (file) => {
    if (servedPages.has(file) && servedPages.get(file) !== pageOf(file)) refresh();
  });
  return { codeLensProvider: { resolveProvider: true } };
};

function titleOf(place: Place): string {
  const { file, block } = place;
  const tree = treeAt(place);
  if (!tree) return 'not yet a tree · show';
  const model = activeOrderModel(file);
  if (model.kind === 'none') return `show the tree · ${model.label}`;
  const { order } = predictOrder(model, block, tree);
  const moved = movedWords(order).length;
  return `ρ ${correlation(spearman(order))} · ${moved === 0 ? 'order as predicted' : `${counted(moved, 'word')} moved`}`;
}
