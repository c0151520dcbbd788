/** Puts an edit of many sentences before the user. Rename, "Fix all like it" and rewriting all come through here. */
import {
  LSPErrorCodes,
  MessageType,
  ResponseError,
  type CancellationToken,
  type TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver/node';
import { OPEN_LINE } from '../protocol/links';
import { VIEW_PREVIEWED_SENTENCES } from '../protocol/preview-page';
import { PREVIEW_EDIT, type ChangedFile, type PreviewNote } from '../protocol/previewed-edit';
import { viewPreviewedSentence } from '../views/previewed-sentence';
import { lastResult } from '../workspace/jobs/job';
import type { ChangesInput, TreebankChanges } from '../workspace/jobs/treebank-changes';
import type { RunOptions } from '../workspace/jobs/worker-pool';
import type { OpenFile } from '../workspace/open/workspace';
import { messageOf } from '../workspace/user-error';
import { textEditsOf } from './places';
import { uriOf } from './review/uris';
import { handle, notify, showMessage, signalOf, type ServerFeature, type Session } from './session';

export interface Proposal<Changes extends TreebankChanges> {
  readonly title: string;
  /** Runs a job that is built on `findTreebankChanges`. */
  readonly findChanges: (input: ChangesInput, run: RunOptions) => AsyncIterable<Changes>;
  readonly notesOn?: (changes: Changes) => PreviewNote[];
  /** That of the request, which cancels as the progress bar's button does. */
  readonly token?: CancellationToken;
}

/** More would not fit in a notification. */
const MAX_NOTES_IN_MESSAGE = 3;

export const servePreviewedEdit: ServerFeature = (session) => {
  handle(session, VIEW_PREVIEWED_SENTENCES, ({ sentences }) =>
    sentences.map((sentence) => viewPreviewedSentence(sentence, sentence.columns)),
  );
  return {};
};

/**
 * Stemma's client is sent the changes to preview. For any other client the result is an edit, which the caller hands
 * over. Nothing if no edit is left to make.
 */
export async function proposeTreebankEdit<Changes extends TreebankChanges>(
  session: Session,
  file: OpenFile,
  proposal: Proposal<Changes>,
): Promise<WorkspaceEdit | undefined> {
  const { treebank } = file;
  const versions = new Map(Array.from(treebank.documents, ({ uri, version }) => [uri, version]));
  const changes = await findWithProgress(session, file, proposal);
  if (!changes) return undefined;
  const files = changes.files.map(({ path, ...rest }) => ({ uri: uriOf(treebank, path), ...rest }));
  const omissions = changes.omissions.map(({ text, place }): PreviewNote => {
    const argument = place && { uri: uriOf(treebank, place.path), line: place.line };
    return { text, action: argument && { title: 'Show', command: OPEN_LINE, argument } };
  });
  const notes = [...(proposal.notesOn?.(changes) ?? []), ...omissions];
  if (session.isStemmaClient && files.length + omissions.length > 0) {
    notify(session, PREVIEW_EDIT, { title: proposal.title, files, notes });
    return undefined;
  }
  if ([...treebank.documents].some(({ uri, version }) => (versions.get(uri) ?? version) !== version))
    throw new ResponseError(LSPErrorCodes.RequestFailed, 'The treebank changed meanwhile. Try again.');
  showNotes(session, notes, files.length > 0);
  return files.length > 0 ? workspaceEditOf(session, files, versions) : undefined;
}

/** Nothing if the user cancels. */
async function findWithProgress<Changes extends TreebankChanges>(
  { connection }: Session,
  { treebank, settings }: OpenFile,
  { title, findChanges, token }: Proposal<Changes>,
): Promise<Changes | undefined> {
  const input = {
    source: treebank.source(),
    options: settings,
    isOnDisk: treebank.identity.path !== undefined,
  };
  const ofRequest = token ? [signalOf(token)] : [];
  const progress = await connection.window.createWorkDoneProgress();
  progress.begin(title, 0, undefined, true);
  const signal = AbortSignal.any([signalOf(progress.token), ...ofRequest]);
  try {
    return await lastResult(
      findChanges(input, {
        signal,
        onProgress: ({ fraction }) => progress.report(Math.round(100 * fraction)),
      }),
    );
  } catch (error) {
    if (signal.aborted) return undefined;
    throw new ResponseError(LSPErrorCodes.RequestFailed, messageOf(error));
  } finally {
    progress.done();
  }
}

function showNotes(session: Session, notes: readonly PreviewNote[], hasChanges: boolean): void {
  const more = notes.length - MAX_NOTES_IN_MESSAGE;
  const parts = [
    ...(hasChanges ? [] : ['There is nothing to change.']),
    ...notes.slice(0, MAX_NOTES_IN_MESSAGE).map(({ text }) => text),
    ...(more > 0 ? [`The log lists ${more} more.`] : []),
  ];
  for (const { text } of notes) session.workspace.host.log(text);
  if (parts.length > 0)
    showMessage(session, notes.length > 0 ? MessageType.Warning : MessageType.Info, parts.join(' '));
}

/** A client that can ask for confirmation is told to, and one that can check versions is given those of its open files. */
function workspaceEditOf(
  { capabilities }: Session,
  changed: readonly ChangedFile[],
  versions: ReadonlyMap<string, number>,
): WorkspaceEdit {
  const { documentChanges, changeAnnotationSupport } = capabilities.workspace?.workspaceEdit ?? {};
  const labels = new Set<string>();
  const annotated = (edit: TextEdit, label: string): TextEdit & { annotationId?: string } => {
    if (!documentChanges || !changeAnnotationSupport) return edit;
    labels.add(label);
    return { ...edit, annotationId: label };
  };
  const files = changed.map(({ uri, sentences }) => ({
    uri,
    edits: sentences.flatMap((sentence) =>
      sentence.changes.flatMap(({ label, edits }) =>
        textEditsOf(sentence, edits).map((edit) => annotated(edit, label)),
      ),
    ),
  }));
  if (!documentChanges) return { changes: Object.fromEntries(files.map(({ uri, edits }) => [uri, edits])) };
  return {
    documentChanges: files.map(({ uri, edits }) => ({
      textDocument: { uri, version: versions.get(uri) ?? null },
      edits,
    })),
    changeAnnotations: Object.fromEntries(
      Array.from(labels, (label) => [label, { label, needsConfirmation: true }]),
    ),
  };
}
