/**
 * A treebank's own checks, which are rules in Grew's language. Each match is a problem, and the commands are its fix.
 *
 *     % message: {O} is an object, and so not nominative.
 *     % severity: error
 *     rule object_case { pattern { V -[obj]-> O; O [Case=Nom] } commands { O.Case = Acc } }
 */
import type { ColumnName } from '../conllu/columns';
import { cellSpan, spanOfCell } from '../conllu/row';
import type { Sentence } from '../conllu/sentence';
import { lineSpan, type Span } from '../conllu/span';
import { canApplyEdits } from '../edits/editable';
import { isRefusal } from '../edits/result';
import type { TextEdit } from '../edits/text-edit';
import { GrewError } from '../grew/errors';
import { graphOf } from '../grew/graph';
import { compileKey, UNDEFINED_VALUE } from '../grew/keys';
import type { StepBudget } from '../grew/limits';
import type { Match } from '../grew/match';
import { findMatches } from '../grew/request';
import { applyRule } from '../grew/rewrite';
import { settingOf } from '../grew/rule-comments';
import type { Comment, RewriteRule } from '../grew/rule-file';
import { oneOf } from '../grew/scope';
import type { WriteOptions } from '../grew/write-back';
import { quote } from '../wording/forms';
import { RULES } from './catalogue';
import { silencedCodes } from './ignore-comment';
import { byPosition, likelyFix, SEVERITIES, type Problem, type Severity } from './problem';

export interface OwnRule {
  /** Its name is the code of its problems. */
  readonly rule: RewriteRule;
  readonly severity: Severity;
  readonly message: (match: Match) => string;
  readonly fixTitle: (match: Match) => string;
  /** The node and the column that `% at:` names. */
  readonly at: ((match: Match) => readonly [node: number, column: ColumnName]) | undefined;
}

/** What working out one match's fix costs. It bounds a sentence's problems at about a thousand. */
const STEPS_PER_PROBLEM = 20_000;

const COLUMNS = new Map<string, ColumnName>([
  ['form', 'FORM'],
  ['lemma', 'LEMMA'],
  ['upos', 'UPOS'],
  ['xpos', 'XPOS'],
]);

/** Leaves out those whose severity is `off`. Throws a `GrewError` at the first mistake in their comments. */
export function ownRulesOf(rules: readonly RewriteRule[]): OwnRule[] {
  return rules.flatMap((rule) => {
    const { name, place } = rule;
    if (RULES.has(name))
      throw new GrewError(`Expected a new name, but ${name} is one of Stemma’s own codes.`, place);
    const written = settingOf(rule, 'severity');
    const severity = written
      ? oneOf([...SEVERITIES, 'off'], { ...written, kind: 'name' }, 'a severity')
      : 'warning';
    if (severity === 'off') return [];
    const [message, fix, at] = [settingOf(rule, 'message'), settingOf(rule, 'fix'), settingOf(rule, 'at')];
    return {
      rule,
      severity: severity as Severity,
      message: message?.text
        ? compileTemplate(message, rule)
        : () => `This matches the treebank’s rule ${name}.`,
      fixTitle: fix?.text ? compileTemplate(fix, rule) : () => `Apply the rule ${name}`,
      at: at && compilePlace(at, rule),
    };
  });
}

/** Throws a `LimitError` when the budget is used up, whose `rule` then names the one to blame. */
export function checkOwnRules(
  sentence: Sentence,
  rules: readonly OwnRule[],
  options: WriteOptions,
  budget: StepBudget,
): Problem[] {
  const graph = rules.length > 0 && !sentence.excess && graphOf(sentence);
  if (!graph) return [];
  const silenced = silencedCodes(sentence);
  // Symmetric nodes match twice, and a basic arc may match again as an enhanced one.
  const distinct = new Map<string, Problem>();
  for (const own of rules) {
    if (silenced.includes(own.rule.name)) continue;
    budget.rule = own.rule.name;
    for (const match of findMatches(own.rule.request, graph, budget)) {
      budget.spend(STEPS_PER_PROBLEM);
      const problem = problemOf(sentence, own, match, options);
      const key = `${problem.code} ${problem.span.line} ${problem.span.start} ${problem.message}`;
      if (!distinct.has(key)) distinct.set(key, problem);
    }
  }
  return [...distinct.values()].sort(byPosition);
}

function problemOf(sentence: Sentence, own: OwnRule, match: Match, options: WriteOptions): Problem {
  const { rule, severity } = own;
  const result =
    rule.commands.length > 0
      ? applyRule(sentence, rule, match, { ...options, updatesDeps: true, updatesText: true })
      : undefined;
  const edits = !result || isRefusal(result) ? [] : result.edits;
  const refusal = result && isRefusal(result) ? ` Its fix cannot be made. ${result.refusal}` : '';
  return {
    code: rule.name,
    severity,
    message: own.message(match) + refusal,
    span: spanOf(sentence, own, match, edits),
    fixes:
      edits.length > 0 && canApplyEdits(sentence, edits)
        ? [likelyFix(own.fixTitle(match), ...edits)]
        : undefined,
  };
}

/** The cell that `% at:` names, or else the first cell of a matched word that the fix changes, or else the first word's form. */
function spanOf(
  { rows, comments }: Sentence,
  { at }: OwnRule,
  match: Match,
  edits: readonly TextEdit[],
): Span {
  const rowsOf = (node: number): Sentence['rows'] =>
    rows.filter(({ line }) => line === match.graph.nodes[node].line);
  if (at) {
    const [node, column] = at(match);
    const row = rowsOf(node).at(0);
    if (row) return cellSpan(row, column);
  }
  const matched = match.nodes.flatMap(rowsOf);
  for (const { start, end } of edits) {
    const row = matched.find(({ line }) => line === start.line && line === end.line);
    const cells = row?.cells.map((_, index) => spanOfCell(row, index));
    const cell = cells?.find((span) => start.character <= span.end);
    if (cell) return cell;
  }
  return matched.length > 0 ? cellSpan(matched[0], 'FORM') : lineSpan(comments.at(0) ?? rows[0]);
}

/** `X` is a node's form, `X.Case` the cell that has that feature, and `e` an edge's relation. */
function compilePlace({ text, place }: Comment, { request: { scope } }: RewriteRule): OwnRule['at'] {
  const [name, feature = 'form'] = text.split('.');
  const term = { kind: 'name', text: name, place } as const;
  const owner = scope.owner(term);
  if (owner.kind === 'edge')
    return ({ edges }) => [edges[owner.slot].target, edges[owner.slot].label.isEnhanced ? 'DEPS' : 'DEPREL'];
  const slot = scope.slot('node', term);
  return ({ graph, nodes }) => {
    const isInMisc = `|${graph.nodes[nodes[slot]].misc}`.includes(`|${feature}=`);
    return [nodes[slot], COLUMNS.get(feature) ?? (isInMisc ? 'MISC' : 'FEATS')];
  };
}

/** `{X}` stands for a node's form in quotes, and any other key, such as `{X.upos}` or `{e.label}`, for its value. */
function compileTemplate({ text, place }: Comment, { request }: RewriteRule): (match: Match) => string {
  let column = place.column;
  const parts = text.split(/(\{[^{}]+\})/).map((part, index): ((match: Match) => string) => {
    const own = { ...place, column, length: part.length };
    column += part.length;
    if (index % 2 === 0) return () => part;
    const name = part.slice(1, -1).trim();
    const isNode = request.scope.nodeNames.includes(name);
    try {
      const { valueIn } = compileKey(isNode ? `${name}.form` : name, request);
      return (match) => (isNode ? quote(valueIn(match)) : valueIn(match).replaceAll(UNDEFINED_VALUE, '_'));
    } catch (error) {
      throw error instanceof GrewError ? new GrewError(error.message, own) : error;
    }
  });
  return (match) => parts.map((part) => part(match)).join('');
}
