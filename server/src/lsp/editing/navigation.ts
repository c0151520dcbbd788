/** A word's head is its definition, and its dependents are its references. Both are marked as the cursor moves. */
import {
  DocumentHighlightKind,
  type DocumentHighlight,
  type Location,
  type TextDocumentPositionParams,
} from 'vscode-languageserver/node';
import { cellSpan, type Row } from '../../conllu/row';
import { parseDeps } from '../../conllu/cell-lists';
import { cellAt, cut, pieceAt } from '../../edits/terms';
import { placeAt, rangeOf } from '../places';
import type { Feature } from '../session';
import { isOnRow, type RowPlace } from './rows';

export const registerNavigation: Feature = (session) => {
  const { connection } = session;
  const locate = (params: TextDocumentPositionParams, find: (place: RowPlace) => Row[]): Location[] => {
    const { uri } = params.textDocument;
    const place = placeAt(session, uri, params.position);
    if (!isOnRow(place)) return [];
    return find(place).map((row) => ({ uri, range: rangeOf(place.block, cellSpan(row, 'FORM')) }));
  };
  connection.onDefinition((params) => locate(params, headsAt));
  connection.onReferences((params) => locate(params, dependentsAt));
  connection.onDocumentHighlight((params) => {
    const mark = (find: (place: RowPlace) => Row[], kind: DocumentHighlightKind): DocumentHighlight[] =>
      locate(params, find).map(({ range }) => ({ range, kind }));
    return [...mark(headsAt, DocumentHighlightKind.Write), ...mark(dependentsAt, DocumentHighlightKind.Read)];
  });
  return { definitionProvider: true, referencesProvider: true, documentHighlightProvider: true };
};

/** In DEPS, the enhanced head under the cursor. An empty node has only enhanced ones. */
function headsAt({ sentence, row, character }: RowPlace): Row[] {
  const cell = cellAt(row, character);
  const item = cell.column === 'DEPS' ? pieceAt(cut(cell, '|'), character).text : undefined;
  const enhanced = parseDeps(item ?? (row.kind === 'empty-node' ? row.deps : ''));
  const ids = enhanced.length > 0 ? enhanced.map(({ head }) => head) : [row.head];
  return sentence.rows.filter((other) => other !== row && ids.includes(other.id));
}

function dependentsAt({ sentence, row, character }: RowPlace): Row[] {
  const isEnhanced = row.kind === 'empty-node' || cellAt(row, character).column === 'DEPS';
  return sentence.rows.filter(
    (other) =>
      other !== row &&
      (other.head === row.id || (isEnhanced && parseDeps(other.deps).some(({ head }) => head === row.id))),
  );
}
