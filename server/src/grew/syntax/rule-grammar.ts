/** The grammar of rule files, on top of that of requests. */
import type { IParserConfig } from 'chevrotain';
import { RequestGrammar } from './request-grammar';
import type {
  CommandSyntax,
  Declaration,
  LabelSyntax,
  RuleSyntax,
  Site,
  StrategySyntax,
  Term,
  ValuePart,
} from './syntax-tree';
import { termOf } from './terms';
import * as T from './tokens';

export class RuleGrammar extends RequestGrammar {
  readonly declarations = this.RULE('declarations', (): Declaration[] => {
    const declarations: Declaration[] = [];
    this.MANY(() => declarations.push(this.SUBRULE(this.declaration)));
    return declarations;
  });

  readonly strategy = this.RULE('strategy', (): StrategySyntax => {
    const name = this.takeAny(T.Name, T.Dotted);
    const args = this.OPTION(() => {
      this.CONSUME(T.LeftParenthesis);
      return this.listUntil(T.RightParenthesis, T.Comma, 'a strategy', () => this.SUBRULE(this.strategy));
    });
    return { name, args };
  });

  private readonly declaration = this.RULE('declaration', (): Declaration =>
    this.OR<Declaration>([
      { ALT: () => this.SUBRULE(this.rewriteRule) },
      { ALT: () => ({ kind: 'file', keyword: this.take(0, T.FileKeyword), file: this.take(1, T.Text) }) },
      {
        ALT: () => {
          this.CONSUME(T.KEYWORDS.package);
          const name = this.take(2, T.Name);
          this.CONSUME(T.LeftBrace);
          const declarations = this.SUBRULE(this.declarations);
          this.CONSUME(T.RightBrace, { ERR_MSG: '“rule”, “strat”, “package” or “}”' });
          return { kind: 'package', name, declarations };
        },
      },
      {
        ALT: () => {
          this.CONSUME(T.KEYWORDS.strat);
          const name = this.take(3, T.Name);
          this.CONSUME1(T.LeftBrace);
          const strategy = this.SUBRULE(this.strategy);
          this.CONSUME1(T.RightBrace);
          return { kind: 'strategy', name, strategy };
        },
      },
    ]),
  );

  private readonly rewriteRule = this.RULE('rewriteRule', (): RuleSyntax => {
    const keyword = this.take(0, T.KEYWORDS.rule);
    const name = this.take(1, T.Name);
    const lexiconFiles = this.OPTION(() => this.SUBRULE(this.lexiconFiles)) ?? [];
    this.CONSUME(T.LeftBrace);
    const items = this.SUBRULE(this.request);
    const token = this.CONSUME3(T.KEYWORDS.commands, {
      ERR_MSG: '“pattern”, “with”, “without”, “global” or “commands”',
    });
    const commandsKeyword = this.ACTION(() => termOf(token, this.path));
    this.CONSUME1(T.LeftBrace);
    const commands = this.listUntil(T.RightBrace, T.Semicolon, 'a command', () => this.SUBRULE(this.command));
    this.CONSUME(T.RightBrace);
    const lexicons: Term[] = [];
    this.MANY(() => lexicons.push(this.take(2, T.InlineLexicon)));
    return { kind: 'rule', keyword, name, lexiconFiles, items, commandsKeyword, commands, lexicons };
  });

  private readonly lexiconFiles = this.RULE('lexiconFiles', (): RuleSyntax['lexiconFiles'] => {
    this.CONSUME(T.LeftParenthesis);
    return this.listUntil(T.RightParenthesis, T.Comma, 'the name of a lexicon', () => {
      const name = this.take(0, T.Name);
      this.CONSUME(T.KEYWORDS.from);
      return { name, file: this.take(1, T.Text) };
    });
  });

  private readonly command = this.RULE('command', (): CommandSyntax =>
    this.OR<CommandSyntax>([
      { ALT: () => this.SUBRULE(this.assignment) },
      { ALT: () => this.SUBRULE(this.addEdge) },
      { ALT: () => this.SUBRULE(this.deleteEdge) },
      { ALT: () => this.SUBRULE(this.shift) },
      { ALT: () => this.SUBRULE(this.copyFeatures) },
      { ALT: () => ({ kind: 'delete-feature', name: this.after(0, 'del_feat', T.Dotted) }) },
      { ALT: () => ({ kind: 'delete-node', name: this.after(1, 'del_node') }) },
      { ALT: () => ({ kind: 'unorder', name: this.after(2, 'unorder') }) },
      { ALT: () => ({ kind: 'insert', name: this.after(3, 'insert'), site: this.SUBRULE(this.site) }) },
      {
        ALT: () => ({
          kind: 'add-node',
          name: this.after(4, 'add_node'),
          site: this.OPTION(() => this.SUBRULE1(this.site)),
        }),
      },
    ]),
  );

  private readonly assignment = this.RULE('assignment', (): CommandSyntax => {
    const name = this.take(0, T.Dotted);
    this.CONSUME(T.Equal);
    const first = this.SUBRULE(this.valuePart);
    return {
      kind: 'assign',
      name,
      parts: [first, ...this.eachAfter(T.Plus, () => this.SUBRULE1(this.valuePart))],
    };
  });

  private readonly valuePart = this.RULE('valuePart', (): ValuePart => {
    const term = this.takeAny(T.Name, T.Text, T.Numeral, T.Dotted);
    const slice = this.OPTION(() => {
      this.CONSUME(T.LeftBracket);
      const from = this.OPTION1(() => this.take(0, T.Numeral));
      this.CONSUME(T.Colon);
      const to = this.OPTION2(() => this.take(1, T.Numeral));
      this.CONSUME(T.RightBracket);
      return { from, to };
    });
    return { term, ...slice };
  });

  private readonly addEdge = this.RULE('addEdge', (): CommandSyntax => {
    const keyword = this.take(0, T.KEYWORDS.add_edge);
    const first = this.take(1, T.Name);
    const second = this.OPTION(() => {
      this.CONSUME(T.Colon);
      return this.take(2, T.Name);
    });
    const [label, target] = [this.SUBRULE(this.arrow), this.take(3, T.Name)];
    return { kind: 'add-edge', keyword, name: second && first, source: second ?? first, label, target };
  });

  private readonly deleteEdge = this.RULE('deleteEdge', (): CommandSyntax => {
    const keyword = this.take(0, T.KEYWORDS.del_edge);
    const name = this.take(1, T.Name);
    const rest = this.OPTION(() => ({ label: this.SUBRULE(this.arrow), target: this.take(2, T.Name) }));
    return rest
      ? { kind: 'delete-edge', keyword, source: name, ...rest }
      : { kind: 'delete-named-edge', name };
  });

  private readonly shift = this.RULE('shift', (): CommandSyntax => ({
    kind: 'shift',
    keyword: this.take(0, T.ShiftKeyword),
    source: this.take(1, T.Name),
    label: this.SUBRULE(this.doubleArrow),
    target: this.take(2, T.Name),
  }));

  private readonly copyFeatures = this.RULE('copyFeatures', (): CommandSyntax => ({
    kind: 'copy-features',
    keyword: this.take(0, T.CopyKeyword),
    separator: this.OPTION(() => this.take(1, T.Text)),
    source: this.take(2, T.Name),
    label: this.SUBRULE(this.doubleArrow),
    target: this.take(3, T.Name),
  }));

  private readonly doubleArrow = this.RULE('doubleArrow', (): LabelSyntax =>
    this.arrowOf(T.DoubleArrow, T.FilterStart, T.FilterEnd),
  );

  private readonly site = this.RULE('site', (): Site => ({
    side: this.take(0, T.EdgeEnd),
    node: this.take(1, T.Name),
  }));

  constructor(config: IParserConfig) {
    super(T.ALL_TOKENS, { maxLookahead: 1, ...config });
    this.performSelfAnalysis();
  }

  /** The name that follows a keyword. */
  private after(use: number, keyword: keyof typeof T.KEYWORDS, type = T.Name): Term {
    this.consume(use, T.KEYWORDS[keyword]);
    return this.take(use, type);
  }
}
