/** The clauses that bind no name, such as `X [upos=VERB]`, `X << Y` or `X.lemma = words.lemma`, as tests on a match. */
import { GrewError } from './errors';
import { compileLabelTest, compileNodeTest, compileValueTest, isConstant } from './feature-tests';
import type { Graph } from './graph';
import { reachesByEdges, extentOf, placing, SHAPES } from './graph-measures';
import { indexLexicon } from './lexicon';
import { conditionOf, needsOf, NO_NEEDS, type Condition } from './match';
import { valueNamed, type Scope } from './scope';
import type {
  Clause,
  ComparisonClause,
  EdgeClause,
  FeatureSyntax,
  NodeClause,
  Operand,
  Term,
} from './syntax/syntax-tree';
import { metadataReader } from './tree-measures';
import { compileValue, numberOf, type Value } from './values';

const INEQUALITIES = new Map<string, (a: number, b: number) => boolean>([
  ['<', (a, b) => a < b],
  ['>', (a, b) => a > b],
  ['<=', (a, b) => a <= b],
  ['≤', (a, b) => a <= b],
  ['>=', (a, b) => a >= b],
  ['≥', (a, b) => a >= b],
]);

/** Of edge clauses it takes those with `*` at one end. */
export function compileConditions(clause: Clause, scope: Scope): Condition[] {
  switch (clause.kind) {
    case 'node':
      return nodeConditions(clause, scope);
    case 'edge':
      return [openEdgeCondition(clause, scope)];
    case 'global':
      return [globalCondition(clause.feature)];
    case 'comparison':
      return [isBareName(clause.left) ? orderCondition(clause, scope) : comparisonCondition(clause, scope)];
    case 'present':
    case 'absent': {
      const { owner, feature } = scope.split(clause.operand.term);
      if (owner.kind === 'global' && clause.kind === 'present') return [shapeCondition(feature)];
      return [valueCondition(compileValue(clause.operand, scope), { test: clause.kind, values: [] })];
    }
  }
}

export function isBareName({ term, args }: Operand): boolean {
  return term.kind === 'name' && !args;
}

function nodeConditions({ name, alternatives }: NodeClause, scope: Scope): Condition[] {
  const slot = scope.slot('node', name);
  const needs = { nodes: [slot] };
  if (alternatives.length > 1) {
    const tests = alternatives.map((features) => features.map((feature) => compileNodeTest(feature, scope)));
    return [
      conditionOf(needs, ({ graph, nodes }) =>
        tests.some((all) => all.every((test) => test(graph.nodes[nodes[slot]]))),
      ),
    ];
  }
  return alternatives[0].map((feature) => {
    const { test, values } = feature;
    if (values.length === 1 && values[0].kind === 'dotted') {
      const column = feature.name.place.column - name.text.length - 1;
      const place = { ...feature.name.place, column };
      const term: Term = { kind: 'dotted', text: `${name.text}.${feature.name.text}`, place };
      return lexiconCondition(values[0], test === '=', compileValue({ term, fallbacks: [] }, scope), scope);
    }
    const holds = compileNodeTest(feature, scope);
    return {
      ...NO_NEEDS,
      ...needs,
      stage: (next) => (search) => holds(search.graph.nodes[search.nodes[slot]]) && next(search),
    };
  });
}

function openEdgeCondition({ name, source, label, target }: EdgeClause, scope: Scope): Condition {
  if (name || source.kind === target.kind)
    throw new GrewError(
      'Expected the name of a node. Only one end of an edge with no name may be “*”.',
      target.place,
    );
  const isIncoming = source.kind === 'star';
  const slot = scope.slot('node', isIncoming ? target : source);
  const fits = compileLabelTest(label, scope);
  return conditionOf({ nodes: [slot] }, ({ graph, nodes }) => {
    for (const edge of (isIncoming ? graph.incoming : graph.outgoing)[nodes[slot]])
      if (fits(edge.label)) return true;
    return false;
  });
}

function globalCondition(feature: FeatureSyntax): Condition {
  if (feature.test === 'present') return shapeCondition(feature.name);
  const read = metadataReader(feature.name.text);
  return valueCondition({ ...NO_NEEDS, read: ({ graph }) => read(graph) }, feature);
}

function shapeCondition(name: Term): Condition {
  const hasShape = valueNamed<(graph: Graph) => boolean>(SHAPES, name, 'a shape of the sentence');
  return conditionOf(NO_NEEDS, ({ graph, budget }) => {
    budget.spend(graph.nodes.length);
    return hasShape(graph);
  });
}

function valueCondition(value: Value, test: Pick<FeatureSyntax, 'test' | 'values'>): Condition {
  const holds = compileValueTest(test);
  return conditionOf(value, (search) => holds(value.read(search)));
}

/** Between nodes and edges themselves. The pattern follows `X < Y` as it does an edge, so that is not among them. */
function orderCondition({ left, sign, right }: ComparisonClause, scope: Scope): Condition {
  if (!isBareName(right) || !['<<', '>>', '->>', '><', '<>'].includes(sign.text))
    throw new GrewError(
      `Expected an order such as ${left.term.text} << Y, or a feature such as ${left.term.text}.upos before “${sign.text}”.`,
      sign.place,
    );
  const [first, second] = sign.text === '>>' ? [right.term, left.term] : [left.term, right.term];
  if (sign.text === '->>') {
    const [above, below] = [scope.slot('node', first), scope.slot('node', second)];
    return conditionOf({ nodes: [above, below] }, ({ graph, nodes, budget }) =>
      reachesByEdges(graph, nodes[above], nodes[below], budget),
    );
  }
  if (sign.text === '><' || sign.text === '<>' || scope.owner(first).kind === 'edge') {
    const wanted = sign.text === '><' ? 'crossing' : sign.text === '<>' ? 'apart' : 'inside';
    const slots = [scope.slot('edge', first), scope.slot('edge', second)];
    return conditionOf({ edges: slots }, ({ graph, edges }) => {
      const [one, other] = [extentOf(graph, edges[slots[0]]), extentOf(graph, edges[slots[1]])];
      return one !== undefined && other !== undefined && placing(one, other) === wanted;
    });
  }
  const node = scope.slot('node', first);
  if (scope.owner(second).kind === 'edge') {
    const edge = scope.slot('edge', second);
    return conditionOf({ nodes: [node], edges: [edge] }, ({ graph, nodes, edges }) => {
      const extent = extentOf(graph, edges[edge]);
      const position = graph.positions[nodes[node]];
      return extent !== undefined && extent[0] < position && position < extent[1];
    });
  }
  const later = scope.slot('node', second);
  return conditionOf({ nodes: [node, later] }, ({ graph: { positions }, nodes }) => {
    return positions[nodes[node]] >= 0 && positions[nodes[node]] < positions[nodes[later]];
  });
}

function comparisonCondition({ left, sign, right }: ComparisonClause, scope: Scope): Condition {
  const inequality = INEQUALITIES.get(sign.text);
  if (inequality) {
    if (!right.args && right.term.kind !== 'dotted' && right.term.kind !== 'number')
      throw new GrewError(`Expected a number or a feature after “${sign.text}”.`, right.term.place);
    const [one, other] = [compileValue(left, scope), compileValue(right, scope)];
    return conditionOf(needsOf(one, other), (search) =>
      inequality(numberOf(one.read(search)), numberOf(other.read(search))),
    );
  }
  if (sign.text !== '=' && sign.text !== '<>')
    throw new GrewError(
      `Expected “=”, “<>”, “<” or “>”: “${sign.text}” is for nodes and edges themselves.`,
      sign.place,
    );
  const wanted = sign.text === '=';
  const isLexicon = ({ term }: Operand): boolean =>
    term.kind === 'dotted' && scope.split(term).owner.kind === 'lexicon';
  if (isLexicon(right)) return lexiconCondition(right.term, wanted, compileValue(left, scope), scope);
  if (isLexicon(left) && (isConstant(right.term) || right.term.kind === 'dotted'))
    return lexiconCondition(left.term, wanted, compileValue(right, scope), scope);
  const one = compileValue(left, scope);
  if (right.term.kind !== 'dotted' && !right.args) {
    mentionValue(left, right.term, scope);
    return valueCondition(one, { test: sign.text, values: [right.term] });
  }
  const other = compileValue(right, scope);
  return conditionOf(needsOf(one, other), (search) => {
    const [a, b] = [one.read(search), other.read(search)];
    return a !== undefined && b !== undefined && (a === b) === wanted;
  });
}

function mentionValue({ term, fallbacks }: Operand, value: Term, scope: Scope): void {
  if (term.kind !== 'dotted' || fallbacks.length > 0 || !isConstant(value)) return;
  const { owner, feature } = scope.split(term);
  if (owner.kind === 'node') scope.mention('value', value, { feature: feature.text });
  else if (owner.kind === 'edge' && feature.text === 'label') scope.mention('label', value);
}

/** Holds if an entry agrees, and leaves only those entries to the later clauses and to the commands. */
function lexiconCondition(term: Term, wantsEqual: boolean, value: Value, scope: Scope): Condition {
  const { owner, feature } = scope.split(term);
  if (owner.kind !== 'lexicon')
    throw new GrewError(
      'Expected a field of a lexicon. Two features are compared in a clause of their own.',
      term.place,
    );
  const { slot } = owner;
  const field = scope.field(slot, feature);
  const all = scope.lexicons[slot].entries;
  const withValue = indexLexicon(scope.lexicons[slot], field);
  return {
    ...needsOf(value),
    stage: (next) => (search) => {
      const text = value.read(search);
      if (text === undefined) return false;
      const before = search.lexicons[slot];
      const isIndexed = before === all && wantsEqual;
      if (!isIndexed) search.budget.spend(before.length);
      const agreeing = isIndexed
        ? withValue(text)
        : before.filter((entry) => (entry[field] === text) === wantsEqual);
      if (agreeing.length === 0) return false;
      search.lexicons[slot] = agreeing;
      const hasEnded = next(search);
      search.lexicons[slot] = before;
      return hasEnded;
    },
  };
}
