import type { Scheme } from '../conllu/scheme';
import type { Span } from '../conllu/span';
import type { Level } from './context';
import type { Problem, Severity } from './problem';

/** All that is known of a code. The rule reference and the settings' schema are made from these. */
export interface Rule {
  readonly code: string;
  readonly level: Level;
  readonly severity: Severity;
  readonly schemes: readonly Scheme[];
  /** What the rule asks, in Markdown. */
  readonly explanation: string;
  /** The repair that "Fix all" makes, where the case leaves no doubt. */
  readonly certainFix?: string;
  /** A repair that is made only when the user picks it, or names the rule. */
  readonly likelyFix?: string;
  /** A page under universaldependencies.org. */
  readonly guideline: string;
  /** It is silent in a treebank in which no word has any feature. */
  readonly needsFeatures?: boolean;
  /** Stemma's own: the official validator has no such code. */
  readonly isOwn?: boolean;
}

/** The rules of one file in `rules/`: one section of the reference. */
export interface RuleFamily<Code extends string = string> {
  readonly title: string;
  readonly rules: readonly (Rule & { readonly code: Code })[];
}

export type ProblemDetails = Pick<Problem, 'related' | 'fixes' | 'fileFix'>;

/** How a family's checks speak. They can name only their own codes. The result is false if the rule is silent. */
export type Report<Family extends RuleFamily = RuleFamily> = (
  code: Family['rules'][number]['code'],
  span: Span,
  message: string,
  details?: ProblemDetails,
) => boolean;

/** How the checks across sentences speak, of the block with this index. */
export type ReportIn<Family extends RuleFamily> = (block: number) => Report<Family>;

export const ANY_SCHEME: readonly Scheme[] = ['ud', 'sud', 'other'];
export const UD_AND_SUD: readonly Scheme[] = ['ud', 'sud'];
export const UD_ONLY: readonly Scheme[] = ['ud'];

/** A rule is an error, and has its family's level, schemes and guideline, unless it says otherwise. */
export function defineRules<Code extends string>(
  title: string,
  shared: Pick<Rule, 'level' | 'schemes' | 'guideline'>,
  rules: Record<Code, Partial<Rule> & Pick<Rule, 'explanation'>>,
): RuleFamily<Code> {
  const codes = Object.keys(rules) as Code[];
  return { title, rules: codes.map((code) => ({ severity: 'error', ...shared, ...rules[code], code })) };
}
