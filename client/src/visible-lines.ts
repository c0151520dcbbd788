/** Tells the server what is on screen, so that it checks those lines first and never leaves their problems out. */
import * as vscode from 'vscode';
import { VISIBLE_LINES } from '../../server/src/protocol/session';
import { isTreebank } from './documents';
import type { Feature } from './feature';

/** Scrolling fires an event a frame, and each report is answered with the file's diagnostics. */
const SCROLL_PAUSE_MS = 60;

export const registerVisibleLines: Feature = (server) => {
  let timer: NodeJS.Timeout | undefined;
  let shown = new Set<vscode.TextDocument>();
  const report = (): void => {
    const editors = vscode.window.visibleTextEditors.filter((editor) => isTreebank(editor.document));
    const formerlyShown = shown;
    shown = new Set(editors.map((editor) => editor.document));
    // A document that has left the screen is reported once more, with no ranges.
    for (const document of new Set([...shown, ...formerlyShown])) {
      const ranges = editors
        .flatMap((editor) => (editor.document === document ? editor.visibleRanges : []))
        .map(({ start, end }) => ({ first: start.line, last: end.line }));
      server.notify(VISIBLE_LINES, { uri: document.uri.toString(), ranges });
    }
  };
  const reportSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(report, SCROLL_PAUSE_MS);
  };
  return [
    server.onDidStart(reportSoon),
    vscode.window.onDidChangeVisibleTextEditors(reportSoon),
    vscode.window.onDidChangeTextEditorVisibleRanges(reportSoon),
  ];
};
