/** Grouping matches by keys, such as `X.upos`, `S#V#O`, `(X.upos, e.label)`, or `{ X << Y }` for `whether`. */
import { detached } from '../conllu/split';
import { GrewError } from './errors';
import type { Edge } from './graph';
import { StepBudget } from './limits';
import type { Match } from './match';
import { compileFilter, type Request } from './request';
import { oneOf, type Mention, type Scope } from './scope';
import { parseKey } from './syntax/parse';
import type { FeatureSyntax, KeySyntax, Term } from './syntax/syntax-tree';
import { compileValue, numberOf, type ValueReader } from './values';

/** The value of a key that has none in a match. */
export const UNDEFINED_VALUE = '__undefined__';

export interface Key {
  readonly mentions: readonly Mention[];
  readonly valueIn: (match: Match, budget?: StepBudget) => string;
}

export interface Group {
  /** One for each key. */
  readonly values: readonly string[];
  readonly count: number;
}

/** Throws a `GrewError` at the first mistake. */
export function compileKey(text: string, request: Request): Key {
  const syntax = parseKey(text);
  const scope = request.scope.inner([]);
  const { mentions } = scope;
  if (syntax.kind === 'whether') {
    const isFound = compileFilter(syntax.item, scope);
    const valueIn: Key['valueIn'] = ({ graph, nodes, edges, lexicons }, budget = new StepBudget()) =>
      isFound({
        graph,
        nodes: [...nodes],
        edges: [...edges],
        lexicons: [...lexicons],
        budget,
        visit: isFound,
      })
        ? 'Yes'
        : 'No';
    return { mentions, valueIn };
  }
  const readers = readersOf(syntax, scope);
  const [only] = readers;
  if (readers.length === 1) return { mentions, valueIn: (match) => only(match) ?? UNDEFINED_VALUE };
  return {
    mentions,
    valueIn: (match) => `(${readers.map((read) => read(match) ?? UNDEFINED_VALUE).join(',')})`,
  };
}

/** The matches whose first keys have these values. Looking up each value in turn is quicker than joining them. */
interface Branch {
  readonly values: readonly string[];
  count: number;
  byNextValue: Map<string, Branch> | undefined;
}

/** Counts matches by the values of their keys. */
export class GroupCounts {
  private readonly root: Branch = { values: [], count: 0, byNextValue: undefined };
  private readonly counted: Branch[] = [];

  add(values: readonly string[]): void {
    let branch = this.root;
    for (const value of values) branch = branch.byNextValue?.get(value) ?? addBranch(branch, detached(value));
    if (branch.count++ === 0) this.counted.push(branch);
  }

  get size(): number {
    return this.counted.length;
  }

  /** The largest first. */
  get groups(): Group[] {
    return this.counted
      .map(({ values, count }) => ({ values, count }))
      .sort((a, b) => b.count - a.count || (a.values.join('\n') < b.values.join('\n') ? -1 : 1));
  }
}

function addBranch(parent: Branch, value: string): Branch {
  const branch = { values: [...parent.values, value], count: 0, byNextValue: undefined };
  (parent.byNextValue ??= new Map()).set(value, branch);
  return branch;
}

/** A tuple within a tuple is flattened. */
function readersOf(key: KeySyntax, scope: Scope): ValueReader[] {
  switch (key.kind) {
    case 'tuple':
      return key.keys.flatMap((part) => readersOf(part, scope));
    case 'value':
      return [withOptions(compileValue(key.operand, scope).read, key.options)];
    case 'order':
      return [orderReader(key.nodes, scope)];
    case 'relation':
      return [relationReader(scope.slot('node', key.source), scope.slot('node', key.target), key.isTwoWay)];
    case 'sum': {
      const readerOf = (part: KeySyntax, { place }: Term): ValueReader => {
        if (part.kind === 'value') return readersOf(part, scope)[0];
        throw new GrewError('Expected a number on each side, such as length(X,Y).', place);
      };
      const first = readerOf(key.first, key.rest[0].sign);
      const rest = key.rest.map(({ sign, key: part }) => ({
        factor: sign.text === '-' ? -1 : 1,
        read: readerOf(part, sign),
      }));
      return [
        (match) => {
          const sum = rest.reduce(
            (total, { factor, read }) => total + factor * numberOf(read(match)),
            numberOf(first(match)),
          );
          return Number.isNaN(sum) ? undefined : String(sum);
        },
      ];
    }
    case 'whether':
      throw new GrewError('Clauses in braces are a key of their own.', key.item.keyword.place);
  }
}

function orderReader(names: readonly Term[], scope: Scope): ValueReader {
  const members = names.map((name) => ({ name: name.text, slot: scope.slot('node', name) }));
  return ({ graph: { positions }, nodes }) =>
    members
      .toSorted((a, b) => positions[nodes[a.slot]] - positions[nodes[b.slot]])
      .map(({ name }) => name)
      .join(' << ');
}

function relationReader(first: number, second: number, isTwoWay: boolean): ValueReader {
  return ({ graph, nodes }) => {
    const between = (source: number, target: number): Edge[] =>
      graph.incoming[nodes[target]].filter((edge) => edge.source === nodes[source]);
    const labels = [
      ...between(first, second).map(({ label }) => label.text),
      ...(isTwoWay ? between(second, first).map(({ label }) => `-${label.text}`) : []),
    ];
    return labels.length > 1 ? '__multi__' : (labels.at(0) ?? '__none__');
  };
}

/** `[gap=100, min=0, max=500]` groups numbers into intervals, and `[sep=":", index=0]` takes a part of a value. */
function withOptions(read: ValueReader, options: readonly FeatureSyntax[]): ValueReader {
  if (options.length === 0) return read;
  const given = new Map<string, string>();
  for (const { name, test, values } of options) {
    const option = oneOf(['gap', 'min', 'max', 'sep', 'index'], name, 'an option of a key');
    if (test !== '=' || values.length > 1 || (option !== 'sep' && values[0].kind !== 'number'))
      throw new GrewError(
        `Expected “=” and ${option === 'sep' ? 'text' : 'a number'} after ${option}.`,
        name.place,
      );
    given.set(option, values[0].text);
  }
  const [gap, min, max, index] = ['gap', 'min', 'max', 'index'].map((name) => numberOf(given.get(name)));
  const separator = given.get('sep');
  if (gap > 0) return (match) => intervalOf(numberOf(read(match)), gap, min, max);
  if (separator !== undefined && index >= 0) return (match) => read(match)?.split(separator).at(index);
  throw new GrewError('Expected a gap above 0, or both sep and index.', options[0].name.place);
}

/** A bound that is not given is NaN. */
function intervalOf(value: number, gap: number, min: number, max: number): string | undefined {
  const shown = (bound: number): number => Number(bound.toPrecision(6));
  if (Number.isNaN(value)) return undefined;
  if (value < min) return `]-∞, ${shown(min)}[`;
  if (value >= max) return `[${shown(max)}, +∞[`;
  const origin = [min, max].find((bound) => !Number.isNaN(bound)) ?? 0;
  const from = origin + gap * Math.floor((value - origin) / gap);
  return `[${shown(from)}, ${shown(from + gap > max ? max : from + gap)}[`;
}
