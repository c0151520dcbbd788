/** Requests, keys and rule files as they were written. Names are not yet looked up. */
import type { SourcePlace } from '../errors';

/** One token. The `text` of quoted text and of a regular expression is without its delimiters. */
export interface Term {
  readonly kind:
    'name' | 'dotted' | 'text' | 'number' | 'str' | 'perl' | 'perl-ignoring-case' | 'star' | 'sign';
  readonly text: string;
  readonly place: SourcePlace;
}

/** `Mood=Ind|Imp`, `Tense<>Past`, `Number` or `!Person`, of a node, a label or the sentence. */
export interface FeatureSyntax {
  readonly name: Term;
  readonly test: '=' | '<>' | 'present' | 'absent';
  readonly values: readonly Term[];
  /** The second half of `ExtPos=ADV/upos=ADV`. */
  readonly otherwise?: { readonly name: Term; readonly value: Term };
}

/** What stands between `-[` and `]->`. A plain `->` excludes no labels. */
export type LabelSyntax =
  | { readonly kind: 'one-of' | 'none-of'; readonly labels: readonly Term[] }
  | { readonly kind: 'expression'; readonly expression: Term }
  | { readonly kind: 'features'; readonly features: readonly FeatureSyntax[] };

/** `X`, `X.upos`, `X.ExtPos/upos`, `length(X,Y)` or a constant. */
export interface Operand {
  readonly term: Term;
  readonly fallbacks: readonly Term[];
  readonly args?: readonly Term[];
}

export interface NodeClause {
  readonly kind: 'node';
  readonly name: Term;
  readonly alternatives: readonly (readonly FeatureSyntax[])[];
}

export interface EdgeClause {
  readonly kind: 'edge';
  readonly name?: Term;
  /** Either end may be `*`. */
  readonly source: Term;
  readonly label: LabelSyntax;
  readonly target: Term;
}

export interface ComparisonClause {
  readonly kind: 'comparison';
  readonly left: Operand;
  readonly sign: Term;
  readonly right: Operand;
}

export type Clause =
  | NodeClause
  | EdgeClause
  | ComparisonClause
  | { readonly kind: 'present' | 'absent'; readonly operand: Operand }
  | { readonly kind: 'global'; readonly feature: FeatureSyntax };

export interface RequestItem {
  /** `pattern`, `with`, `without` or `global`. */
  readonly keyword: Term;
  readonly clauses: readonly Clause[];
}

export type KeySyntax =
  | { readonly kind: 'value'; readonly operand: Operand; readonly options: readonly FeatureSyntax[] }
  | { readonly kind: 'order'; readonly nodes: readonly Term[] }
  | { readonly kind: 'relation'; readonly source: Term; readonly target: Term; readonly isTwoWay: boolean }
  | { readonly kind: 'tuple'; readonly keys: readonly KeySyntax[] }
  | { readonly kind: 'sum'; readonly first: KeySyntax; readonly rest: readonly SignedKey[] }
  | { readonly kind: 'whether'; readonly item: RequestItem };

export interface SignedKey {
  readonly sign: Term;
  readonly key: KeySyntax;
}

/** One of the parts that `+` joins, with the bounds of its slice. */
export interface ValuePart {
  readonly term: Term;
  readonly from?: Term;
  readonly to?: Term;
}

/** `side` is `:<` or `:>`. */
export interface Site {
  readonly side: Term;
  readonly node: Term;
}

interface BetweenNodes {
  readonly keyword: Term;
  readonly source: Term;
  readonly label: LabelSyntax;
  readonly target: Term;
}

export type CommandSyntax =
  | ({ readonly kind: 'add-edge'; readonly name?: Term } & BetweenNodes)
  | ({ readonly kind: 'delete-edge' } & BetweenNodes)
  | ({ readonly kind: 'shift' } & BetweenNodes)
  | ({ readonly kind: 'copy-features'; readonly separator?: Term } & BetweenNodes)
  | { readonly kind: 'delete-named-edge' | 'delete-node' | 'delete-feature' | 'unorder'; readonly name: Term }
  | { readonly kind: 'add-node'; readonly name: Term; readonly site?: Site }
  | { readonly kind: 'insert'; readonly name: Term; readonly site: Site }
  | { readonly kind: 'assign'; readonly name: Term; readonly parts: readonly ValuePart[] };

/** A name, or an operator such as `Onf` with its arguments. */
export interface StrategySyntax {
  readonly name: Term;
  readonly args?: readonly StrategySyntax[];
}

export interface RuleSyntax {
  readonly kind: 'rule';
  readonly keyword: Term;
  readonly name: Term;
  readonly lexiconFiles: readonly { readonly name: Term; readonly file: Term }[];
  readonly items: readonly RequestItem[];
  readonly commandsKeyword: Term;
  readonly commands: readonly CommandSyntax[];
  /** Each from `#BEGIN` to `#END`. */
  readonly lexicons: readonly Term[];
}

export type Declaration =
  | RuleSyntax
  | { readonly kind: 'package'; readonly name: Term; readonly declarations: readonly Declaration[] }
  | { readonly kind: 'strategy'; readonly name: Term; readonly strategy: StrategySyntax }
  | { readonly kind: 'file'; readonly keyword: Term; readonly file: Term };
