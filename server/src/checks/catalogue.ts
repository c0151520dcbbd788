import type { Rule, RuleFamily } from './rule';
import { COLUMN_RULES } from './rules/columns';
import { FILE_RULES } from './rules/file';
import { HEAD_RULES } from './rules/heads';
import { ID_RULES } from './rules/ids';
import { LIMIT_RULES } from './rules/limits';
import { LINE_RULES } from './rules/lines';
import { PROJECTIVITY_RULES } from './rules/projectivity';

/** In the order of the rule reference. */
export const RULE_FAMILIES: readonly RuleFamily[] = [
  FILE_RULES,
  LIMIT_RULES,
  LINE_RULES,
  COLUMN_RULES,
  ID_RULES,
  HEAD_RULES,
  PROJECTIVITY_RULES,
];

export const RULES: ReadonlyMap<string, Rule> = new Map(
  RULE_FAMILIES.flatMap((family) => family.rules).map((rule) => [rule.code, rule]),
);

export function guidelineUrl(code: string): string | undefined {
  const rule = RULES.get(code);
  return rule && `https://universaldependencies.org/${rule.guideline}`;
}
