/** The webview: an empty page under a strict policy, and the state that it shows. */
import * as vscode from 'vscode';
import type { PageState } from '../../../server/src/protocol/panel';

export class Page {
  #state: Partial<PageState> = {};
  #isReady = false;

  constructor(
    private readonly webview: vscode.Webview,
    extensionUri: vscode.Uri,
  ) {
    const folder = vscode.Uri.joinPath(extensionUri, 'dist/webview');
    webview.options = { enableScripts: true, localResourceRoots: [folder] };
    webview.html = htmlOf(webview, folder);
  }

  update(changes: Partial<PageState>): void {
    this.#state = { ...this.#state, ...changes };
    if (!this.#isReady) return;
    void this.webview.postMessage(changes);
    this.#state = { ...this.#state, notice: null, reveal: null };
  }

  /** The page has loaded, perhaps anew after a move to another window, and knows nothing. */
  noteReady(): void {
    this.#isReady = true;
    this.update(this.#state);
  }
}

/** Nothing of the treebank is in it: that comes by message, and is only ever set as text. */
function htmlOf(webview: vscode.Webview, folder: vscode.Uri): string {
  const uriOf = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(folder, name)).toString();
  const own = webview.cspSource;
  // A webview's worker loads only from a blob, and a PNG is made from one.
  const policy = `default-src 'none'; script-src ${own}; style-src ${own}; connect-src ${own}; worker-src blob:; img-src blob:`;
  return `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="stylesheet" href="${uriOf('main.css')}">
    <title>Stemma</title>
  </head>
  <body data-layout-worker="${uriOf('elk-worker.js')}">
    <div id="panel"></div>
    <script src="${uriOf('main.js')}"></script>
  </body>
</html>`;
}
