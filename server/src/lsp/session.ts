/** What every feature is given, and the ways in which features add to the shared requests. */
import {
  MessageType,
  ShowMessageNotification,
  type CancellationToken,
  type ClientCapabilities,
  type CodeAction,
  type CodeActionParams,
  type Connection,
  type ServerCapabilities,
} from 'vscode-languageserver/node';
import type { Notification, RequestMessage } from '../protocol/message';
import type { LineParams } from '../protocol/session';
import { withoutLinks } from '../wording/notifications';
import type { ProblemsOfBlocks } from '../workspace/open/live-problems';
import type { OpenFile, Workspace } from '../workspace/open/workspace';
import type { ProblemChanges } from './diagnostics/problem-changes';
import type { Place } from './places';

export interface Session {
  readonly connection: Connection;
  readonly workspace: Workspace;
  readonly capabilities: ClientCapabilities;
  /** Other clients get no custom message, and no command that only Stemma's client has. */
  readonly isStemmaClient: boolean;
  /** A feature adds to these when it is registered. */
  readonly hoverSources: HoverSource[];
  readonly actionSources: ActionSource[];
  readonly problemSources: ProblemSource[];
  readonly problemChanges: ProblemChanges;
  /** The commands that the server carries out itself, by id. */
  readonly commands: Map<string, (target: LineParams) => unknown>;
}

/** Sets up a feature's handlers, and gives the capabilities that it adds. */
export type ServerFeature = (session: Session) => ServerCapabilities;

/** All of it is plain text, which may quote the treebank. */
export interface HoverSection {
  readonly title?: string;
  readonly lines: readonly string[];
  readonly link?: { readonly label: string; readonly url: string };
}

export type HoverSource = (place: Place) => readonly HoverSection[];

export type MakeEdit = () => CodeAction['edit'] | Promise<CodeAction['edit']>;

/** A code action whose edit is slow to make. It is made only if chosen, where the client allows that. */
export interface LazyAction extends CodeAction {
  readonly makeEdit?: MakeEdit;
}

export type ActionSource = (place: Place, params: CodeActionParams) => readonly LazyAction[];

/**
 * Problems beyond the checks', shown as diagnostics with their fixes. It is asked at every keystroke, so it must
 * answer from memory. Blocks that have since been edited are ignored. `problemChanges.note` has it
 * asked again.
 */
export type ProblemSource = (file: OpenFile) => ProblemsOfBlocks | undefined;

export function handle<Params, Result>(
  { connection }: Session,
  { method }: RequestMessage<Params, Result>,
  handler: (params: Params, token: CancellationToken) => Result | Promise<Result>,
): void {
  connection.onRequest(method, async (params: Params, token: CancellationToken): Promise<unknown> =>
    handler(params, token),
  );
}

export function listen<Params>(
  { connection }: Session,
  { method }: Notification<Params>,
  listener: (params: Params) => void,
): void {
  connection.onNotification(method, listener);
}

export function notify<Params>(session: Session, { method }: Notification<Params>, params: Params): void {
  if (session.isStemmaClient) void session.connection.sendNotification(method, params);
}

/** The message has no buttons, so that no client waits for an answer, and a form that it quotes makes no link. */
export function showMessage(
  { connection }: Pick<Session, 'connection'>,
  type: MessageType,
  message: string,
): void {
  void connection.sendNotification(ShowMessageNotification.type, { type, message: withoutLinks(message) });
}

/** Gives the function that tells the user what went wrong in the background. No message is shown twice. */
export function warnOnce(connection: Connection): (message: string) => void {
  const shown = new Set<string>();
  return (message) => {
    if (shown.has(message)) return;
    shown.add(message);
    connection.console.warn(message);
    showMessage({ connection }, MessageType.Warning, message);
  };
}

/** For work that lasts as long as the request is wanted. */
export function signalOf(token: CancellationToken): AbortSignal {
  const abort = new AbortController();
  token.onCancellationRequested(() => abort.abort());
  return abort.signal;
}
