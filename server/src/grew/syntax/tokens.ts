/** The words and signs of Grew's language. Between `-[` and `]->` a name may hold `:` and `@`, as labels do. */
import { createToken, Lexer, type IToken, type ITokenConfig, type TokenType } from 'chevrotain';

function token(label: string, pattern: ITokenConfig['pattern'], more: Partial<ITokenConfig> = {}): TokenType {
  return createToken({ name: label, label, pattern, ...more });
}

function sign(text: string, more?: Partial<ITokenConfig>): TokenType {
  return token(`“${text}”`, text, more);
}

/** Stands for several tokens in the grammar. */
function category(label: string): TokenType {
  return token(label, Lexer.NA);
}

/** A keyword is a name too wherever it cannot be a keyword, as in `lemma=from`. */
export const Name = category('a name');
export const Comparator = category('a comparison');
export const EqualOrNot = category('“=” or “<>”');
export const EdgeEnd = category('“:<” or “:>”');
export const ClauseKeyword = category('“pattern”, “with” or “without”');
export const ShiftKeyword = category('“shift”');
export const CopyKeyword = category('“append_feats”');
export const FileKeyword = category('“import” or “include”');

/** A name has no `-` at its end, so that `X->Y` is three tokens. */
const NAME = String.raw`[A-Za-z_](?:[\w'$-]*[\w'$])?`;
export const Dotted = token(
  'a feature such as X.upos',
  new RegExp(String.raw`${NAME}(?:\.\w(?:[\w'$-]*[\w'$])?)+`),
);
const PlainName = token('a plain name', new RegExp(NAME), { categories: Name });

function keyword(text: string, ...categories: TokenType[]): TokenType {
  return sign(text, { longer_alt: [Dotted, PlainName], categories: [Name, ...categories] });
}

/** A keyword comes before any that starts it. */
export const KEYWORDS = {
  pattern: keyword('pattern', ClauseKeyword),
  without: keyword('without', ClauseKeyword),
  with: keyword('with', ClauseKeyword),
  global: keyword('global'),
  commands: keyword('commands'),
  rule: keyword('rule'),
  package: keyword('package'),
  strat: keyword('strat'),
  import: keyword('import', FileKeyword),
  include: keyword('include', FileKeyword),
  from: keyword('from'),
  add_edge: keyword('add_edge'),
  del_edge: keyword('del_edge'),
  add_node: keyword('add_node'),
  del_node: keyword('del_node'),
  del_feat: keyword('del_feat'),
  shift_in: keyword('shift_in', ShiftKeyword),
  shift_out: keyword('shift_out', ShiftKeyword),
  shift: keyword('shift', ShiftKeyword),
  append_feats: keyword('append_feats', CopyKeyword),
  prepend_feats: keyword('prepend_feats', CopyKeyword),
  unorder: keyword('unorder'),
  insert: keyword('insert'),
};

const Space = token('white space', /[ \t\r\n\u00A0\uFEFF]+/, { group: Lexer.SKIPPED, line_breaks: true });
const Comment = token('a comment', /%[^\r\n]*/, { group: Lexer.SKIPPED, line_breaks: false });
export const Numeral = token('a number', /-?\d+(?:\.\d*)?/);
export const Text = token('text in quotes', /"[^"\\]*(?:\\[\s\S][^"\\]*)*"/, { line_breaks: true });
export const RegularExpression = category('a regular expression');
const StrExpression = token('re"…"', /re"[^"\\]*(?:\\[\s\S][^"\\]*)*"/, {
  categories: RegularExpression,
  line_breaks: true,
});
export const InlineLexicon = token('a lexicon', /#BEGIN[ \t]*[\w'-]+[ \t]*[\r\n][\s\S]*?#END/, {
  line_breaks: true,
});

export const LabelStart = token('“-[”', /-\[\^?/, { push_mode: 'label' });
export const LabelEnd = sign(']->', { pop_mode: true });
export const FilterStart = token('“=[”', /=\[\^?/, { push_mode: 'label' });
export const FilterEnd = sign(']=>', { pop_mode: true });
export const Arrow = sign('->');
export const TwoWayArrow = sign('<->');
export const DoubleArrow = sign('==>');
export const Equal = sign('=', { categories: [Comparator, EqualOrNot] });
export const NotEqual = sign('<>', { categories: [Comparator, EqualOrNot] });
const OtherComparator = token('a sign of order', /->>|<<|>>|><|<=|>=|[<>≤≥]/, { categories: Comparator });
const BeforeOrAfter = token('a side', /:[<>]/, { categories: EdgeEnd });
export const [LeftBrace, RightBrace, LeftBracket, RightBracket, LeftParenthesis, RightParenthesis] =
  Array.from('{}[]()', (text) => sign(text));
export const [Colon, Semicolon, Comma, Plus, Minus, Bang, Star, Pipe, Slash, Hash] = Array.from(
  ':;,+-!*|/#',
  (text) => sign(text),
);

const BETWEEN_SLASHES = /\/[^/\\\r\n]*(?:\\.[^/\\\r\n]*)*\/i?/y;

/** A slash starts a regular expression only where a value starts. Elsewhere it is that of `X.ExtPos/upos`. */
function matchBetweenSlashes(text: string, offset: number, tokens: IToken[]): RegExpExecArray | null {
  const previous = tokens.at(-1)?.tokenType;
  if (!previous || ![Equal, NotEqual, LabelStart, FilterStart].includes(previous)) return null;
  BETWEEN_SLASHES.lastIndex = offset;
  return BETWEEN_SLASHES.exec(text);
}

const PerlExpression = token('/…/', matchBetweenSlashes, {
  categories: RegularExpression,
  line_breaks: false,
  start_chars_hint: ['/'],
});
export const LabelName = token('a label', /[\w/.-][\w/'.:@$-]*/);

const IN_BOTH_MODES = [Space, Comment, StrExpression, PerlExpression, Text, Comma, Pipe, Star, Bang];
/** Of two tokens that start alike, the longer comes first. */
const MODES = {
  ordinary: [
    ...IN_BOTH_MODES,
    ...[InlineLexicon, Numeral, ...Object.values(KEYWORDS), Dotted, PlainName],
    ...[
      LabelStart,
      FilterStart,
      DoubleArrow,
      TwoWayArrow,
      NotEqual,
      OtherComparator,
      Arrow,
      Equal,
      BeforeOrAfter,
    ],
    ...[LeftBrace, RightBrace, LeftBracket, RightBracket, LeftParenthesis, RightParenthesis],
    ...[Colon, Semicolon, Plus, Minus, Slash, Hash],
  ],
  label: [...IN_BOTH_MODES, LabelEnd, FilterEnd, NotEqual, Equal, LabelName],
};

/** Any other character. It lets the parser say what it expected in that place. */
export const Stray = token('another character', /[\s\S]/, { line_breaks: false });

export const ALL_TOKENS = [
  ...[
    Name,
    Comparator,
    EqualOrNot,
    EdgeEnd,
    ClauseKeyword,
    ShiftKeyword,
    CopyKeyword,
    FileKeyword,
    RegularExpression,
  ],
  ...new Set([...MODES.ordinary, ...MODES.label]),
  Stray,
];

export function createLexer(): Lexer {
  const modes = { ordinary: [...MODES.ordinary, Stray], label: [...MODES.label, Stray] };
  // The index of first characters would list all 65,536 for `Stray`, which takes longer than it saves.
  return new Lexer(
    { modes, defaultMode: 'ordinary' },
    { positionTracking: 'onlyStart', skipValidations: true, safeMode: true },
  );
}
