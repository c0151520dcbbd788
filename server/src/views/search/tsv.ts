/** Matches and counts as tab-separated values, for a spreadsheet or for R. */
import { ANCHOR, metadataOf } from '../../grew/graph';
import type { Group } from '../../grew/keys';
import type { Match } from '../../grew/match';
import { tsvLine } from '../../wording/tsv';
import { formsBetween } from './context';

export function matchesHeading(names: readonly string[], keys: readonly string[]): string {
  const nodes = names.flatMap((name) => [`${name}.id`, `${name}.form`]);
  return tsvLine(['file', 'line', 'sent_id', ...nodes, ...keys, 'sentence']);
}

/** `line` counts from 1. */
export function matchLine(file: string, line: number, match: Match, values: readonly string[]): string {
  const { graph, nodes } = match;
  const words = nodes.flatMap((node) => [graph.nodes[node].id, graph.nodes[node].form]);
  const text = metadataOf(graph, 'text') ?? formsBetween(graph, ANCHOR).join(' ');
  return tsvLine([file, String(line), metadataOf(graph, 'sent_id') ?? '', ...words, ...values, text]);
}

export function countLines(keys: readonly string[], groups: readonly Group[]): string[] {
  const rows = groups.map(({ values, count }) => [...values, String(count)]);
  return [[...keys, 'count'], ...rows].map(tsvLine);
}
