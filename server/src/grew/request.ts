/**
 * Finding a request's matches in one sentence.
 *
 *     pattern { V [upos=VERB]; V -[obj]-> O } without { V -[nsubj]-> S }
 *
 * The functions that search throw a `LimitError` when the budget of steps is used up.
 */
import type { Edge, Graph, Node } from './graph';
import { STEPS_PER_KEPT_MATCH, StepBudget } from './limits';
import type { Match, Search, Step } from './match';
import { compilePattern } from './pattern';
import { Scope, type Mention } from './scope';
import { parseRequest } from './syntax/parse';
import type { RequestItem } from './syntax/syntax-tree';

export interface Request {
  /** Has the names of the pattern's nodes and edges, in the order in which they are first written. */
  readonly scope: Scope;
  readonly mentions: readonly Mention[];
  readonly start: Step;
}

/** Throws a `GrewError` at the first mistake. `path` is only for the error's place. */
export function compileRequest(text: string, path?: string): Request {
  return requestOf(parseRequest(text, path), new Scope());
}

export function requestOf(items: readonly RequestItem[], scope: Scope): Request {
  const isFilter = ({ keyword }: RequestItem): boolean => keyword.text.startsWith('with');
  const pattern = compilePattern(
    items.filter((item) => !isFilter(item)),
    scope,
    false,
  );
  const filters = items
    .filter(isFilter)
    .map((item) => ({ isFound: compileFilter(item, scope.inner()), isWanted: item.keyword.text === 'with' }));
  const start = pattern((search) => {
    for (const { isFound, isWanted } of filters) if (isFound(search) !== isWanted) return false;
    return search.visit(search);
  });
  return { scope, mentions: scope.mentions, start };
}

/** Tells whether a match can be extended by these clauses. */
export function compileFilter(item: RequestItem, scope: Scope): Step {
  return compilePattern([item], scope, true)(() => true);
}

/** The quickest way through the matches. `visit` must not keep its argument, and ends the search by returning true. */
export function visitMatches(
  { scope, start }: Request,
  graph: Graph,
  visit: Step,
  budget = new StepBudget(),
): void {
  start({
    graph,
    nodes: [],
    edges: [],
    lexicons: scope.lexicons.map(({ entries }) => entries),
    budget,
    visit,
  });
}

export function countMatches(request: Request, graph: Graph, budget?: StepBudget): number {
  let count = 0;
  visitMatches(request, graph, () => ++count < 0, budget);
  return count;
}

/** In the order of the sentence: by the node that the request names first, then by the next. */
export function findMatches(request: Request, graph: Graph, budget?: StepBudget): Match[] {
  const matches: Match[] = [];
  visitMatches(request, graph, (search) => matches.push(keepMatch(request, search)) < 0, budget);
  return matches.sort((a, b) => {
    const slot = a.nodes.findIndex((node, index) => node !== b.nodes[index]);
    return slot < 0 ? 0 : a.nodes[slot] - b.nodes[slot];
  });
}

/** A copy that outlives the search, without what the filters have bound. */
export function keepMatch({ scope }: Request, { graph, nodes, edges, lexicons, budget }: Search): Match {
  budget.spend(STEPS_PER_KEPT_MATCH);
  return {
    graph,
    nodes: nodes.slice(0, scope.nodeNames.length),
    edges: edges.slice(0, scope.edgeNames.length),
    lexicons: lexicons.slice(),
  };
}

export function namedNodes({ scope }: Request, { graph, nodes }: Match): Map<string, Node> {
  return new Map(scope.nodeNames.map((name, slot) => [name, graph.nodes[nodes[slot]]]));
}

export function namedEdges({ scope }: Request, { edges }: Match): Map<string, Edge> {
  return new Map(scope.edgeNames.map((name, slot) => [name, edges[slot]]));
}
