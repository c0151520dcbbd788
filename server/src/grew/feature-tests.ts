/** What stands in square brackets: the tests on a node's features and on an edge's label. */
import { GrewError } from './errors';
import { featureReader } from './features';
import type { Node } from './graph';
import { parseLabel, type Label } from './labels';
import { compileExpression, isExpression } from './regular-expressions';
import type { Scope } from './scope';
import type { FeatureSyntax, LabelSyntax, Term } from './syntax/syntax-tree';

export type ValueTest = (value: string | undefined) => boolean;
export type LabelTest = (label: Label) => boolean;
export type NodeTest = (node: Node) => boolean;

/** Only `!name` holds of a missing feature: `Tense<>Past` needs a Tense. */
export function compileValueTest({ test, values }: Pick<FeatureSyntax, 'test' | 'values'>): ValueTest {
  if (test === 'absent') return (value) => value === undefined;
  const special = values.find((term) => !isConstant(term));
  if (
    special &&
    (values.length > 1 || special.kind === 'dotted' || (special.kind === 'star' && test === '<>'))
  )
    throw new GrewError('Expected a plain value or text in quotes.', special.place);
  if (test === 'present' || special?.kind === 'star') return (value) => value !== undefined;
  const wanted = test === '=';
  if (special) {
    const expression = compileExpression(special);
    return (value) => value !== undefined && expression.test(value) === wanted;
  }
  const texts = values.map(({ text }) => text);
  const [only] = texts;
  if (wanted && texts.length === 1) return (value) => value === only;
  return (value) => value !== undefined && texts.includes(value) === wanted;
}

export function isConstant(term: Term): boolean {
  return term.kind !== 'star' && term.kind !== 'dotted' && !isExpression(term);
}

export function compileNodeTest(feature: FeatureSyntax, scope: Scope): NodeTest {
  const { name, values, otherwise } = feature;
  scope.mention('feature', name);
  for (const value of values.filter(isConstant)) scope.mention('value', value, { feature: name.text });
  const read = featureReader(name.text);
  const holds = compileValueTest(feature);
  if (!otherwise) return (node) => holds(read(node));
  const holdsOtherwise = compileNodeTest(
    { name: otherwise.name, test: '=', values: [otherwise.value] },
    scope,
  );
  return (node) => (read(node) === undefined ? holdsOtherwise(node) : holds(read(node)));
}

/** A treebank has few labels, so each is tested once. */
export function compileLabelTest(syntax: LabelSyntax, scope: Scope): LabelTest {
  const test = labelTestOf(syntax, scope);
  const answers: (boolean | undefined)[] = [];
  return (label) => {
    while (answers.length <= label.index) answers.push(undefined);
    return (answers[label.index] ??= test(label));
  };
}

function labelTestOf(syntax: LabelSyntax, scope: Scope): LabelTest {
  if (syntax.kind === 'expression') {
    const expression = compileExpression(syntax.expression);
    return ({ relation, text }) => relation !== undefined && expression.test(text);
  }
  if (syntax.kind === 'features') {
    const tests = syntax.features.map((feature): LabelTest => {
      const name = feature.name.text;
      for (const value of feature.values.filter(isConstant))
        scope.mention('label-value', value, { feature: name });
      const holds = compileValueTest(feature);
      return ({ features }) => holds(features.get(name));
    });
    return (label) => tests.every((test) => test(label));
  }
  for (const term of syntax.labels) scope.mention('label', term);
  const labels = syntax.labels.map(({ text }) => parseLabel(text));
  return (label) => labels.includes(label) === (syntax.kind === 'one-of');
}
