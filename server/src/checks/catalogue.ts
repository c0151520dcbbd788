import type { Rule, RuleFamily } from './rule';
import { COLUMN_RULES } from './rules/columns';
import { DIALECT_RULES } from './rules/dialect';
import { ENHANCED_RULES } from './rules/enhanced';
import { EXPRESSION_RULES } from './rules/expressions';
import { FEATURE_RULES } from './rules/features';
import { FILE_RULES } from './rules/file';
import { HEAD_RULES } from './rules/heads';
import { ID_RULES } from './rules/ids';
import { LABEL_RULES } from './rules/labels';
import { LANGUAGE_RULES } from './rules/language';
import { LEAF_RULES } from './rules/leaves';
import { LIMIT_RULES } from './rules/limits';
import { LINE_RULES } from './rules/lines';
import { METADATA_RULES } from './rules/metadata';
import { MISC_RULES } from './rules/misc';
import { PROJECTIVITY_RULES } from './rules/projectivity';
import { RELATION_RULES } from './rules/relations';
import { REVIEW_RULES } from './rules/review';
import { SEQUENCE_RULES } from './rules/sequence';
import { TEXT_RULES } from './rules/text';
import { WORD_CLASS_RULES } from './rules/word-classes';

/** In the order of the rule reference. */
export const RULE_FAMILIES: readonly RuleFamily[] = [
  FILE_RULES,
  DIALECT_RULES,
  LIMIT_RULES,
  LINE_RULES,
  COLUMN_RULES,
  ID_RULES,
  HEAD_RULES,
  LABEL_RULES,
  FEATURE_RULES,
  ENHANCED_RULES,
  MISC_RULES,
  METADATA_RULES,
  TEXT_RULES,
  SEQUENCE_RULES,
  PROJECTIVITY_RULES,
  RELATION_RULES,
  WORD_CLASS_RULES,
  LEAF_RULES,
  EXPRESSION_RULES,
  LANGUAGE_RULES,
  REVIEW_RULES,
];

export const RULES: ReadonlyMap<string, Rule> = new Map(
  RULE_FAMILIES.flatMap((family) => family.rules).map((rule) => [rule.code, rule]),
);

export function guidelineUrl(code: string): string | undefined {
  const rule = RULES.get(code);
  return rule && `https://universaldependencies.org/${rule.guideline}`;
}
