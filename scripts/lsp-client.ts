/** A small editor with no window, for the tests and benchmarks of the language server. */
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import * as lsp from 'vscode-languageserver/node';
import { applyEdits } from '../server/src/edits/text-edit';
import type { Notification, RequestMessage } from '../server/src/protocol/message';

export interface ClientOptions {
  /** Whether it claims to be Stemma's own client, which gets the custom notifications. */
  readonly isStemmaClient?: boolean;
  readonly settings?: Readonly<Record<string, unknown>>;
  /** Code action literals are supported unless this says otherwise. */
  readonly capabilities?: lsp.ClientCapabilities;
  readonly workspaceFolders?: readonly lsp.WorkspaceFolder[];
}

export async function connectTo(
  server: ChildProcessWithoutNullStreams,
  options: ClientOptions,
): Promise<Client> {
  const client = new Client(server);
  const { isStemmaClient, settings, capabilities = {}, workspaceFolders } = options;
  const codeAction = {
    codeActionLiteralSupport: { codeActionKind: { valueSet: [] } },
    ...capabilities.textDocument?.codeAction,
  };
  await client.connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: null,
    capabilities: { ...capabilities, textDocument: { ...capabilities.textDocument, codeAction } },
    workspaceFolders,
    initializationOptions: { isStemmaClient, settings },
  });
  client.send('initialized', {});
  return client;
}

export class Client {
  readonly connection: lsp.MessageConnection;
  /** Every notification and request from the server, in order. */
  received: { method: string; params: unknown }[] = [];
  readonly #documents = new Map<string, OpenDocument>();
  readonly #events = new EventEmitter().setMaxListeners(0);

  constructor(readonly server: ChildProcessWithoutNullStreams) {
    server.stderr.pipe(process.stderr);
    server.stdin.on('error', () => undefined);
    this.connection = lsp.createMessageConnection(server.stdout, server.stdin);
    this.connection.onNotification((method, params) => this.#receive(method, params));
    this.connection.onRequest((method, params) => {
      const isEdit = method === lsp.ApplyWorkspaceEditRequest.method;
      if (isEdit) this.apply((params as lsp.ApplyWorkspaceEditParams).edit);
      this.#receive(method, params);
      return isEdit ? { applied: true } : null;
    });
    this.connection.listen();
  }

  open(uri: string, text: string): OpenDocument {
    const document = new OpenDocument(this, uri, text);
    this.#documents.set(uri, document);
    this.send('textDocument/didOpen', { textDocument: { uri, languageId: 'conllu', version: 1, text } });
    return document;
  }

  send(method: string, params: unknown): void {
    this.connection.sendNotification(method, params).catch(() => undefined);
  }

  notify<Params>({ method }: Notification<Params>, params: Params): void {
    this.send(method, params);
  }

  request<Params, Result>({ method }: RequestMessage<Params, Result>, params: Params): Promise<Result> {
    return this.connection.sendRequest(method, params);
  }

  all<Params>({ method }: Notification<Params>): Params[] {
    return this.received.flatMap((message) => (message.method === method ? [message.params as Params] : []));
  }

  /** Keeps a long run from hoarding messages. */
  forget(method: string): void {
    this.received = this.received.filter((message) => message.method !== method);
  }

  /** Waits until `probe` gives something. It is tried now, and after each message from the server. */
  async until<Value>(probe: () => Value | undefined | false): Promise<Value> {
    for (;;) {
      const value = probe();
      if (value !== undefined && value !== false) return value;
      await once(this.#events, 'message');
    }
  }

  /** The newest such notification that `accepts`, once there is one. */
  when<Params>(
    type: Notification<Params>,
    accepts: (params: Params) => boolean = () => true,
  ): Promise<Params> {
    return this.until(() => this.all(type).findLast(accepts));
  }

  apply({ changes = {}, documentChanges = [] }: lsp.WorkspaceEdit): void {
    for (const [uri, edits] of Object.entries(changes)) this.#documents.get(uri)?.edit(edits);
    for (const { textDocument, edits } of documentChanges as lsp.TextDocumentEdit[]) {
      this.#documents.get(textDocument.uri)?.edit(edits as lsp.TextEdit[]);
    }
  }

  #receive(method: string, params: unknown): void {
    this.received.push({ method, params });
    if (method === lsp.PublishDiagnosticsNotification.method) {
      const published = params as lsp.PublishDiagnosticsParams;
      const document = this.#documents.get(published.uri);
      if (document) document.published = published;
    }
    this.#events.emit('message');
  }
}

export class OpenDocument {
  version = 1;
  published: lsp.PublishDiagnosticsParams | undefined;

  constructor(
    private readonly client: Client,
    readonly uri: string,
    public text: string,
  ) {}

  /** The number of the first line that contains `part`. */
  lineOf(part: string): number {
    const line = this.text.split('\n').findIndex((text) => text.includes(part));
    if (line < 0) throw new Error(`No line has ${JSON.stringify(part)}`);
    return line;
  }

  /** Replaces the first `old` with `text`. */
  replace(old: string, text: string): void {
    const offset = this.text.indexOf(old);
    if (offset < 0) throw new Error(`The text lacks ${JSON.stringify(old)}`);
    const positionAt = (at: number): lsp.Position => {
      const lines = this.text.slice(0, at).split('\n');
      return { line: lines.length - 1, character: lines[lines.length - 1].length };
    };
    this.edit([
      { range: { start: positionAt(offset), end: positionAt(offset + old.length) }, newText: text },
    ]);
  }

  edit(edits: readonly lsp.TextEdit[]): void {
    this.text = applyEdits(
      this.text,
      edits.map(({ range, newText }) => ({ ...range, text: newText })),
    );
    this.sendEdits(edits);
  }

  /** Leaves `text` as it was, which spares a benchmark the copying. */
  sendEdits(edits: readonly lsp.TextEdit[]): void {
    const lastFirst = edits
      .toSorted(
        ({ range: a }, { range: b }) => a.start.line - b.start.line || a.start.character - b.start.character,
      )
      .reverse();
    this.client.send('textDocument/didChange', {
      textDocument: { uri: this.uri, version: ++this.version },
      contentChanges: lastFirst.map(({ range, newText }) => ({ range, text: newText })),
    });
  }

  /** Those of the current version, once they are such as `accepts` wants. */
  diagnostics(accepts: (diagnostics: lsp.Diagnostic[]) => boolean = () => true): Promise<lsp.Diagnostic[]> {
    return this.client.until(
      () =>
        this.published?.version === this.version &&
        accepts(this.published.diagnostics) &&
        this.published.diagnostics,
    );
  }

  /** A request about a position, such as `textDocument/definition`. */
  ask<Result>(method: string, line: number, character = 0, more: object = {}): Promise<Result> {
    return this.client.connection.sendRequest(method, {
      textDocument: { uri: this.uri },
      position: { line, character },
      ...more,
    });
  }

  async hover(line: number, character = 0): Promise<string> {
    const hover = await this.ask<{ contents: lsp.MarkupContent } | null>(
      'textDocument/hover',
      line,
      character,
    );
    return hover?.contents.value ?? '';
  }

  codeActions(line: number, character = 0, only?: string[]): Promise<lsp.CodeAction[]> {
    const at = { line, character };
    return this.ask('textDocument/codeAction', line, character, {
      range: { start: at, end: at },
      context: { diagnostics: [], only },
    });
  }

  /** Does what an editor does when the action is chosen, and gives its command's answer. */
  async run(action: lsp.CodeAction): Promise<unknown> {
    const { connection } = this.client;
    const { edit, command } =
      action.data === undefined
        ? action
        : await connection.sendRequest(lsp.CodeActionResolveRequest.type, action);
    if (edit) this.client.apply(edit);
    return command && connection.sendRequest<unknown>('workspace/executeCommand', command);
  }

  close(): void {
    this.client.send('textDocument/didClose', { textDocument: { uri: this.uri } });
  }
}
