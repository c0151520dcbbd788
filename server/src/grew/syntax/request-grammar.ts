/**
 * The grammar of requests and keys. One token decides every choice, so a mistake is reported at the very token
 * that cannot stand. Chevrotain wants a different number on each use of a method within one rule.
 */
import { EmbeddedActionsParser, type IToken, type TokenType } from 'chevrotain';
import type {
  Clause,
  EdgeClause,
  FeatureSyntax,
  KeySyntax,
  LabelSyntax,
  Operand,
  RequestItem,
  SignedKey,
  Term,
} from './syntax-tree';
import { termOf } from './terms';
import * as T from './tokens';

export const ANY_LABEL: LabelSyntax = { kind: 'none-of', labels: [] };

export class RequestGrammar extends EmbeddedActionsParser {
  /** The file that is being read. */
  path: string | undefined;

  readonly request = this.RULE('request', (): RequestItem[] => {
    const items: RequestItem[] = [];
    this.MANY(() => items.push(this.SUBRULE(this.item)));
    return items;
  });

  readonly keyOrWhether = this.RULE('keyOrWhether', (): KeySyntax =>
    this.OR<KeySyntax>({
      DEF: [
        { ALT: () => this.SUBRULE(this.key) },
        {
          ALT: () => {
            const keyword = this.term(this.LA(1));
            return { kind: 'whether', item: { keyword, clauses: this.SUBRULE(this.clauses) } };
          },
        },
      ],
      ERR_MSG: 'a key such as X.upos, or clauses in braces',
    }),
  );

  private readonly item = this.RULE('item', (): RequestItem =>
    this.OR([
      { ALT: () => ({ keyword: this.take(0, T.ClauseKeyword), clauses: this.SUBRULE(this.clauses) }) },
      { ALT: () => ({ keyword: this.take(1, T.KEYWORDS.global), clauses: this.SUBRULE(this.globals) }) },
    ]),
  );

  private readonly globals = this.RULE('globals', (): Clause[] => {
    this.CONSUME(T.LeftBrace);
    return this.listUntil(T.RightBrace, T.Semicolon, 'a condition on the sentence', () => ({
      kind: 'global',
      feature: this.SUBRULE(this.feature),
    }));
  });

  private readonly clauses = this.RULE('clauses', (): Clause[] => {
    this.CONSUME(T.LeftBrace);
    return this.listUntil(T.RightBrace, T.Semicolon, 'a clause', () => this.SUBRULE(this.clause));
  });

  private readonly clause = this.RULE('clause', (): Clause =>
    this.OR<Clause>([
      { ALT: () => this.SUBRULE(this.afterName, { ARGS: [this.take(0, T.Name)] }) },
      { ALT: () => this.SUBRULE(this.edge, { ARGS: [this.take(1, T.Star)] }) },
      {
        ALT: () => {
          this.CONSUME(T.Bang);
          return { kind: 'absent', operand: this.SUBRULE(this.featureOperand) };
        },
      },
      {
        ALT: () => {
          const operand = this.SUBRULE1(this.featureOperand);
          return (
            this.OPTION(() => this.SUBRULE(this.comparison, { ARGS: [operand] })) ?? {
              kind: 'present',
              operand,
            }
          );
        },
      },
      {
        ALT: () =>
          this.SUBRULE1(this.comparison, { ARGS: [{ term: this.take(2, T.Numeral), fallbacks: [] }] }),
      },
    ]),
  );

  private readonly afterName = this.RULE('afterName', (name: Term): Clause =>
    this.OR<Clause>({
      DEF: [
        {
          ALT: () => ({
            kind: 'node',
            name,
            alternatives: this.separated(T.Pipe, () => this.SUBRULE(this.features)),
          }),
        },
        { ALT: () => this.SUBRULE(this.edge, { ARGS: [name] }) },
        {
          ALT: () => {
            this.CONSUME(T.Colon);
            return { ...this.SUBRULE1(this.edge, { ARGS: [this.take(0, T.Name)] }), name };
          },
        },
        {
          ALT: () => {
            const args = this.OPTION(() => this.SUBRULE(this.args));
            return this.SUBRULE(this.comparison, { ARGS: [{ term: name, fallbacks: [], args }] });
          },
        },
      ],
      ERR_MSG: 'features in “[ ]”, an edge such as “-[obj]->”, or an order such as “<<”',
    }),
  );

  private readonly edge = this.RULE('edge', (source: Term): EdgeClause => {
    const label = this.SUBRULE(this.arrow);
    const target = this.OR([{ ALT: () => this.take(0, T.Name) }, { ALT: () => this.take(1, T.Star) }]);
    return { kind: 'edge', source, label, target };
  });

  protected readonly arrow = this.RULE('arrow', (): LabelSyntax =>
    this.arrowOf(T.Arrow, T.LabelStart, T.LabelEnd),
  );

  private readonly label = this.RULE('label', (start: Term): LabelSyntax =>
    this.OR<LabelSyntax>({
      DEF: [
        { ALT: () => ({ kind: 'expression', expression: this.take(0, T.RegularExpression) }) },
        { ALT: () => this.SUBRULE(this.labelFeatures, { ARGS: [this.SUBRULE(this.absentLabelFeature)] }) },
        { ALT: () => this.SUBRULE(this.afterLabelWord, { ARGS: [start, this.SUBRULE(this.labelWord)] }) },
      ],
      ERR_MSG: 'a relation',
    }),
  );

  private readonly afterLabelWord = this.RULE('afterLabelWord', (start: Term, first: Term): LabelSyntax => {
    const features = this.OPTION(() =>
      this.SUBRULE(this.labelFeatures, { ARGS: [this.SUBRULE(this.labelValues, { ARGS: [first] })] }),
    );
    if (features && !this.RECORDING_PHASE) return features;
    const labels = [first, ...this.eachAfter(T.Pipe, () => this.SUBRULE(this.labelWord))];
    return { kind: this.ACTION(() => (start.text.endsWith('^') ? 'none-of' : 'one-of')), labels };
  });

  private readonly labelFeatures = this.RULE('labelFeatures', (first: FeatureSyntax): LabelSyntax => {
    const others = this.eachAfter(T.Comma, () =>
      this.OR([
        { ALT: () => this.SUBRULE(this.absentLabelFeature) },
        { ALT: () => this.SUBRULE(this.labelValues, { ARGS: [this.take(0, T.LabelName)] }) },
      ]),
    );
    return { kind: 'features', features: [first, ...others] };
  });

  private readonly absentLabelFeature = this.RULE('absentLabelFeature', (): FeatureSyntax => {
    this.CONSUME(T.Bang);
    return { name: this.take(0, T.LabelName), test: 'absent', values: [] };
  });

  private readonly labelValues = this.RULE('labelValues', (name: Term): FeatureSyntax => {
    const test = this.equalOrNot();
    const values = this.OR([
      { ALT: () => [this.take(0, T.Star)] },
      { ALT: () => this.separated(T.Pipe, () => this.SUBRULE(this.labelWord)) },
    ]);
    return { name, test, values };
  });

  private readonly labelWord = this.RULE('labelWord', (): Term => this.takeAny(T.LabelName, T.Text));

  private readonly features = this.RULE('features', (): FeatureSyntax[] => {
    this.CONSUME(T.LeftBracket);
    return this.listUntil(T.RightBracket, T.Comma, 'a feature', () => this.SUBRULE(this.feature));
  });

  private readonly feature = this.RULE('feature', (): FeatureSyntax =>
    this.OR<FeatureSyntax>([
      {
        ALT: () => {
          this.CONSUME(T.Bang);
          return { name: this.take(0, T.Name), test: 'absent', values: [] };
        },
      },
      {
        ALT: () => {
          const name = this.take(1, T.Name);
          return (
            this.OPTION(() => this.SUBRULE(this.values, { ARGS: [name] })) ?? {
              name,
              test: 'present',
              values: [],
            }
          );
        },
      },
    ]),
  );

  private readonly values = this.RULE('values', (name: Term): FeatureSyntax => {
    const test = this.equalOrNot();
    const values = this.separated(T.Pipe, () => this.SUBRULE(this.value));
    const otherwise = this.OPTION(() => {
      this.CONSUME(T.Slash);
      const other = this.take(0, T.Name);
      this.CONSUME(T.Equal);
      return { name: other, value: this.SUBRULE1(this.value) };
    });
    return { name, test, values, otherwise };
  });

  private readonly value = this.RULE('value', (): Term =>
    this.takeAny(T.Name, T.Text, T.Numeral, T.RegularExpression, T.Dotted, T.Star),
  );

  private readonly comparison = this.RULE('comparison', (left: Operand): Clause => {
    const sign = this.take(0, T.Comparator);
    const term = this.SUBRULE(this.value);
    const args = this.OPTION(() => this.SUBRULE(this.args));
    return { kind: 'comparison', left, sign, right: { term, fallbacks: [], args } };
  });

  private readonly featureOperand = this.RULE('featureOperand', (): Operand => ({
    term: this.take(0, T.Dotted),
    fallbacks: this.eachAfter(T.Slash, () => this.takeAny(T.Name, T.Numeral)),
  }));

  private readonly args = this.RULE('args', (): Term[] => {
    this.CONSUME(T.LeftParenthesis);
    return this.listUntil(T.RightParenthesis, T.Comma, 'a node', () => this.take(0, T.Name));
  });

  private readonly key = this.RULE('key', (): KeySyntax => {
    const first = this.SUBRULE(this.simpleKey);
    const rest: SignedKey[] = [];
    this.MANY(() => rest.push({ sign: this.takeAny(T.Plus, T.Minus), key: this.SUBRULE1(this.simpleKey) }));
    return rest.length === 0 ? first : { kind: 'sum', first, rest };
  });

  private readonly simpleKey = this.RULE('simpleKey', (): KeySyntax =>
    this.OR<KeySyntax>({
      DEF: [
        { ALT: () => this.SUBRULE(this.keyAfterName, { ARGS: [this.take(0, T.Name)] }) },
        {
          ALT: () => ({
            kind: 'value',
            operand: this.SUBRULE(this.featureOperand),
            options: this.OPTION(() => this.SUBRULE(this.features)) ?? [],
          }),
        },
        {
          ALT: () => {
            this.CONSUME(T.LeftParenthesis);
            const keys = this.separated(T.Comma, () => this.SUBRULE(this.key));
            this.CONSUME(T.RightParenthesis, { ERR_MSG: '“,” or “)”' });
            return { kind: 'tuple', keys };
          },
        },
      ],
      ERR_MSG: 'a key such as X.upos',
    }),
  );

  private readonly keyAfterName = this.RULE('keyAfterName', (name: Term): KeySyntax =>
    this.OR1<KeySyntax>({
      DEF: [
        {
          ALT: () => ({
            kind: 'value',
            operand: { term: name, fallbacks: [], args: this.SUBRULE(this.args) },
            options: [],
          }),
        },
        {
          ALT: () => {
            this.CONSUME(T.Hash);
            return { kind: 'order', nodes: [name, ...this.separated(T.Hash, () => this.take(0, T.Name))] };
          },
        },
        {
          ALT: () => {
            const isTwoWay = this.takeAny(T.Arrow, T.TwoWayArrow).text === '<->';
            return { kind: 'relation', source: name, target: this.take(1, T.Name), isTwoWay };
          },
        },
      ],
      ERR_MSG: '“.” and a feature, “#”, “->”, “<->” or “(”',
    }),
  );

  /** A bare arrow, or one with a label in it. */
  protected arrowOf(bare: TokenType, start: TokenType, end: TokenType): LabelSyntax {
    return this.OR([
      {
        ALT: () => {
          this.CONSUME(bare);
          return ANY_LABEL;
        },
      },
      {
        ALT: () => {
          const label = this.SUBRULE(this.label, { ARGS: [this.take(0, start)] });
          this.CONSUME(end);
          return label;
        },
      },
    ]);
  }

  protected take(use: number, type: TokenType): Term {
    return this.term(this.consume(use, type));
  }

  protected takeAny(...types: TokenType[]): Term {
    return this.OR9(types.map((type) => ({ ALT: () => this.take(9, type) })));
  }

  /** Any number of items, each after the separator. */
  protected eachAfter<Item>(separator: TokenType, item: () => Item): Item[] {
    const items: Item[] = [];
    this.MANY8(() => {
      this.CONSUME8(separator);
      items.push(item());
    });
    return items;
  }

  /** One item or more. */
  protected separated<Item>(separator: TokenType, item: () => Item): Item[] {
    const items: Item[] = [];
    this.AT_LEAST_ONE_SEP8({ SEP: separator, DEF: () => items.push(item()) });
    return items;
  }

  /** Any number of items and the closing bracket. The last item may have a separator after it too. */
  protected listUntil<Item>(end: TokenType, separator: TokenType, what: string, item: () => Item): Item[] {
    const items: Item[] = [];
    const last = { isSeparated: true };
    this.MANY7({
      GATE: () => last.isSeparated,
      DEF: () => {
        items.push(item());
        last.isSeparated = this.OPTION7(() => this.CONSUME7(separator)) !== undefined;
      },
    });
    this.CONSUME7(end, { ERR_MSG: `${last.isSeparated ? what : separator.name} or ${end.name}` });
    return items;
  }

  private equalOrNot(): '=' | '<>' {
    return this.CONSUME(T.EqualOrNot).image === '=' ? '=' : '<>';
  }

  private term(token: IToken): Term {
    return termOf(token, this.path);
  }
}
