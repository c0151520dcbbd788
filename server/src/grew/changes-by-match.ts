/** Takes a rewritten sentence apart by match, so that the user can leave out one match and keep the others. */
import type { Sentence } from '../conllu/sentence';
import { isRefusal } from '../edits/result';
import { applyEdits, areIndependent, type LabelledEdits } from '../edits/text-edit';
import { listOf } from '../wording/lists';
import { graphOf } from './graph';
import type { StepBudget } from './limits';
import { visitMatches, keepMatch } from './request';
import type { Match } from './match';
import { applyRule, type RewrittenByRules } from './rewrite';
import type { WriteOptions } from './write-back';

/** More matches than this in a sentence are a conversion, which nobody checks match by match. */
const MAX_MATCHES_APART = 50;
const MAX_RULES_NAMED = 3;

/** Matches stand apart only if each keeps to lines of its own, and all of them together give the same text. */
export function changesByMatch(
  sentence: Sentence,
  { edits, rules }: RewrittenByRules,
  options: WriteOptions,
  budget: StepBudget,
): LabelledEdits[] {
  const graph = graphOf(sentence);
  if (edits.length === 0 || !graph) return [];
  const whole = [{ label: listOf(rules, 'and', ({ name }) => name, MAX_RULES_NAMED), edits }];
  if (edits.every(({ start }) => start.line === edits[0].start.line)) return whole;
  // Symmetric nodes match twice with one effect.
  const byEffect = new Map<string, LabelledEdits>();
  for (const rule of rules) {
    const matches: Match[] = [];
    budget.rule = rule.name;
    visitMatches(
      rule.request,
      graph,
      (search) => matches.push(keepMatch(rule.request, search)) > MAX_MATCHES_APART,
      budget,
    );
    if (matches.length === 0 || matches.length > MAX_MATCHES_APART) return whole;
    for (const match of matches) {
      const result = applyRule(sentence, rule, match, options);
      if (isRefusal(result)) return whole;
      if (result.edits.length > 0)
        byEffect.set(JSON.stringify(result.edits), { label: rule.name, edits: result.edits });
      if (!areIndependent([...byEffect.values()])) return whole;
    }
  }
  const changes = [...byEffect.values()].sort((a, b) => a.edits[0].start.line - b.edits[0].start.line);
  const together = changes.flatMap((change) => change.edits);
  return applyEdits(sentence.text, together) === applyEdits(sentence.text, edits) ? changes : whole;
}
