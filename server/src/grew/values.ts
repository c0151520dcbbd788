/** Reading `X.upos`, `e.label`, `meta.sent_id` or `length(X,Y)` in a match, for constraints and keys alike. */
import { counted } from '../wording/figures';
import { GrewError } from './errors';
import { featureReader } from './features';
import { delta, length, MEASURES } from './graph-measures';
import { NO_NEEDS, type Match, type Needs } from './match';
import { valueNamed, type Owner, type Scope } from './scope';
import type { Operand, Term } from './syntax/syntax-tree';
import { metadataReader } from './tree-measures';

export type ValueReader = (match: Match) => string | undefined;

export interface Value extends Needs {
  readonly read: ValueReader;
}

/** A bare name is a constant, as in `X.upos = VERB`. */
export function compileValue({ term, fallbacks, args }: Operand, scope: Scope): Value {
  if (args) return compileMeasure(term, args, scope);
  if (term.kind !== 'dotted') return { ...NO_NEEDS, read: () => term.text };
  const { owner, feature } = scope.split(term);
  const readers = [feature, ...fallbacks].map((name) => readerOf(owner, name, scope));
  return {
    nodes: owner.kind === 'node' ? [owner.slot] : [],
    edges: owner.kind === 'edge' ? [owner.slot] : [],
    read: readers.length === 1 ? readers[0] : (match) => firstValue(readers, match),
  };
}

/** NaN for anything that is no number, so that every comparison with it fails. */
export function numberOf(value: string | undefined): number {
  return value === undefined || value.trim() === '' ? NaN : Number(value);
}

function firstValue(readers: readonly ValueReader[], match: Match): string | undefined {
  for (const read of readers) {
    const value = read(match);
    if (value !== undefined) return value;
  }
  return undefined;
}

function compileMeasure(name: Term, args: readonly Term[], scope: Scope): Value {
  const { arity, measure } = valueNamed(MEASURES, name, 'a function');
  if (args.length !== arity)
    throw new GrewError(
      `Expected ${counted(arity, 'node')} after ${name.text}, but found ${args.length}.`,
      name.place,
    );
  const slots = args.map((node) => scope.slot('node', node));
  const [first, second = first] = slots;
  return {
    nodes: slots,
    edges: [],
    read: ({ graph, nodes }) => measure(graph, nodes[first], nodes[second])?.toString(),
  };
}

function readerOf(owner: Owner, feature: Term, scope: Scope): ValueReader {
  if (owner.kind === 'meta') {
    const read = metadataReader(feature.text);
    return ({ graph }) => read(graph);
  }
  if (owner.kind === 'edge') return edgeReader(owner.slot, feature.text);
  if (owner.kind !== 'node')
    throw new GrewError('Expected a feature of a node, an edge or meta.', feature.place);
  const { slot } = owner;
  if (feature.text === '__id__') return ({ nodes }) => String(nodes[slot]);
  if (feature.text === '__out__') return ({ graph, nodes }) => String(graph.outgoing[nodes[slot]].length);
  scope.mention('feature', feature);
  const read = featureReader(feature.text);
  return ({ graph, nodes }) => read(graph.nodes[nodes[slot]]);
}

function edgeReader(slot: number, name: string): ValueReader {
  if (name === 'label') return ({ edges }) => edges[slot].label.text;
  if (name !== 'length' && name !== 'delta') return ({ edges }) => edges[slot].label.features.get(name);
  const measure = name === 'length' ? length : delta;
  return ({ graph, edges }) => measure(graph, edges[slot].source, edges[slot].target)?.toString();
}
