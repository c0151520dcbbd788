import type { Connection } from 'vscode-languageserver/node';
import { VISIBLE_LINES, type LineRange } from '../protocol/session';
import type { OpenFile, Workspace } from '../workspace/open/workspace';
import { listen, type VisibleLines } from './session';

export function trackVisibleLines(connection: Connection, workspace: Workspace): VisibleLines {
  const byUri = new Map<string, readonly LineRange[]>();
  const listeners: ((file: OpenFile) => void)[] = [];
  // The report may come just before the file is opened.
  listen({ connection }, VISIBLE_LINES, ({ uri, ranges }) => {
    // A file that has left the screen keeps its last lines, which it will most likely show again.
    if (ranges.length > 0) byUri.set(uri, ranges);
    workspace.setVisible(uri, ranges.length > 0);
    const file = workspace.file(uri);
    if (file && ranges.length > 0) for (const listener of listeners) listener(file);
  });
  workspace.on('closed', ({ document }) => byUri.delete(document.uri));
  return { of: ({ document }) => byUri.get(document.uri), onChange: (listener) => listeners.push(listener) };
}
