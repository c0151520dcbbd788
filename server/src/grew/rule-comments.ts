/**
 * What Stemma reads in the comments right above a rule. To Grew they are plain comments.
 *
 *     % severity: error
 *     % deps: follow
 *     rule object { … }
 */
import type { Comment, RewriteRule } from './rule-file';

const RULE_SETTINGS = ['message', 'severity', 'at', 'fix', 'deps'] as const;

const SETTING = new RegExp(`^(${RULE_SETTINGS.join('|')})\\s*:\\s*(.*)$`, 'i');

/** What follows the colon, with its own place. */
export function settingOf(
  { comments }: RewriteRule,
  name: (typeof RULE_SETTINGS)[number],
): Comment | undefined {
  for (const { text, place } of comments) {
    const found = SETTING.exec(text);
    if (found?.[1].toLowerCase() !== name) continue;
    const { length } = found[2];
    return { text: found[2], place: { ...place, column: place.column + text.length - length, length } };
  }
  return undefined;
}

/** Whether DEPS is to follow the arcs in each sentence that the rule changes. */
export function asksDepsToFollow(rule: RewriteRule): boolean {
  return settingOf(rule, 'deps')?.text === 'follow';
}
