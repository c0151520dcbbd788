/** The tab that shows an edit of many sentences before it is made. A new edit takes the place of the one before. */
import * as vscode from 'vscode';
import { OPEN_LINE } from '../../../server/src/protocol/links';
import {
  PREVIEWED_SENTENCES_A_PAGE,
  VIEW_PREVIEWED_SENTENCES,
  type PreviewPageRequests,
  type PreviewPageState,
} from '../../../server/src/protocol/preview-page';
import { PREVIEW_EDIT, type PreviewedEdit } from '../../../server/src/protocol/previewed-edit';
import { counted } from '../../../server/src/wording/figures';
import { openDocument } from '../documents';
import type { Feature } from '../feature';
import { Page } from '../page';
import type { Server } from '../server';
import { applyChanges, fileNameOf } from './apply-changes';
import { findSentences } from './find-sentences';
import { TickedChanges } from './ticked-changes';

const MAX_NOTES = 200;

export const registerPreview: Feature = (server, { extensionUri }) => {
  let current: vscode.WebviewPanel | undefined;
  return [
    server.on(PREVIEW_EDIT, (edit) => {
      const former = current;
      const column = former?.viewColumn ?? vscode.ViewColumn.Two;
      const tab = vscode.window.createWebviewPanel('stemma.preview', 'Preview', column, {
        retainContextWhenHidden: true,
      });
      current = tab;
      former?.dispose();
      tab.onDidDispose(() => {
        if (current === tab) current = undefined;
      });
      showPreview(tab, new Page(tab.webview, extensionUri, 'preview', {}), server, edit);
    }),
    { dispose: () => void current?.dispose() },
  ];
};

function showPreview(
  tab: vscode.WebviewPanel,
  page: Page<PreviewPageState>,
  server: Server,
  { title, files, notes }: PreviewedEdit,
): void {
  const changes = new TickedChanges(files);
  let listed: readonly number[] = [];
  let isApplying = false;

  const tickState = (): Partial<PreviewPageState> => ({
    totals: changes.totals,
    groups: changes.groups,
    ticks: Object.fromEntries(
      listed.map((index) => [index, changes.sentences[index].changes.map(changes.isTicked)]),
    ),
  });
  const list = async ({ group, first }: PreviewPageRequests['list']): Promise<void> => {
    const all = changes.sentencesOf(group);
    const indexes = all.slice(first, first + PREVIEWED_SENTENCES_A_PAGE);
    const wanted = indexes.map((index) => changes.sentences[index]);
    const views = await server.request(VIEW_PREVIEWED_SENTENCES, {
      sentences: wanted.map(({ file, ...sentence }) => ({ ...sentence, columns: file.columns })),
    });
    const sentences = wanted.map(({ file, firstLine }, at) => ({
      ...views[at],
      index: indexes[at],
      place: `${fileNameOf(file.uri)}:${firstLine + 1}`,
    }));
    listed = indexes;
    page.update({ list: { group, first, total: all.length, sentences }, ...tickState() });
  };

  const shownNotes = notes.slice(0, MAX_NOTES).map(({ text, action }) => ({ text, action: action?.title }));
  const more = notes.length - shownNotes.length;
  page.update({
    title,
    notes: more > 0 ? [...shownNotes, { text: `And ${counted(more, 'more note')}.` }] : shownNotes,
  });
  const listener = page.answer<PreviewPageRequests>({
    ready: async () => {
      if (listed.length === 0) await list({ group: 0, first: 0 });
      page.noteReady();
    },
    list,
    tick: ({ sentence, change, isTicked }) => {
      changes.tick(changes.sentences[sentence].changes[change], isTicked);
      page.update(tickState());
    },
    tickGroup: ({ group, isTicked }) => {
      changes.tickGroup(group, isTicked);
      page.update(tickState());
    },
    open: (index) => {
      const sentence = changes.sentences[index];
      const { uri } = sentence.file;
      const [firstLine = sentence.firstLine] = findSentences(openDocument(uri)?.getText() ?? '', [sentence]);
      return vscode.commands.executeCommand(OPEN_LINE, {
        uri,
        line: firstLine + sentence.changes[0].edits[0].start.line,
      });
    },
    actOnNote: (index) => {
      const { action } = notes[index];
      return action && vscode.commands.executeCommand(action.command, action.argument);
    },
    apply: async () => {
      if (isApplying) return;
      page.update({ isApplying: (isApplying = true) });
      const progress = { location: vscode.ProgressLocation.Window, title };
      try {
        if (!(await vscode.window.withProgress(progress, () => applyChanges(changes.tickedFiles))))
          throw new Error(
            'The editor did not take the edit. A file may be read-only, or may have changed just now.',
          );
      } catch (error) {
        page.update({ isApplying: (isApplying = false) });
        throw error;
      }
      tab.dispose();
    },
    discard: () => void tab.dispose(),
  });
  tab.onDidDispose(() => void listener.dispose());
}
