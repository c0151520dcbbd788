/**
 * What the Search view's boxes and ticks hold. With the tag of "horse" and its relation ticked, the request is
 *
 *     pattern { X [upos=NOUN]; e: H -[obj]-> X }
 */
import {
  MATCHES_A_PAGE,
  type Mistake,
  type SearchExample,
  type SearchQuery,
  type TickedTrait,
} from '../../../server/src/protocol/search';

export interface QueryDraft extends SearchQuery {
  readonly keys: readonly string[];
  /** How many matches to list. */
  readonly listed: number;
  /** The ticks that wrote the request. Editing the request ends them. */
  readonly example?: SearchExample;
}

/** Any basic relation. A plain arrow would match the word's enhanced arcs too. */
const ANY_RELATION = '!enhanced';

export function queryDraftOf(
  { request, keys = [], only, explained, within }: SearchQuery,
  example?: SearchExample,
): QueryDraft {
  return { request, keys, only, explained, within, listed: MATCHES_A_PAGE, example };
}

export function draftOfExample(example: SearchExample, keys = example.keys): QueryDraft {
  return queryDraftOf({ request: requestOfExample(example), keys }, example);
}

export function requestOfExample({ words, order }: SearchExample): string {
  const ticked = (traits: readonly TickedTrait[]): string[] =>
    traits.flatMap(({ isTicked, text }) => (isTicked ? text : []));
  // The first node is always declared, since a result leads to its line.
  const nodes = words
    .filter(
      ({ features }, index) =>
        index === 0 || words.length > 2 || !words[0].arc || ticked(features).length > 0,
    )
    .map(({ name, features }) => `${name} [${ticked(features).join(', ')}]`);
  const arcs = words.flatMap(({ name, arc }) =>
    arc
      ? `${arc.name}: ${arc.head} -[${arc.relation?.isTicked ? arc.relation.text : ANY_RELATION}]-> ${name}`
      : [],
  );
  return `pattern {\n  ${[...nodes, ...arcs, ...ticked(order)].join(';\n  ')}\n}`;
}

export function withTraitToggled(example: SearchExample, trait: TickedTrait): SearchExample {
  const toggle = (each: TickedTrait): TickedTrait =>
    each === trait ? { ...each, isTicked: !each.isTicked } : each;
  const words = example.words.map(({ features, arc, ...word }) => ({
    ...word,
    features: features.map(toggle),
    arc: arc && { ...arc, relation: arc.relation && toggle(arc.relation) },
  }));
  return { ...example, words, order: example.order.map(toggle) };
}

/** Where a mistake starts and ends in the text that it is about. */
export function offsetsOf(text: string, { line, column, length }: Mistake): [start: number, end: number] {
  const above = text.split('\n').slice(0, line - 1);
  const start = above.reduce((sum, each) => sum + each.length + 1, column - 1);
  return [start, start + length];
}

export function withKey({ request, keys, example }: QueryDraft, index: number, key: string): QueryDraft {
  const all = [keys.at(0) ?? '', keys.at(1) ?? ''];
  all[index] = key;
  return queryDraftOf({ request, keys: all }, example);
}

export function withSuggestion(draft: QueryDraft, mistake: Mistake, suggestion: string): QueryDraft {
  const text = mistake.key === undefined ? draft.request : draft.keys[mistake.key];
  const [start, end] = offsetsOf(text, mistake);
  const mended =
    text.slice(0, start) + (text[start] === '"' ? `"${suggestion}"` : suggestion) + text.slice(end);
  return mistake.key === undefined
    ? queryDraftOf({ request: mended, keys: draft.keys })
    : withKey(draft, mistake.key, mended);
}
