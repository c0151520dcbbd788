/** What a key itself looks at cannot explain it: `X [Case=Acc]` says nothing new of `X.Case`, nor `X << Y` of `X#Y`. */
import { compileLabelTest } from '../grew/feature-tests';
import { parseLabel } from '../grew/labels';
import type { Scope } from '../grew/scope';
import type { Clause, EdgeClause, KeySyntax, Operand, RequestItem } from '../grew/syntax/syntax-tree';
import type { Factor } from './factors';

type FactorTest = (factor: Factor) => boolean;

const isOrder: FactorTest = ({ kind }) => kind === 'before';
const isSize: FactorTest = ({ kind }) => kind === 'atMost' || kind === 'atLeast';
const OF_POSITIONS = ['delta', 'length'];

/** Tells the factors that only restate the key. The key has been compiled, so its names are known. */
export function restatesKey(key: KeySyntax, request: readonly RequestItem[], scope: Scope): FactorTest {
  const on =
    (node: string, test: FactorTest): FactorTest =>
    (factor) =>
      scope.nodeNames[factor.slot] === node && test(factor);
  const feature = (node: string, name: string): FactorTest =>
    on(node, (factor) => factor.kind === 'feature' && factor.name === name);
  const relationOf = (node: string): FactorTest => on(node, ({ kind }) => kind === 'relation');

  const ofOperand = ({ term, fallbacks, args }: Operand): FactorTest[] => {
    if (args && OF_POSITIONS.includes(term.text)) return [isOrder];
    if (args && term.text === 'gap_size') return [];
    if (args) return [on(args[0].text, (factor) => isSize(factor) || factor.kind === 'dependent')];
    if (term.kind !== 'dotted') return [];
    const [owner, name] = term.text.split('.');
    const edge = request
      .flatMap(({ clauses }) => clauses)
      .find((clause): clause is EdgeClause => clause.kind === 'edge' && clause.name?.text === owner);
    if (edge) return [OF_POSITIONS.includes(name) ? isOrder : relationOf(edge.target.text)];
    return [name, ...fallbacks.map(({ text }) => text)].map((each) => feature(owner, each));
  };

  const ofEdge = ({ source, label, target }: EdgeClause): FactorTest[] => {
    const fits = compileLabelTest(label, scope.inner([]));
    return [
      on(source.text, ({ kind, relation = '' }) => kind === 'dependent' && fits(parseLabel(relation))),
      on(source.text, isSize),
      on(target.text, ({ kind }) => kind === 'relation' || kind === 'head'),
    ];
  };

  const ofClause = (clause: Clause): FactorTest[] => {
    switch (clause.kind) {
      case 'node':
        return clause.alternatives.flat().map(({ name }) => feature(clause.name.text, name.text));
      case 'edge':
        return ofEdge(clause);
      case 'comparison': {
        const { left, right } = clause;
        const isOfNodes = !left.args && scope.nodeNames.includes(left.term.text);
        return isOfNodes ? [isOrder] : [left, right].flatMap(ofOperand);
      }
      case 'global':
        return [];
      default:
        return ofOperand(clause.operand);
    }
  };

  const ofKey = (part: KeySyntax): FactorTest[] => {
    switch (part.kind) {
      case 'value':
        return ofOperand(part.operand);
      case 'order':
        return [isOrder];
      case 'relation':
        return [part.target, ...(part.isTwoWay ? [part.source] : [])].map(({ text }) => relationOf(text));
      case 'tuple':
        return part.keys.flatMap(ofKey);
      case 'sum':
        return [part.first, ...part.rest.map((each) => each.key)].flatMap(ofKey);
      case 'whether':
        return part.item.clauses.flatMap(ofClause);
    }
  };

  const tests = ofKey(key);
  return (factor) => tests.some((test) => test(factor));
}
