/** One correction everywhere: renames a lemma, a tag, a feature's value or a relation in all the treebank's files. */
import {
  LSPErrorCodes,
  ResponseError,
  type Range,
  type TextDocumentPositionParams,
} from 'vscode-languageserver/node';
import { refuseValue, termAt, type AnnotationTerm } from '../../edits/terms';
import { quote } from '../../wording/forms';
import type { OpenFile } from '../../workspace/open/workspace';
import { placeAt, rangeOf } from '../places';
import { proposeTreebankEdit } from '../previewed-edit';
import type { ServerFeature, Session } from '../session';
import { isOnRow } from './rows';

export const serveRename: ServerFeature = (session) => {
  const { connection, capabilities } = session;
  connection.onPrepareRename((params) => {
    const { term, range } = findTerm(session, params);
    return { range, placeholder: term.value };
  });
  connection.onRenameRequest(async (params, token) => {
    const { file, term } = findTerm(session, params);
    const newValue = params.newName.trim().normalize('NFC');
    const refusal = refuseValue(term, newValue);
    if (refusal) throw new ResponseError(LSPErrorCodes.RequestFailed, refusal.refusal);
    const edit = await proposeTreebankEdit(session, file, {
      title: `Rename ${quote(term.value)} to ${quote(newValue)}`,
      findChanges: (input, run) =>
        file.treebank.inWorker('findRenameChanges', { ...input, term, newValue }, run),
      token,
    });
    // An editor takes no edit at all for a failure.
    return edit ?? { changes: {} };
  });
  return {
    renameProvider: capabilities.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true,
  };
};

function findTerm(
  session: Session,
  { textDocument, position }: TextDocumentPositionParams,
): { file: OpenFile; term: AnnotationTerm; range: Range } {
  const place = placeAt(session, textDocument.uri, position);
  const found = isOnRow(place) && place.row.hasAllColumns ? termAt(place.row, place.character) : undefined;
  if (place && found) return { file: place.file, term: found.term, range: rangeOf(place.block, found.span) };
  throw new ResponseError(
    LSPErrorCodes.RequestFailed,
    'A lemma, a tag, a feature’s value or a relation can be renamed. Put the cursor on one.',
  );
}
