/** Edits of the enhanced graph: its dependencies and its empty nodes. */
import type { Row } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import type { Sentence } from '../conllu/sentence';
import { isRootRelation } from '../conllu/universal';
import { nameOf } from '../wording/forms';
import { moveDependents, refuseRelation, unknownRelation } from './arcs';
import type { EnhancedDependency } from '../conllu/cell-lists';
import { idOf, newRow, nodesOf, removeRow, ROOT_ID, type Draft, type DraftRow } from './draft';
import { unreachableNodes, startEnhancedGraph } from './enhanced-graph';
import { findHead } from './reattach';
import { isRefusal, type EditResult, type Refusal } from './result';
import { editSentence } from './write';

/** `remove` and `add` together change a dependency's head or relation. */
export interface EnhancedChange {
  readonly remove?: EnhancedDependency;
  readonly add?: EnhancedDependency;
}

const NO_DEPS_COLUMN: Refusal = { refusal: 'This file has no DEPS column.' };

/** A sentence's first enhanced dependency brings a copy of the basic tree with it, since UD wants a whole graph. */
export function changeEnhanced(sentence: Sentence, row: Row, { remove, add }: EnhancedChange): EditResult {
  if (row.columns.index.DEPS < 0) return NO_DEPS_COLUMN;
  if (row.kind === 'multiword-token') return { refusal: 'A multiword token has no dependencies of its own.' };
  return editSentence(sentence, ({ rows, rowFor }) => {
    const node = rowFor(row);
    if (add) startEnhancedGraph(rows);
    const wasReachable = !unreachableNodes(rows).includes(node);
    const refusal = (remove && removeDependency(node, remove)) ?? (add && addDependency(rows, node, add));
    if (refusal || !wasReachable || !unreachableNodes(rows).includes(node)) return refusal;
    return {
      refusal: `That would cut ${nameOf(node)} off from the root. Give it another enhanced head first.`,
    };
  });
}

/** The new empty node comes after `target`, and depends on it. */
export function addEmptyNode(
  { rows, sentence }: Draft,
  target: DraftRow,
  scheme: Scheme,
): DraftRow | Refusal {
  const { index } = sentence.rows[0].columns;
  if (index.DEPS < 0 || index.ID < 0) return NO_DEPS_COLUMN;
  const head = target.covers.at(-1) ?? target;
  startEnhancedGraph(rows);
  const node = newRow('empty-node', { deps: [{ head, relation: unknownRelation(scheme) }] });
  rows.splice(rows.indexOf(head) + 1, 0, node);
  return node;
}

/** What depended on the empty node comes to depend on its first head. */
export function removeEmptyNode({ rows }: Draft, node: DraftRow): DraftRow | Refusal {
  if (node.kind !== 'empty-node') return { refusal: `${nameOf(node)} is no empty node.` };
  if (rows.length === 1) return { refusal: 'This is the only row. Delete the line.' };
  const before = rows.indexOf(node) - 1;
  moveDependents(rows, node, node.deps.find(({ head }) => head !== node)?.head ?? ROOT_ID);
  removeRow(rows, node);
  return rows[Math.max(before, 0)];
}

function removeDependency(node: DraftRow, unwanted: EnhancedDependency): Refusal | undefined {
  const index = node.deps.findIndex(
    ({ head, relation }) => idOf(head) === unwanted.head && relation === unwanted.relation,
  );
  if (index < 0) return { refusal: `${nameOf(node)} has no ${unwanted.head}:${unwanted.relation} in DEPS.` };
  node.deps = node.deps.toSpliced(index, 1);
  return undefined;
}

function addDependency(
  rows: readonly DraftRow[],
  node: DraftRow,
  { head: id, relation }: EnhancedDependency,
): Refusal | undefined {
  const head = findHead(nodesOf(rows), id);
  if (typeof head !== 'string' && isRefusal(head)) return head;
  if (typeof head === 'string' && head !== ROOT_ID)
    return { refusal: 'An enhanced dependency needs a head.' };
  if (head === node) return { refusal: `${nameOf(node)} cannot be its own head.` };
  if (isRootRelation(relation) !== (head === ROOT_ID)) {
    return { refusal: 'Head 0 goes with the relation “root”, and no other head does.' };
  }
  const isThere = node.deps.some((other) => other.head === head && other.relation === relation);
  if (!isThere) node.deps = [...node.deps, { head, relation }];
  return refuseRelation(relation);
}
