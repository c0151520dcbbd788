/** From text to syntax trees. Each function throws a `GrewError` at the first mistake. */
import {
  EOF,
  tokenMatcher,
  type IParserErrorMessageProvider,
  type IToken,
  type Lexer,
  type TokenType,
} from 'chevrotain';
import { splitLines } from '../../conllu/blocks';
import { quote } from '../../wording/forms';
import { listOf } from '../../wording/lists';
import { didYouMean, nearestNames } from '../../wording/suggestions';
import { GrewError, type SourcePlace } from '../errors';
import { MAX_BRACKET_DEPTH } from '../limits';
import { RuleGrammar } from './rule-grammar';
import type { Declaration, KeySyntax, RequestItem, StrategySyntax } from './syntax-tree';
import { placeOf } from './terms';
import * as T from './tokens';

export function parseRequest(text: string, path?: string): RequestItem[] {
  return parse(text, path, '“pattern”, “with”, “without” or “global”', (grammar) => grammar.request());
}

export function parseKey(text: string): KeySyntax {
  return parse(text, undefined, 'the end of the key', (grammar) => grammar.keyOrWhether());
}

export function parseRuleFile(text: string, path?: string): Declaration[] {
  const expected = '“rule”, “strat”, “package”, “import” or “include”';
  return parse(text, path, expected, (grammar) => grammar.declarations());
}

export function parseStrategy(text: string): StrategySyntax {
  return parse(text, undefined, 'the end of the strategy', (grammar) => grammar.strategy());
}

/** Each message is only what was expected. It is empty where the text goes on after its end. */
const EXPECTATIONS: IParserErrorMessageProvider = {
  buildMismatchTokenMessage: ({ expected }) => expected.name,
  buildNotAllInputParsedMessage: () => '',
  buildNoViableAltMessage: ({ expectedPathsPerAlt, customUserDescription }) =>
    customUserDescription ?? anyOf(expectedPathsPerAlt.flat()),
  buildEarlyExitMessage: ({ expectedIterationPaths }) => anyOf(expectedIterationPaths),
};

function anyOf(paths: readonly (readonly TokenType[])[]): string {
  const names = new Set(paths.flatMap((path) => path.slice(0, 1)).map(({ name }) => name));
  return names.has(T.Name.name) && names.has(T.Text.name) ? 'a value' : listOf([...names], 'or');
}

/** Made at the first use, since analysing the grammar takes some tens of milliseconds. */
let tools: { readonly lexer: Lexer; readonly grammar: RuleGrammar } | undefined;

function parse<Tree>(
  text: string,
  path: string | undefined,
  expectedAtEnd: string,
  start: (grammar: RuleGrammar) => Tree,
): Tree {
  tools ??= {
    lexer: T.createLexer(),
    grammar: new RuleGrammar({ errorMessageProvider: EXPECTATIONS, skipValidations: true }),
  };
  const { lexer, grammar } = tools;
  const { tokens } = lexer.tokenize(text);
  refuseDeepBrackets(tokens, path);
  grammar.path = path;
  grammar.input = tokens;
  const tree = start(grammar);
  const error = grammar.errors.at(0);
  if (!error) return tree;
  const expected = error.message || expectedAtEnd;
  if (error.token.tokenType === EOF)
    throw new GrewError(`Expected ${expected}, but the text ends.`, endOf(text, path));
  const advice = adviceOn(error.token, tokens[tokens.indexOf(error.token) - 1]);
  throw new GrewError(
    `Expected ${expected}, but found ${quote(error.token.image)}.${advice}`,
    placeOf(error.token, path),
  );
}

function adviceOn(token: IToken, previous: IToken | undefined): string {
  const { image, tokenType } = token;
  if (image === '"') return ' The closing quote is missing.';
  if (/^[“”‘’«»']$/.test(image)) return ' Text goes in straight double quotes: "…".';
  if (image === '#' && tokenType === T.Hash)
    return ' A comment starts with “%”, and a lexicon ends with “#END”.';
  if (tokenType === T.Stray && image > '~') return ' Text with such a character goes in quotes: "…".';
  if (tokenType === T.LeftBracket && previous && tokenMatcher(previous, T.Name))
    return ' A layered feature such as Number[psor] is written Number__psor.';
  return tokenMatcher(token, T.Name) ? didYouMean(nearestNames(image, Object.keys(T.KEYWORDS))) : '';
}

function refuseDeepBrackets(tokens: readonly IToken[], path: string | undefined): void {
  let depth = 0;
  for (const token of tokens) {
    if (token.tokenType === T.LeftBrace || token.tokenType === T.LeftParenthesis) depth++;
    else if (token.tokenType === T.RightBrace || token.tokenType === T.RightParenthesis) depth--;
    if (depth > MAX_BRACKET_DEPTH)
      throw new GrewError(
        `Brackets are nested past the limit of ${MAX_BRACKET_DEPTH}.`,
        placeOf(token, path),
      );
  }
}

function endOf(text: string, path: string | undefined): SourcePlace {
  const lines = splitLines(text.trimEnd());
  return { path, line: lines.length, column: lines[lines.length - 1].length + 1, length: 0 };
}
