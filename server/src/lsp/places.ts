/** Between the editor's positions, which count from the top of the file, and the core's, which count from a block. */
import type {
  Command,
  TextEdit as LspTextEdit,
  Position,
  Range,
  WorkspaceEdit,
} from 'vscode-languageserver/node';
import type { Row } from '../conllu/row';
import type { Sentence } from '../conllu/sentence';
import type { Span } from '../conllu/span';
import type { TextEdit } from '../edits/text-edit';
import { hashText } from '../learning/hash';
import type { Outcome } from '../protocol/editing';
import type { LineParams } from '../protocol/session';
import { treeOf } from '../tree/graph';
import type { Tree } from '../tree/tree';
import type { Block } from '../workspace/open/document';
import type { OpenFile } from '../workspace/open/workspace';
import type { Session } from './session';

export interface Place {
  readonly file: OpenFile;
  readonly block: Block;
  readonly sentence: Sentence;
  /** Relative to the block. */
  readonly line: number;
  readonly character: number;
  /** The row on that line, if it is one. */
  readonly row: Row | undefined;
}

/** Nothing if the file is not open, or is empty. */
export function placeAt({ workspace }: Session, uri: string, position: Position): Place | undefined {
  const file = workspace.file(uri);
  const block = file?.document.blockAt(position.line);
  if (!file || !block) return undefined;
  const sentence = file.document.read(block);
  const line = position.line - block.firstLine;
  const row = sentence.rows.find((candidate) => candidate.line === line);
  return { file, block, sentence, line, character: position.character, row };
}

export function placeOfLine(session: Session, { uri, line }: LineParams): Place | undefined {
  return placeAt(session, uri, { line, character: 0 });
}

export function lineParamsOf({ file, block, line }: Place): LineParams {
  return { uri: file.document.uri, line: block.firstLine + line };
}

/** The same for as long as the sentence keeps its words and its place among the sentences. */
export function wordsKeyOf({ file, block, sentence }: Place): string {
  const words = sentence.rows.map(({ id, form }) => `${id}\t${form}`);
  return String(hashText([file.document.indexAt(block.firstLine), ...words].join('\n')));
}

/** Nothing while the sentence is no tree. */
export function treeAt({ file, sentence }: Place): Tree | undefined {
  return treeOf(sentence, file.document.dialect.scheme);
}

export function rangeOf({ firstLine }: Pick<Block, 'firstLine'>, { line, start, end }: Span): Range {
  return {
    start: { line: firstLine + line, character: start },
    end: { line: firstLine + line, character: end },
  };
}

export function textEditsOf(
  { firstLine }: Pick<Block, 'firstLine'>,
  edits: readonly TextEdit[],
): LspTextEdit[] {
  const placed = ({ line, character }: Position): Position => ({ line: firstLine + line, character });
  return edits.map(({ start, end, text }) => ({
    range: { start: placed(start), end: placed(end) },
    newText: text,
  }));
}

/** Carries the document's version where the client can check it, so that a stale edit is dropped. */
export function workspaceEditOf(
  { capabilities }: Session,
  { document }: OpenFile,
  edits: LspTextEdit[],
): WorkspaceEdit {
  const { uri, version } = document;
  return capabilities.workspace?.workspaceEdit?.documentChanges
    ? { documentChanges: [{ textDocument: { uri, version }, edits }] }
    : { changes: { [uri]: edits } };
}

export function blockEditOf(
  session: Session,
  { file, block }: Pick<Place, 'file' | 'block'>,
  edits: readonly TextEdit[],
): WorkspaceEdit {
  return workspaceEditOf(session, file, textEditsOf(block, edits));
}

/** Has the editor make the edits, as one step to undo. */
export async function applyToFile(
  session: Session,
  file: OpenFile,
  label: string,
  edits: LspTextEdit[],
): Promise<Outcome> {
  if (edits.length === 0) return {};
  const edit = workspaceEditOf(session, file, edits);
  const { applied } = await session.connection.workspace.applyEdit({ label, edit });
  return applied
    ? {}
    : { refusal: 'The editor did not take the edit: the text has changed, or is read-only.' };
}

export function commandAt(place: Place, command: string, title: string): Command {
  return { title, command, arguments: [lineParamsOf(place)] };
}
