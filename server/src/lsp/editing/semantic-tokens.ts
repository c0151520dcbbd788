/** Column colours. They reach where the grammar does not: large files and CoNLL-U Plus. */
import { SemanticTokensBuilder, type SemanticTokens } from 'vscode-languageserver/node';
import { UNSPECIFIED, type Row } from '../../conllu/row';
import type { Line } from '../../conllu/span';
import { cellsOf, cut, rest, type Piece } from '../../edits/terms';
import type { Document } from '../../workspace/open/document';
import type { ServerFeature } from '../session';
import { sentencesBetween, type SentenceInView } from './rows';

/** Standard types, which every editor has colours for. package.json gives them the grammar's scopes. */
const TYPES = [
  'comment',
  'string',
  'number',
  'variable',
  'type',
  'decorator',
  'property',
  'keyword',
] as const;
type TokenType = (typeof TYPES)[number];
type Token = readonly [piece: Piece, type: TokenType];

/** The types of a whole cell, or of the parts of its items on either side of a separator. FORM stays plain. */
const COLUMN_TYPES: Readonly<Partial<Record<string, TokenType | readonly [TokenType, string, TokenType]>>> = {
  ID: 'number',
  LEMMA: 'variable',
  UPOS: 'type',
  XPOS: 'decorator',
  FEATS: ['property', '=', 'string'],
  HEAD: 'number',
  DEPREL: 'keyword',
  DEPS: ['number', ':', 'keyword'],
  MISC: ['property', '=', 'string'],
};

export const serveSemanticTokens: ServerFeature = ({ connection, workspace, isStemmaClient }) => {
  connection.languages.semanticTokens.onRange(({ textDocument, range }) => {
    const document = workspace.file(textDocument.uri)?.document;
    return encodeTokens(document ? sentencesBetween(document, range.start.line, range.end.line) : []);
  });
  connection.languages.semanticTokens.on(({ textDocument }) => {
    const document = workspace.file(textDocument.uri)?.document;
    return encodeTokens(document ? everySentence(document) : []);
  });
  // Offered the whole file's tokens, VS Code would ask for them after every edit. Neovim 0.11 asks for no others.
  const legend = { tokenTypes: [...TYPES], tokenModifiers: [] };
  return { semanticTokensProvider: { legend, range: true, full: !isStemmaClient } };
};

function* everySentence(document: Document): Generator<SentenceInView> {
  for (const block of document.blocks) {
    const sentence = document.read(block);
    yield { block, sentence, rows: sentence.rows };
  }
}

function encodeTokens(sentences: Iterable<SentenceInView>): SemanticTokens {
  const builder = new SemanticTokensBuilder();
  for (const { block, sentence, rows } of sentences) {
    const tokens = [...sentence.comments.flatMap(commentTokens), ...rows.flatMap(rowTokens)];
    for (const [{ line, start, end }, type] of tokens.sort(([a], [b]) => a.line - b.line)) {
      if (end > start) builder.push(block.firstLine + line, start, end - start, TYPES.indexOf(type), 0);
    }
  }
  return builder.build();
}

function commentTokens({ line, text }: Line): Token[] {
  const whole = { line, start: 0, end: text.length, text };
  const end = /^#\s*(?:text|sent_id)\s*=/.exec(text)?.[0].length ?? text.length;
  return [
    [{ ...whole, end }, 'comment'],
    [rest(whole, end), 'string'],
  ];
}

function rowTokens(row: Row): Token[] {
  return cellsOf(row).flatMap((cell): Token[] => {
    const type = COLUMN_TYPES[cell.column];
    if (type === undefined) return [];
    if (cell.text === UNSPECIFIED) return [[cell, 'comment']];
    if (typeof type === 'string') return [[cell, type]];
    const [keyType, separator, valueType] = type;
    return cut(cell, '|').flatMap((item): Token[] => {
      const [key] = cut(item, separator);
      return [
        [key, keyType],
        [rest(item, key.text.length + separator.length), valueType],
      ];
    });
  });
}
