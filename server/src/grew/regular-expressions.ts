/**
 * Grew's two kinds of regular expression, turned into JavaScript's. Both must match the whole value.
 *
 *     re"\(un\|re\)[a-z]+"   has the syntax of OCaml's Str
 *     /(un|re)[a-z]+/i       has that of Perl
 */
import { GrewError } from './errors';
import type { Term } from './syntax/syntax-tree';

const STR_PIECE = /\\[^]|\[\^?\]?[^\]]*\]|[*+?]+|[^]/gu;
const PERL_PIECE = /\\[pPu]\{[^}]*\}|\\[^]|\[\^?\]?(?:\[:\w+:\]|\\[^]|[^\]\\])*\]|\{\d+(?:,\d*)?\}|[^]/gu;
const WORD_CHARACTER = String.raw`[\p{L}\p{M}\p{N}_]`;
/** JavaScript's own `\b` knows only the letters of English. */
const WORD_BOUNDARY = `(?:(?<=${WORD_CHARACTER})(?!${WORD_CHARACTER})|(?<!${WORD_CHARACTER})(?=${WORD_CHARACTER}))`;
const POSIX_CLASSES: ReadonlyMap<string, string> = new Map([
  ['[:alpha:]', '\\p{L}'],
  ['[:alnum:]', '\\p{L}\\p{N}'],
  ['[:digit:]', '0-9'],
  ['[:lower:]', '\\p{Ll}'],
  ['[:upper:]', '\\p{Lu}'],
  ['[:punct:]', '\\p{P}\\p{S}'],
  ['[:space:]', '\\s'],
]);

export function isExpression({ kind }: Term): boolean {
  return kind === 'str' || kind === 'perl' || kind === 'perl-ignoring-case';
}

export function compileExpression({ kind, text, place }: Term): RegExp {
  const source = kind === 'str' ? fromStr(text) : text.replace(PERL_PIECE, fromPerlPiece);
  const flags = kind === 'perl-ignoring-case' ? 'iu' : 'u';
  try {
    // On its own first, or `a)(b` would pass between the brackets that are put round it.
    return new RegExp(`^(?:${new RegExp(source, flags).source})$`, flags);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const cause = error.message.slice(error.message.lastIndexOf(': ') + 2).toLowerCase();
    throw new GrewError(`This is no regular expression: ${cause}.`, place);
  }
}

function fromStr(text: string): string {
  let isAtStart = true;
  return text.replace(STR_PIECE, (piece) => {
    const translated = isAtStart && /^[*+?]/.test(piece) ? `\\${piece}` : fromStrPiece(piece);
    isAtStart = piece === '\\(' || piece === '\\|';
    return translated;
  });
}

function fromStrPiece(piece: string): string {
  if (piece === '\\b') return WORD_BOUNDARY;
  if (/^\\[()|]$/.test(piece)) return piece[1];
  if (/^\\[1-9]$/.test(piece)) return `(?:${piece})`;
  if (/^\\./su.test(piece)) return literal(piece.slice(1));
  // Str has no lazy repetition: `a+?` is an optional `a+`.
  if (/^[*+?]/.test(piece)) return new Set(piece).size === 1 ? piece[0] : '*';
  // In a set of Str, a backslash is an ordinary character, and so is a `]` that comes first.
  if (piece.startsWith('[') && piece.length > 1) return `[${piece.slice(1, -1).replace(/[\\[\]]/g, '\\$&')}]`;
  return '.^$['.includes(piece) ? piece : literal(piece);
}

/** Perl lets any sign be escaped, and a bracket that closes nothing stand for itself. */
function fromPerlPiece(piece: string): string {
  if (piece === '\\b') return WORD_BOUNDARY;
  if (piece.startsWith('[') && piece.length > 1) {
    const members = piece.slice(1, -1).replace(/\[:\w+:\]|\\[^a-zA-Z\d]|\]/gu, (member) => {
      return (
        POSIX_CLASSES.get(member) ?? (member.startsWith('[') ? member : literal(member.replace('\\', '')))
      );
    });
    return `[${members}]`;
  }
  if (/^\\[^a-zA-Z\d]/u.test(piece)) return literal(piece.slice(1));
  return '{}]'.includes(piece) ? literal(piece) : piece;
}

function literal(character: string): string {
  return `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`;
}
