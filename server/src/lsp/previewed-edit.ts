/** Puts an edit of many sentences before the user. Rename and "Fix all like it" both come through here. */
import {
  LSPErrorCodes,
  MessageType,
  ResponseError,
  type AnnotatedTextEdit,
  type TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver/node';
import { PREVIEW_EDIT, type PreviewedChange, type PreviewedEdit } from '../protocol/previewed-edit';
import type { TreebankSource } from '../workspace/jobs/corpus';
import type { TreebankChanges } from '../workspace/jobs/treebank-changes';
import type { OpenTreebank } from '../workspace/open/open-treebank';
import { uriOf } from './review/uris';
import { notify, showMessage, type Session } from './session';

/** More would not fit in a notification. */
const MAX_OMISSIONS_SHOWN = 3;

/**
 * `findChanges` runs a job that is built on `findTreebankChanges`. Stemma's client is sent the changes to preview.
 * For any other client the result is an edit, which the caller hands over. Nothing if no edit is left to make.
 */
export async function proposeTreebankEdit(
  session: Session,
  treebank: OpenTreebank,
  findChanges: (source: TreebankSource) => Promise<TreebankChanges>,
): Promise<WorkspaceEdit | undefined> {
  const versions = new Map(Array.from(treebank.documents, ({ uri, version }) => [uri, version]));
  const { files, omissions } = await findChanges(treebank.source());
  const edit = { files: files.map(({ path, sentences }) => ({ uri: uriOf(treebank, path), sentences })) };
  if ([...treebank.documents].some(({ uri, version }) => (versions.get(uri) ?? version) !== version))
    throw new ResponseError(LSPErrorCodes.RequestFailed, 'The treebank changed meanwhile. Try again.');
  if (omissions.length > 0) {
    const more = omissions.length - MAX_OMISSIONS_SHOWN;
    const shown = omissions.slice(0, MAX_OMISSIONS_SHOWN).join(' ');
    for (const omission of omissions) session.workspace.host.log(omission);
    showMessage(session, MessageType.Warning, more > 0 ? `${shown} The log lists ${more} more.` : shown);
  }
  if (files.length === 0) showMessage(session, MessageType.Info, 'There is nothing to change.');
  else if (session.isStemmaClient) notify(session, PREVIEW_EDIT, edit);
  else return workspaceEditOf(session, edit, versions);
  return undefined;
}

/** A client that can ask for confirmation is told to, and one that can check versions is given those of its open files. */
function workspaceEditOf(
  { capabilities }: Session,
  edit: PreviewedEdit,
  versions: ReadonlyMap<string, number>,
): WorkspaceEdit {
  const { documentChanges, changeAnnotationSupport } = capabilities.workspace?.workspaceEdit ?? {};
  const files = edit.files.map(({ uri, sentences }) => ({
    uri,
    changes: sentences.flatMap(({ changes }) => changes),
  }));
  const plain = ({ range, newText }: PreviewedChange): TextEdit => ({ range, newText });
  const annotated = (change: PreviewedChange): AnnotatedTextEdit => ({
    ...plain(change),
    annotationId: change.label,
  });
  if (!documentChanges)
    return { changes: Object.fromEntries(files.map(({ uri, changes }) => [uri, changes.map(plain)])) };
  const labels = changeAnnotationSupport
    ? files.flatMap(({ changes }) => changes.map(({ label }) => label))
    : [];
  return {
    documentChanges: files.map(({ uri, changes }) => ({
      textDocument: { uri, version: versions.get(uri) ?? null },
      edits: changes.map(changeAnnotationSupport ? annotated : plain),
    })),
    changeAnnotations: Object.fromEntries(labels.map((label) => [label, { label, needsConfirmation: true }])),
  };
}
