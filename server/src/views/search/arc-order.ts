/** "What decides this order?" for an arc: the search that asks it, and the answer that the panel's Why cites. */
import { ANCHOR, type Edge, type Graph } from '../../grew/graph';
import { compileRequest, findMatches } from '../../grew/request';
import { labelLiteral } from '../../grew/syntax/literals';
import type { ConditionView, ExplainedKey } from '../../protocol/explain';
import type { SearchQuery } from '../../protocol/search';
import { counted, percentOf } from '../../wording/figures';
import { describeCondition } from './conditions';

/** An arc whose order can be asked about, which the root's cannot. */
export interface OrderedArc extends Edge {
  readonly graph: Graph;
  readonly relation: string;
}

/** The value of the key where the dependent comes first. */
const BEFORE = 'D << H';

/** `line` counts from the sentence's first. */
export function arcOnLine(graph: Graph, line: number): OrderedArc | undefined {
  const node = graph.nodes.findIndex((each) => each.line === line);
  const edge = node < 0 ? undefined : graph.incoming[node].find(({ label }) => !label.isEnhanced);
  const relation = edge?.label.relation;
  if (!edge || relation === undefined || edge.source === ANCHOR || edge.source === node) return undefined;
  return { ...edge, graph, relation };
}

export function orderOfRelation(relation: string): ExplainedKey {
  return { request: `pattern { D []; H -[${labelLiteral(relation)}]-> D }`, key: 'D#H' };
}

export function queryToExplain({ request, key }: ExplainedKey): SearchQuery {
  return { request, keys: [key], explained: key };
}

/**
 * "Where the word has NumType=Ord, amod comes before its head in 84% of 63 cases, as here." Of the conditions that
 * apply, one that the arc follows goes before one to which it is an exception.
 */
export function citeCondition(
  { graph, relation, source, target }: OrderedArc,
  conditions: readonly ConditionView[],
): { text: string; query: SearchQuery } | undefined {
  const question = orderOfRelation(relation);
  const applying = conditions.filter(({ clauses }) =>
    findMatches(compileRequest(`${question.request} with { ${clauses} }`), graph).some(
      ({ nodes }) => nodes[0] === target,
    ),
  );
  const isFollowed = ({ value }: ConditionView): boolean => (value === BEFORE) === target < source;
  const condition = applying.find(isFollowed) ?? applying.at(0);
  if (!condition) return undefined;
  const { clauses, value, cases, examples } = condition;
  const tendency = `${relation} comes ${value === BEFORE ? 'before' : 'after'} its head in ${percentOf(examples / cases)} of ${counted(cases, 'case')}`;
  const here = isFollowed(condition) ? ', as here' : '; this is an exception';
  return {
    text: `Where ${describeCondition(condition, ['the word', 'its head'])}, ${tendency}${here}.`,
    query: { ...queryToExplain(question), within: { clauses, value, areExceptions: !isFollowed(condition) } },
  };
}
