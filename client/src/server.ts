/** The language server as the client's features see it: typed messages to a process that is restarted if it dies. */
import * as vscode from 'vscode';
import {
  CloseAction,
  ErrorAction,
  LanguageClient,
  RevealOutputChannelOn,
  State,
  TransportKind,
  type ErrorHandler,
} from 'vscode-languageclient/node';
import type { Notification, RequestMessage } from '../../server/src/protocol/message';
import { SEARCH_PRECEDENTS, SHOW_SEARCH } from '../../server/src/protocol/search';
import {
  FIX_STORAGE,
  type FixStorageParams,
  type InitializationOptions,
} from '../../server/src/protocol/session';
import { DOCUMENT_SELECTOR } from './documents';
import { withFileSaved } from './storage';
import { pacedSender } from './window-pace';

/** The key in the extension's global state of `InitializationOptions.pickedModels`. */
export const PICKED_MODELS = 'pickedModels';

/** More deaths than this in a few minutes have a cause that another start will not cure. */
const MAX_RESTARTS = 4;
const RESTART_MEMORY_MS = 180_000;

export class Server implements vscode.Disposable {
  readonly client: LanguageClient;
  readonly #started = new vscode.EventEmitter<void>();
  readonly #notifications = new Map<string, vscode.EventEmitter<unknown>>();

  /** Also after a restart, when the server knows nothing that it was told before but the open files. */
  readonly onDidStart = this.#started.event;

  constructor(context: vscode.ExtensionContext) {
    const initializationOptions = (): InitializationOptions => ({
      isStemmaClient: true,
      cacheFolder: vscode.Uri.joinPath(context.globalStorageUri, 'results').fsPath,
      settings: vscode.workspace.getConfiguration().get('stemma'),
      pickedModels: context.globalState.get(PICKED_MODELS),
      isUntrusted: !vscode.workspace.isTrusted,
    });
    const run = {
      module: context.asAbsolutePath('dist/stemma.js'),
      args: ['lsp'],
      transport: TransportKind.stdio,
    };
    const sendPaced = pacedSender();
    this.client = new LanguageClient('stemma', 'Stemma', run, {
      documentSelector: DOCUMENT_SELECTOR,
      initializationOptions,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      errorHandler: restartOnDeath(),
      markdown: { isTrusted: { enabledCommands: [SEARCH_PRECEDENTS, SHOW_SEARCH] } },
      middleware: {
        handleDiagnostics: (uri, diagnostics, next) =>
          sendPaced(uri.toString(), () => next(uri, diagnostics)),
        executeCommand: (command, args, next): unknown =>
          command === FIX_STORAGE
            ? withFileSaved(args[0] as FixStorageParams, (): unknown => next(command, args))
            : next(command, args),
      },
    });
    this.client.onDidChangeState(({ newState }) => {
      if (newState === State.Running) this.#started.fire();
    });
  }

  request<Params, Result>(
    { method }: RequestMessage<Params, Result>,
    params: Params,
    token?: vscode.CancellationToken,
  ): Promise<Result> {
    return token ? this.client.sendRequest(method, params, token) : this.client.sendRequest(method, params);
  }

  /** Lost if the server is down. What it must know is sent again on `onDidStart`. */
  notify<Params>({ method }: Notification<Params>, params: Params): void {
    if (this.client.isRunning()) this.client.sendNotification(method, params).catch(() => undefined);
  }

  /** Any number of features may listen to one notification. */
  on<Params>({ method }: Notification<Params>, listener: (params: Params) => void): vscode.Disposable {
    const emitter = this.#notifications.get(method) ?? new vscode.EventEmitter<unknown>();
    if (!this.#notifications.has(method))
      this.client.onNotification(method, (params: unknown) => emitter.fire(params));
    this.#notifications.set(method, emitter);
    return emitter.event((params) => listener(params as Params));
  }

  async restart(): Promise<void> {
    await (this.client.isRunning() ? this.client.restart() : this.client.start());
  }

  dispose(): Promise<void> {
    return this.client.dispose();
  }
}

function restartOnDeath(): ErrorHandler {
  let deaths: number[] = [];
  return {
    error: () => ({ action: ErrorAction.Continue, handled: true }),
    closed: () => {
      deaths = [...deaths.filter((time) => Date.now() - time < RESTART_MEMORY_MS), Date.now()];
      const givesUp = deaths.length > MAX_RESTARTS;
      if (givesUp) {
        void vscode.window.showErrorMessage(
          'Stemma’s server keeps stopping, and was not started again. Your text is untouched. “Stemma: Show the Log” says why, and “Stemma: Restart the Server” tries again.',
        );
      } else if (deaths.length === 1) {
        void vscode.window.showWarningMessage(
          'Stemma’s server stopped and was started again. No edit was lost.',
        );
      }
      return { action: givesUp ? CloseAction.DoNotRestart : CloseAction.Restart, handled: true };
    },
  };
}
