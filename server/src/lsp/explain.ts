/** "What decides this order?": a code action on an arc, a button on a grouped search, and a line of the panel's Why. */
import { graphOf } from '../grew/graph';
import { CONDITION_AT, EXPLAIN_KEY, type ConditionView } from '../protocol/explain';
import { SHOW_SEARCH, type ShowSearchParams } from '../protocol/search';
import {
  arcOnLine,
  citeCondition,
  orderOfRelation,
  queryToExplain,
  type OrderedArc,
} from '../views/search/arc-order';
import type { OpenTreebank } from '../workspace/open/open-treebank';
import { placeOfLine, type Place } from './places';
import { searchOf, withUris } from './search';
import { handle, signalOf, type ServerFeature } from './session';

const TITLE = 'What decides this order?';

/** By a treebank's latest survey and by relation. So they are found again when its other counts are. */
const knownConditions = new WeakMap<object, Map<string, readonly ConditionView[]>>();

export const serveExplain: ServerFeature = (session) => {
  handle(session, EXPLAIN_KEY, async ({ uri, request, key }, token) => {
    const treebank = session.workspace.file(uri)?.treebank;
    if (!treebank) return null;
    const outcome = await searchOf(treebank).run({ request, key }, { signal: signalOf(token) });
    return outcome && ('conditions' in outcome ? outcome : withUris(treebank, outcome));
  });

  handle(session, CONDITION_AT, async (params, token) => {
    const place = placeOfLine(session, params);
    const arc = place && arcAt(place);
    const cited =
      arc && citeCondition(arc, await conditionsOf(place.file.treebank, arc.relation, signalOf(token)));
    return cited ? { ...cited, uri: params.uri } : null;
  });

  if (!session.isStemmaClient) return {};
  session.actionSources.push((place) => {
    const arc = arcAt(place);
    if (!arc) return [];
    const params: ShowSearchParams = {
      uri: place.file.document.uri,
      query: queryToExplain(orderOfRelation(arc.relation)),
    };
    return [{ title: TITLE, command: { title: TITLE, command: SHOW_SEARCH, arguments: [params] } }];
  });
  return {};
};

function arcAt({ sentence, line, row }: Place): OrderedArc | undefined {
  const graph = row?.kind === 'word' ? graphOf(sentence) : undefined;
  return graph && arcOnLine(graph, line);
}

async function conditionsOf(
  treebank: OpenTreebank,
  relation: string,
  signal: AbortSignal,
): Promise<readonly ConditionView[]> {
  const survey = treebank.survey.result ?? {};
  const byRelation = knownConditions.get(survey) ?? new Map<string, readonly ConditionView[]>();
  knownConditions.set(survey, byRelation);
  if (!byRelation.has(relation)) {
    const outcome = await searchOf(treebank).run(orderOfRelation(relation), { signal });
    if (outcome && 'conditions' in outcome) byRelation.set(relation, outcome.conditions);
  }
  return byRelation.get(relation) ?? [];
}
