/** A word's head is its definition, and its dependents are its references. Both are marked as the cursor moves. */
import {
  DocumentHighlightKind,
  type DocumentHighlight,
  type Location,
  type TextDocumentPositionParams,
} from 'vscode-languageserver/node';
import { cellSpan, type Row } from '../../conllu/row';
import { parseDeps } from '../../conllu/cell-lists';
import { cellPieceAt, cut, pieceAt } from '../../edits/terms';
import { SentenceGraph, type GraphNode } from '../../tree/graph';
import { placeAt, rangeOf } from '../places';
import type { ServerFeature } from '../session';
import { isOnRow, type RowPlace } from './rows';

export const serveNavigation: ServerFeature = (session) => {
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
  const graph = new SentenceGraph(sentence);
  const cell = cellPieceAt(row, character);
  const item = cell.column === 'DEPS' ? pieceAt(cut(cell, '|'), character).text : undefined;
  const enhanced = parseDeps(item ?? (row.kind === 'empty-node' ? row.deps : ''));
  const ids = enhanced.length > 0 ? enhanced.map(({ head }) => head) : [row.head];
  const heads = ids.map((id) => graph.positionOf(id));
  return graph.nodes.filter((other) => other.row !== row && heads.includes(other.position)).map(rowOf);
}

function dependentsAt({ sentence, row, character }: RowPlace): Row[] {
  const graph = new SentenceGraph(sentence);
  const node = graph.nodeOf(row);
  if (!node) return [];
  const isEnhanced = row.kind === 'empty-node' || cellPieceAt(row, character).column === 'DEPS';
  const isDependent = (other: GraphNode): boolean =>
    other.head === node || (isEnhanced && other.deps.some(({ head }) => head === node.position));
  return graph.nodes.filter((other) => other !== node && isDependent(other)).map(rowOf);
}

function rowOf({ row }: GraphNode): Row {
  return row;
}
