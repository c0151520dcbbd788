/** A webview: an empty page under a strict policy, the state that it shows, and the answers to what it asks. */
import * as vscode from 'vscode';

/** `Requests` has the argument of each thing that a page can ask. */
export type PageHandlers<Requests> = {
  readonly [Name in keyof Requests]: (argument: Requests[Name]) => unknown;
};

export class Page<State> {
  #state: Partial<State> = {};
  #isReady = false;

  /** `bundle` names the script and the styles in dist/webview. `once` resets the parts that take effect only when sent. */
  constructor(
    private readonly webview: vscode.Webview,
    extensionUri: vscode.Uri,
    bundle: string,
    private readonly once: Partial<State>,
  ) {
    const folder = vscode.Uri.joinPath(extensionUri, 'dist/webview');
    webview.options = { enableScripts: true, localResourceRoots: [folder] };
    webview.html = htmlOf(webview, folder, bundle);
  }

  update(changes: Partial<State>): void {
    this.#state = { ...this.#state, ...changes };
    if (!this.#isReady) return;
    void this.webview.postMessage(changes);
    this.#state = { ...this.#state, ...this.once };
  }

  /** The page has loaded, perhaps anew after a move to another window, and knows nothing. */
  noteReady(): void {
    this.#isReady = true;
    this.update(this.#state);
  }

  answer<Requests>(handlers: PageHandlers<Requests>): vscode.Disposable {
    return this.webview.onDidReceiveMessage(
      async <Name extends keyof Requests>({ name, argument }: { name: Name; argument: Requests[Name] }) => {
        try {
          await handlers[name](argument);
        } catch (error) {
          void vscode.window.showErrorMessage(
            `Stemma: ${error instanceof Error ? error.message : String(error)}`,
          );
        }
      },
    );
  }
}

/** Nothing of the treebank is in it: that comes by message, and is only ever set as text. */
function htmlOf(webview: vscode.Webview, folder: vscode.Uri, bundle: string): string {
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
    <link rel="stylesheet" href="${uriOf(`${bundle}.css`)}">
    <title>Stemma</title>
  </head>
  <body data-layout-worker="${uriOf('elk-worker.js')}">
    <div id="panel"></div>
    <script src="${uriOf(`${bundle}.js`)}"></script>
  </body>
</html>`;
}
