/** Puts the edges that rules have changed into HEAD, DEPREL and DEPS. An arc that could not be read stays as written. */
import { UNSPECIFIED } from '../conllu/row';
import { attach } from '../edits/arcs';
import { ROOT_ID, type DraftRow, type Reference } from '../edits/draft';
import { nameOf, quote } from '../wording/forms';
import { listOf } from '../wording/lists';
import { RewriteError } from './errors';
import { ANCHOR, DELETED, isSameEdge, NO_EDGES, type Edge, type Graph } from './graph';
import { EMPTY_LABEL, parseEnhancedLabel } from './labels';
import { checkedValue } from './write-features';

/** The row of each node but the anchor, by the node's index. */
export type RowOf = (node: number) => DraftRow;

/** Returns the DEPS that would follow the word's new basic arc, or nothing if that arc is as it was. */
export function writeArcs(
  node: number,
  before: Graph,
  after: Graph,
  rowOf: RowOf,
): DraftRow['deps'] | undefined {
  const [old, now] = [before.incoming.at(node) ?? NO_EDGES, after.incoming[node]];
  if (old === now) return undefined;
  const row = rowOf(node);
  const referenceTo = (source: number): Reference => (source === ANCHOR ? ROOT_ID : rowOf(source));
  const removed = old.filter((edge) => !now.some((other) => isSameEdge(edge, other)));
  const added = now.filter((edge) => !old.some((other) => isSameEdge(edge, other)));

  if (removed.some(isEnhanced) || added.some(isEnhanced)) {
    const kept = row.deps.filter(({ head, relation }) =>
      removed.every(
        (edge) => referenceTo(edge.source) !== head || edge.label !== parseEnhancedLabel(relation),
      ),
    );
    const others = added
      .filter(isEnhanced)
      .map((edge) => ({ head: referenceTo(edge.source), relation: relationOf(edge, row) }));
    row.deps = [...kept, ...others];
  }
  if (removed.every(isEnhanced) && added.every(isEnhanced)) return undefined;

  const arcs = now.filter((edge) => !isEnhanced(edge));
  const heads = arcs.map(({ source }) => referenceTo(source));
  if (arcs.length > 1) {
    const names = arcs.map(
      ({ source, label }) => `${source === ANCHOR ? 'the root' : nameOf(rowOf(source))} by ${label.text}`,
    );
    throw new RewriteError(`${nameOf(row)} would have ${arcs.length} heads: ${listOf(names, 'and')}.`);
  }
  if ([row, ...heads].some((end) => arcs.length > 0 && typeof end !== 'string' && end.kind === 'empty-node'))
    throw new RewriteError(
      `The arc to ${nameOf(row)} would have an empty node at one end, which only DEPS allows.`,
    );
  const { deps } = row;
  const isBare = arcs.length === 0 || arcs[0].label === EMPTY_LABEL;
  attach(row, heads.at(0) ?? UNSPECIFIED, isBare ? UNSPECIFIED : relationOf(arcs[0], row));
  const isDepsRewritten = [...removed, ...added].some(
    (edge) => isEnhanced(edge) && after.positions[edge.source] !== DELETED,
  );
  const following = isDepsRewritten ? deps : row.deps;
  row.deps = deps;
  return following;
}

function isEnhanced({ label }: Edge): boolean {
  return label.isEnhanced;
}

function relationOf({ label }: Edge, row: DraftRow): string {
  if (label.relation !== undefined) return checkedValue(row, 'relation', label.relation, /[\s|]/);
  throw new RewriteError(
    `The edge to ${nameOf(row)} would have the label ${quote(label.text)}, which is no relation.`,
  );
}
