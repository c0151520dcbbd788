/** One correction everywhere: renames a lemma, a tag, a feature's value or a relation in all the treebank's files. */
import {
  LSPErrorCodes,
  ResponseError,
  type AnnotatedTextEdit,
  type ChangeAnnotation,
  type Range,
  type TextDocumentPositionParams,
  type WorkspaceEdit,
} from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { refuseValue, termAt, type Term } from '../../edits/terms';
import { lastResult } from '../../workspace/jobs/job';
import type { Occurrence } from '../../workspace/jobs/occurrences';
import type { OpenFile } from '../../workspace/open/workspace';
import { placeAt, rangeOf } from '../places';
import { signalOf, type Feature, type Session } from '../session';
import { isOnRow } from './rows';

interface FileOccurrences {
  readonly uri: string;
  /** Null for a file that is not open. */
  readonly version: number | null;
  readonly occurrences: readonly Occurrence[];
}

const TOP_OF_FILE = { firstLine: 0 };

export const registerRename: Feature = (session) => {
  const { connection, capabilities } = session;
  connection.onPrepareRename((params) => {
    const { term, range } = findTerm(session, params);
    return { range, placeholder: term.value };
  });
  connection.onRenameRequest(async (params, token) => {
    const { file, term } = findTerm(session, params);
    const value = params.newName.trim().normalize('NFC');
    const refusal = refuseValue(term, value);
    if (refusal) throw new ResponseError(LSPErrorCodes.RequestFailed, refusal.refusal);
    return renaming(session, await findEverywhere(file, term, signalOf(token)), term, value);
  });
  return {
    renameProvider: capabilities.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true,
  };
};

function findTerm(
  session: Session,
  { textDocument, position }: TextDocumentPositionParams,
): { file: OpenFile; term: Term; range: Range } {
  const place = placeAt(session, textDocument.uri, position);
  const found = isOnRow(place) && place.row.hasAllColumns ? termAt(place.row, place.character) : undefined;
  if (place && found) return { file: place.file, term: found.term, range: rangeOf(place.block, found.span) };
  throw new ResponseError(
    LSPErrorCodes.RequestFailed,
    'A lemma, a tag, a feature’s value or a relation can be renamed. Put the cursor on one.',
  );
}

async function findEverywhere(
  { treebank }: OpenFile,
  term: Term,
  signal: AbortSignal,
): Promise<FileOccurrences[]> {
  const open = new Map(
    Array.from(treebank.documents, ({ sourcePath, uri, version }) => [sourcePath, { uri, version }]),
  );
  const found = await lastResult(
    treebank.inWorker('findOccurrences', { source: treebank.source(), term }, { signal }),
  );
  if ([...treebank.documents].some(({ sourcePath, version }) => open.get(sourcePath)?.version !== version)) {
    throw new ResponseError(LSPErrorCodes.RequestFailed, 'The treebank changed meanwhile. Rename it again.');
  }
  return Array.from(found, ([path, occurrences]) => ({
    ...(open.get(path) ?? { uri: URI.file(path).toString(), version: null }),
    occurrences,
  }));
}

/** Edits that need confirmation open the editor's preview. There they are grouped by UPOS, which tells homonyms apart. */
function renaming(
  { capabilities }: Session,
  files: readonly FileOccurrences[],
  term: Term,
  newText: string,
): WorkspaceEdit {
  const { documentChanges, changeAnnotationSupport } = capabilities.workspace?.workspaceEdit ?? {};
  const plain = (span: Occurrence): { range: Range; newText: string } => ({
    range: rangeOf(TOP_OF_FILE, span),
    newText,
  });
  if (!documentChanges) {
    return {
      changes: Object.fromEntries(files.map(({ uri, occurrences }) => [uri, occurrences.map(plain)])),
    };
  }
  const annotations = new Map<string, ChangeAnnotation>();
  const annotated = (occurrence: Occurrence): AnnotatedTextEdit => {
    const annotationId = `upos ${occurrence.upos}`;
    annotations.set(annotationId, {
      label: `${occurrence.upos}: ${term.value} → ${newText}`,
      needsConfirmation: true,
    });
    return { ...plain(occurrence), annotationId };
  };
  return {
    documentChanges: files.map(({ uri, version, occurrences }) => ({
      textDocument: { uri, version },
      edits: occurrences.map(changeAnnotationSupport ? annotated : plain),
    })),
    changeAnnotations: Object.fromEntries(annotations),
  };
}
