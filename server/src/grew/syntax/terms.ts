import { tokenMatcher, type IToken } from 'chevrotain';
import type { SourcePlace } from '../errors';
import type { Term } from './syntax-tree';
import { Dotted, LabelName, Name, Numeral, RegularExpression, Star, Text } from './tokens';

export function placeOf(
  { startLine = 1, startColumn = 1, image }: IToken,
  path: string | undefined,
): SourcePlace {
  return { path, line: startLine, column: startColumn, length: image.length };
}

export function termOf(token: IToken, path: string | undefined): Term {
  const { image } = token;
  const term = (kind: Term['kind'], text = image): Term => ({ kind, text, place: placeOf(token, path) });
  if (tokenMatcher(token, Name) || token.tokenType === LabelName) return term('name');
  if (token.tokenType === Dotted) return term('dotted');
  if (token.tokenType === Star) return term('star');
  if (token.tokenType === Numeral) return term('number', String(Number(image)));
  if (token.tokenType === Text) return term('text', unescaped(image.slice(1, -1)));
  if (!tokenMatcher(token, RegularExpression)) return term('sign');
  if (image.startsWith('re')) return term('str', unescaped(image.slice(3, -1)));
  const kind = image.endsWith('i') ? 'perl-ignoring-case' : 'perl';
  return term(kind, unescaped(image.slice(1, image.lastIndexOf('/'))));
}

/** Only `\"` and `\\` are escapes, so `re"\("` and `re"\\("` mean the same. */
function unescaped(text: string): string {
  return text.replace(/\\(["\\])/g, '$1').normalize('NFC');
}
